package pgn

import (
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/rng"
)

// checkRoundTrip requires text to hold that game and no other.
func checkRoundTrip(t *testing.T, game *Game, text string) {
	t.Helper()
	count := 0
	for again, err := range Games(strings.NewReader(text)) {
		if count++; err != nil || !reflect.DeepEqual(again, game) {
			t.Fatalf("%s\nreads back as\n%v%v", text, again, err)
		}
	}
	if count != 1 {
		t.Fatalf("%s\nreads back as %d games", text, count)
	}
}

var awkward = []string{
	"plain", "a } b", "{ a", "a\n\nb", "a\n% b", "a\n[Event \"b\"]\nc", "1-0", "; a", "( a", `\`, `a "] b`, `a\"`, "é ♞", "[%clk 0:01:00]",
}

func randomLine(r *rng.Source, pos chess.Position, plies int, comments bool) (line Line) {
	someComments := func() (some []string) {
		for comments && r.IntN(6) == 0 {
			some = append(some, awkward[r.IntN(len(awkward))])
		}
		return some
	}
	line.Comments = someComments()
	for ; plies > 0 && pos.HasMoves(); plies-- {
		moves := pos.Moves()
		m := Move{Move: moves[r.IntN(len(moves))], Comments: someComments()}
		if !pos.InCheck() && r.IntN(50) == 0 {
			m.Move = chess.NoMove
		}
		for r.IntN(8) == 0 {
			m.NAGs = append(m.NAGs, NAG(r.IntN(256)))
		}
		for r.IntN(12) == 0 {
			variation := randomLine(r, pos, 1+r.IntN(8), comments)
			variation.After = slices.DeleteFunc(someComments(), func(c string) bool { return strings.HasPrefix(c, "[%") })
			variation.After = append([]string(nil), variation.After...)
			m.Variations = append(m.Variations, variation)
		}
		play(&pos, m.Move)
		line.Moves = append(line.Moves, m)
	}
	return line
}

func randomGame(r *rng.Source, comments bool) *Game {
	g := &Game{Start: chess.Start(), Result: chess.Result(r.IntN(4))}
	if r.IntN(3) == 0 {
		g.Start, _ = chess.Start960(r.IntN(chess.Starts960))
	}
	g.Main = randomLine(r, g.Start, r.IntN(200), comments)
	return g
}

func TestWhatIsWrittenReadsBackTheSame(t *testing.T) {
	r := rng.New(1)
	for range 300 {
		g := randomGame(&r, true)
		for r.IntN(3) > 0 {
			g.Tags = append(g.Tags, Tag{"Note", oneLine(awkward[r.IntN(len(awkward))])})
		}
		text := g.String()
		g.Tags = g.truthfulTags()
		checkRoundTrip(t, g, text)
	}
}

// No-break spaces keep the parser off its shortcut, so this holds the two ways together.
func TestTheShortcutReadsAsTheGeneralPathDoes(t *testing.T) {
	r := rng.New(2)
	for range 100 {
		g := randomGame(&r, false)
		g.Tags = g.truthfulTags()
		g.Standardise()
		tags, moves, _ := strings.Cut(g.String(), "\n\n")
		for line := range strings.Lines(moves) {
			if len(line) > lineWidth+1 {
				t.Fatalf("a line is too long: %s", line)
			}
		}
		checkRoundTrip(t, g, tags+"\n"+moves)
		checkRoundTrip(t, g, tags+"\n"+strings.Join(strings.Fields(moves), "\u00a0"))
	}
}

func TestTextStaysText(t *testing.T) {
	g := &Game{
		Tags: Tags{{"White", "a\"]\r\n[Result \"1-0\x00\xff"}},
		Main: Line{Comments: []string{"a}\n1. e4 {", "a\n[Event \"b\"]\n{"}},
	}
	want := &Game{
		Start: chess.Start(),
		Tags:  Tags{{"White", "a\"] [Result \"1-0 \ufffd"}},
		Main:  Line{Comments: []string{"a} 1. e4 {", `a [Event "b"] {`}},
	}
	checkRoundTrip(t, want, g.String())
}

