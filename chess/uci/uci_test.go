package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
)

const mateIn1 = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"

func TestServeAnswersScripts(t *testing.T) {
	for script, want := range map[string]string{
		"\uFEFFplease uci\r\n":                                                                      `^id name Petak\n(.*\n)*option name Hash type spin(.*\n)*uciok\n$`,
		mateIn1 + "go softly depth 3":                                                               `score mate 1 .* pv a1a8\nbestmove a1a8\n$`,
		mateIn1 + "go depth 2 searchmoves e1e2 junk\ngo mate 1":                                     `bestmove e1e2.*\n(.*\n)*bestmove a1a8\n$`,
		mateIn1 + "go infinite":                                                                     `bestmove a1a8\n$`,
		mateIn1 + "go ponder wtime 100\nponderhit\nponderhit":                                       `bestmove a1a8\n$`,
		mateIn1 + "go wtime -5 btime 99999999999999999999":                                          `bestmove a1a8\n$`,
		"position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\ngo mate 2":                                 `bestmove a1a6`,
		"go depth 99\ngo depth 99\nstop":                                                            `bestmove (.*\n)+bestmove `,
		"setoption name multipv value 2\ngo depth 1":                                                `multipv 2 `,
		"setoption name SyzygyPath value no-such-folder":                                            `^info string setoption: .*no-such-folder`,
		"setoption name BookFile value no-such-book":                                                `^info string setoption: .*no-such-book`,
		"setoption name UCI_Elo value 800\nsetoption name UCI_LimitStrength value true\ngo depth 9": `info depth 1 .*\nbestmove`,
		"setoption name Hash value 0":                                                               `^info string setoption: Hash takes a number from 1 to`,
		"setoption name Without value magic":                                                        `no step is called "magic"`,
		"setoption name EvalFile value uci_test.go":                                                 `uci_test.go: not a network`,
		"position startpos moves e2e5\ngo depth 1":                                                  `^info string position: ply 1: .*\n.*\nbestmove 0000\n$`,
		"position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 1":                                   `score mate 0 .*\nbestmove 0000\n$`,
		strings.Repeat("quit ", MaxLine) + "\nisready\nquit\nisready":                               `^readyok\n$`,
		"setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/5KR1 w K - 0 1\ngo depth 1 searchmoves f1g1": `bestmove f1g1`,
	} {
		var out strings.Builder
		if err := Serve(t.Context(), strings.NewReader(script), &out); err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("%.100q gave %v and\n%swhich lacks %s", script, err, &out, want)
		}
	}
}

// connect returns a client of an engine that runs in a goroutine.
func connect(t *testing.T, serve func(io.Reader, io.Writer)) *Client {
	t.Helper()
	commands, to := io.Pipe()
	from, answers := io.Pipe()
	go func() {
		serve(commands, answers)
		answers.Close()
		commands.Close()
	}()
	c, err := Connect(t.Context(), from, to)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Close(); to.Close(); from.Close() })
	return c
}

func connectOurs(t *testing.T) *Client {
	return connect(t, func(r io.Reader, w io.Writer) { _ = Serve(t.Context(), r, w) })
}

// connectFake returns a client of an engine that answers "go" with a text, or dies without one.
func connectFake(t *testing.T, answer string) *Client {
	return connect(t, func(r io.Reader, w io.Writer) {
		for lines := bufio.NewScanner(r); lines.Scan(); {
			switch word, _, _ := strings.Cut(lines.Text(), " "); {
			case word == "uci":
				fmt.Fprint(w, "A banner\r\n\r\nid name Fake 1.0\r\nid\r\noption\r\nuciok\r\n")
			case word == "go" && answer == "":
				return
			case word == "go":
				fmt.Fprintln(w, answer)
			}
		}
	})
}

func TestClientEqualsTheSearcherItTalksTo(t *testing.T) {
	c, searcher := connectOurs(t), engine.NewSearcher(engine.Options{})
	shuffled, _ := chess.Start960(3)
	for _, start := range []chess.Position{chess.Start(), shuffled, chess.Start()} {
		moves, reports := start.Moves()[:1], 0
		limits := engine.Limits{Depth: 5, Lines: 2}
		want, _ := searcher.Search(t.Context(), start, moves, limits)
		limits.Progress = func(engine.Result) { reports++ }
		got, err := c.Search(t.Context(), start, moves, limits)
		if got.Time = want.Time; err != nil || !reflect.DeepEqual(got, want) || reports < 5 {
			t.Errorf("got %+v, %v and %d reports, want %+v", got, err, reports, want)
		}
	}
}

func TestClientStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r, err := connectOurs(t).Search(ctx, chess.Start(), nil, engine.Limits{Progress: func(engine.Result) { cancel() }})
	if cancel(); err != nil || r.Move() == chess.NoMove {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestClientReportsRefusedOptions(t *testing.T) {
	c := connectOurs(t)
	for _, o := range [][2]string{{"Colour", "red"}, {"Level", "9"}, {"Level", "high"}, {"Without", "magic"}, {"Without", "\nquit"}} {
		if c.SetOption(t.Context(), o[0], o[1]) == nil {
			t.Errorf("%q was accepted", o)
		}
	}
	if err := c.SetOption(t.Context(), "level", "3"); err != nil || c.Name() != "Petak" || !c.Offers("HASH") {
		t.Errorf("%s: %v", c.Name(), err)
	}
}

func TestClientReadsOddEngines(t *testing.T) {
	for answer, want := range map[string]string{
		"bestmove e2e4": "[{+0.00 [e2e4]}]",
		"info score cp 5 pv d2d4 d7d5\nbestmove e2e4 ponder e7e5":                     "[{+0.05 [e2e4]}]",
		"info depth 3 pv e2e4 e7e5 e4e5 score mate -2\nbestmove e2e4":                 "[{#-2 [e2e4 e7e5]}]",
		"info score cp 9 pv e2e4\ninfo score cp 80 lowerbound pv e2e4\nbestmove e2e4": "[{+0.09 [e2e4]}]",
		"info score cp 9 pv e2e4\ninfo string score cp 70\nbestmove e2e4":             "[{+0.09 [e2e4]}]",
		"info score cp 99999 pv e2e4\nbestmove e2e4":                                  "[{+200.00 [e2e4]}]",
	} {
		r, err := connectFake(t, answer).Search(t.Context(), chess.Start(), nil, engine.Limits{Depth: 1})
		if got := fmt.Sprint(r.Lines); got != want || err != nil {
			t.Errorf("%q reads as %s, %v", answer, got, err)
		}
	}
	for answer, want := range map[string]error{"": ErrGone, "bestmove e2e5": chess.ErrIllegal, "bestmove": chess.ErrInvalid} {
		if _, err := connectFake(t, answer).Search(t.Context(), chess.Start(), nil, engine.Limits{Depth: 1}); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", answer, err, want)
		}
	}
}

func TestGoRoundTrips(t *testing.T) {
	p := chess.Start()
	p.Make(p.Moves()[0])
	want := engine.Limits{Depth: 3, Nodes: 4, Mate: 5, Time: time.Second, Only: p.Moves()[:2], Clock: engine.Clock{Left: time.Minute, Increment: time.Second, MovesToGo: 7}}
	sent := want
	sent.Opponent.Left = time.Hour
	text := formatGo(&sent, &p)
	if got := parseGo(strings.Fields(text), &p, 0).limits; !reflect.DeepEqual(got, want) || !strings.Contains(text, "wtime 3600000 btime 60000 binc 1000") {
		t.Errorf("%q reads as %+v", text, got)
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("startpos moves e2e4 e7e5")
	f.Add("fen 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 moves e1c1")
	f.Add("wtime 0 winc -1 depth 1e9 searchmoves e2e4")
	f.Add("info depth 2 multipv 2 score mate 99999999999 pv e2e4 0000")
	f.Fuzz(func(t *testing.T, line string) {
		words, start := strings.Fields(line), chess.Start()
		if g, err := parsePosition(words, false); err == nil {
			if _, end, err := appendLine(nil, g.start, g.moves); err != nil || end != g.now {
				t.Errorf("the moves do not lead to the position: %v", err)
			}
		}
		if l := parseGo(words, &start, time.Millisecond).limits; l.Depth < 0 || l.Nodes < 0 || l.Time < 0 || l.Clock.Left < 0 {
			t.Errorf("a limit is negative: %+v", l)
		}
		heard := listener{position: start, lines: 2}
		heard.hearInfo(words)
		for _, l := range heard.result.Lines {
			if _, _, err := appendLine(nil, start, l.Moves); err != nil {
				t.Error(err)
			}
		}
	})
}
