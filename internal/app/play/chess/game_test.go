package chess

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/app/words"
)

func begin(t *testing.T, options Options, commands ...string) *play.Session {
	t.Helper()
	session := playtest.Start(t, playtest.Library(t, Kind), "chess", options)
	playtest.Do(t, session, commands...)
	return session
}

func view(session *play.Session) View { return session.State().View.(View) }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func refused(t *testing.T, session *play.Session, command, why string) {
	t.Helper()
	if err := session.Do(t.Context(), play.AnyRevision, command); err == nil || !strings.Contains(err.Error(), why) {
		t.Errorf("%q: got %v, want %q", command, err, why)
	}
}

func TestConforms(t *testing.T) {
	for name, options := range map[string]Options{
		"two people": {},
		"Chess960":   {Number: new(0), Seconds: 60, Increment: 1},
		"computer":   {Level: 1, Colour: "black"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				playtest.Conform(t, Kind, options, 70, func(state play.State) []string {
					commands := []string{"undo", "UNDO", "redo", "resign", "draw", "e4", "flag"}
					for _, frame := range state.View.(View).Legal {
						commands = append(commands, frame.Move.SAN)
					}
					return commands
				})
			})
		})
	}
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	session := begin(t, Options{}, "f2f3", " E7 E5 ", "g2-g4")
	refused(t, session, "Ke6", "illegal move")
	refused(t, session, "banana", "invalid move")
	playtest.Do(t, session, "qh4")
	v := view(session)
	m := v.Now().Move
	equal(t, "the move", strings.Join([]string{m.String(), m.Colour, m.From, m.To, m.Words.String()}, " "), "2... Qh4# black d8 h4 Black queen d8 to h4, checkmate")
	equal(t, "in Indonesian", m.Words.In(words.Indonesian), "Menteri Hitam d8 ke h4, skakmat")
	equal(t, "the end", v.Result+" "+v.Outcome.String()+" "+v.Now().Check, "0-1 Black wins by checkmate e1")
	refused(t, session, "a3", "the game is over")
}

func TestPromotionCapturesAndCastling(t *testing.T) {
	session := begin(t, Options{FEN: "rn2k3/1P6/8/8/8/8/8/4K2R w K"})
	if err := session.Do(t.Context(), play.AnyRevision, "b7a8"); !errors.Is(err, ErrWhichPiece) {
		t.Errorf("got %v", err)
	}
	playtest.Do(t, session, "b7a8q", "Ke7", "Qxb8", "Ke6", "e1h1")
	now := view(session).Now()
	equal(t, "captured", now.Captured, [2]string{"nr", ""})
	equal(t, "score and lead", [2]int{now.Score[0], now.Lead}, [2]int{8, 14})
	equal(t, "castling", now.Move.To+now.Move.Rook+now.Board[:8], "g1h1.....RK.")
}

func TestEndings(t *testing.T) {
	shuffle := strings.Fields("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 draw")
	for outcome, commands := range map[string][]string{
		"White wins by resignation":    {"e4", "Resign"},
		"Black wins by resignation":    {"e4", "resign White"},
		"Draw by agreement":            {"draw"},
		"Draw by threefold repetition": shuffle,
	} {
		session := begin(t, Options{}, commands...)
		equal(t, "played", view(session).Outcome.String(), outcome)
		again := begin(t, Options{File: []byte(playtest.AskText[string](t, session, "pgn"))})
		equal(t, "through PGN", view(again).Outcome.String(), outcome)
		playtest.Do(t, again, "undo")
		equal(t, "frames after undo", len(view(again).Frames), len(commands))
	}
}

func TestAgainstTheComputer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		session := begin(t, Options{Level: 2, Colour: "Black"})
		refused(t, session, "banana", "invalid move")
		equal(t, "moves offered meanwhile", len(view(session).Legal), 0)
		time.Sleep(time.Second)
		refused(t, session, "undo", "no move to take back")
		refused(t, session, "draw", "declines")
		playtest.Do(t, session, "Nc6")
		after := view(session).Now().FEN
		playtest.Do(t, session, "undo")
		equal(t, "frames after undo", len(view(session).Frames), 2)
		playtest.Do(t, session, "redo")
		equal(t, "after redo", view(session).Now().FEN, after)
		refused(t, session, "resign white", "does not resign")

		losing := begin(t, Options{Level: 1, FEN: "4k3/8/8/8/8/8/PPP5/QR2K3 w"}, "draw")
		equal(t, "an offer to the side that is lost", view(losing).Result, "1/2-1/2")
	})
}

func TestClocks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		session := begin(t, Options{Seconds: 60, Increment: 2})
		for _, move := range []string{"e4", "e5", "Nf3", "Nc6"} {
			time.Sleep(10 * time.Second)
			playtest.Do(t, session, move)
		}
		equal(t, "after a free move and a timed one", view(session).Clocks.Left, [2]int64{52_000, 52_000})
		playtest.Do(t, session, "undo")
		equal(t, "after undo", view(session).Clocks.Left, [2]int64{52_000, 60_000})
		time.Sleep(59 * time.Second)
		equal(t, "running", view(session).Clocks.At(chess.Black, session.State().Millis), 1000)
		time.Sleep(2 * time.Second)
		equal(t, "the flag", view(session).Result, "1-0")
		equal(t, "at the end", view(session).Clocks.Left, [2]int64{52_000, 0})
		if text := playtest.AskText[string](t, session, "pgn"); !strings.Contains(text, "[%clk 0:00:52]") || !strings.Contains(text, `"60+2"`) {
			t.Errorf("the PGN lacks the clocks:\n%s", text)
		}
	})
}

func TestALateComputerKeepsItsFlag(t *testing.T) {
	g, err := start{FEN: chess.StartFEN, Computer: "white", Level: 8, Clock: &control{Seconds: 1}}.game()
	if err != nil {
		t.Fatal(err)
	}
	g.library = playtest.Library(t, Kind)
	command, err := g.Auto(time.Hour).Think(t.Context())
	if err == nil {
		_, err = g.Do(t.Context(), command, time.Hour)
	}
	if err != nil || g.Summary().Status.String() != "Move 1: Black to play" {
		t.Errorf("%v; %s", err, g.Summary().Status.String())
	}
}

func FuzzReplay(f *testing.F) {
	f.Add(`{"fen":"`+chess.StartFEN+`","clock":{"seconds":5,"increment":1,"after":2}}`, "e4,e5,undo,redo,flag white,undo,claim,agree")
	f.Add(`{"fen":"4k3/8/8/8/8/8/8/RK5R w KQ","chess960":true,"computer":"black","level":1,"tags":{"a b":"\n"}}`, "O-O,--,resign black")
	f.Fuzz(func(t *testing.T, start, moves string) {
		g, err := Kind.Open(nil, []byte(start))
		if err != nil {
			return
		}
		for i, move := range strings.Split(moves, ",") {
			before := g.Summary()
			if g.Replay(move, time.Duration(i)*time.Second) != nil && fmt.Sprint(g.Summary()) != fmt.Sprint(before) {
				t.Fatalf("%q was refused, but changed the game", move)
			}
			g.View()
			_, _ = g.(*game).pgn("") // a bad tag is an error, never a panic
		}
	})
}