func TestWriteCorrectsTagsThatContradictTheGame(t *testing.T) {
	g := &Game{Tags: Tags{{"Result", "1-0"}, {"Variant", "Chess960"}, {"FEN", "?"}}, Result: chess.Draw}
	want := "[Result \"1/2-1/2\"]\n[FEN \"" + chess.StartFEN + "\"]\n[SetUp \"1\"]\n\n1/2-1/2\n\n"
	if got := g.String(); got != want || g.Tags.Get("Result") != "1-0" {
		t.Errorf("got %q, and the game's own tags are %v", got, g.Tags)
	}
}

func TestWriteRefusesWhatCannotBeRead(t *testing.T) {
	if err := Write(io.Discard, &Game{Main: Line{Moves: []Move{{Move: 12345}}}}); !errors.Is(err, chess.ErrIllegal) {
		t.Errorf("an illegal move: got %v", err)
	}
	for _, name := range []string{"", "a b", `a"`, "_a", " a", "a]"} {
		if Write(io.Discard, &Game{Tags: Tags{{name, "x"}}}) == nil {
			t.Errorf("the tag name %q was written", name)
		}
	}
}

func TestClocks(t *testing.T) {
	for comment, want := range map[string]time.Duration{
		"[%clk 1:02:03]":                    3723 * time.Second,
		"a [%clkx 1] [%clk\n0:00:01.5] [b]": 1500 * time.Millisecond,
		"[%clk 2:30]":                       150 * time.Second,
		"[%clk 0:00:00]":                    0,
		"[%clk soon]":                       -1,
		"[%clk NaN]":                        -1,
		"[%clk 1e99]":                       -1,
		"none":                              -1,
	} {
		m := Move{Comments: []string{comment}}
		if got, ok := m.Clock(); ok != (want >= 0) || ok && got != want {
			t.Errorf("%q: got %v, %v", comment, got, ok)
		}
		m.SetClock(10 * time.Minute)
		if got, _ := m.Clock(); got != 10*time.Minute || strings.Count(m.Comments[0], "[%clk 0:10:00]") != 1 {
			t.Errorf("%q became %q", comment, m.Comments)
		}
	}
}

func TestSaveAndLoadKeepTheEnding(t *testing.T) {
	const thrice, bareKing = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "4k3/8/8/8/8/8/8/4K2R b K - 3 20"
	nothing := func(*chess.Game) error { return nil }
	for _, c := range []struct {
		fen, moves string
		end        func(*chess.Game) error
	}{
		{chess.StartFEN, "e4", nothing},
		{chess.StartFEN, "f3 e5 g4 Qh4", nothing},
		{chess.StartFEN, "", func(g *chess.Game) error { return g.Resign(chess.White) }},
		{chess.StartFEN, "e4", func(g *chess.Game) error { return g.FlagFall(chess.Black) }},
		{chess.StartFEN, thrice, (*chess.Game).ClaimDraw},
		{chess.StartFEN, thrice, (*chess.Game).AgreeDraw},
		{bareKing, "Kd7 O-O", func(g *chess.Game) error { return g.FlagFall(chess.White) }},
		{"1k6/8/8/8/8/8/8/RK6 w A - 0 1", "O-O-O", nothing},
	} {
		start, err := chess.ParseFEN(c.fen)
		game := chess.NewGameFrom(start)
		for move := range strings.FieldsSeq(c.moves) {
			err = errors.Join(err, game.Play(move))
		}
		var file strings.Builder
		if err = errors.Join(err, c.end(game), Save(&file, game)); err != nil {
			t.Fatal(err)
		}
		loaded, err := Load(strings.NewReader(file.String()))
		if err != nil || !reflect.DeepEqual(loaded, game) {
			t.Errorf("%s loads as %v, %v", file.String(), loaded.Outcome(), err)
		}
	}
}

func TestLoadStopsWhereAPlayedGameMust(t *testing.T) {
	game, err := Load(strings.NewReader("e4 -- d4"))
	if !errors.Is(err, chess.ErrIllegal) || game.Ply() != 1 {
		t.Errorf("got %d plies and %v", game.Ply(), err)
	}
}
