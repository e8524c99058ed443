package chess

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/internal/app/endings"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/app/words"
)

// With the opposition White wins this, by Ke3 alone.
const pawnEnding = "8/8/8/4k3/8/8/3KP3/8 w - - 0 1"

func libraryWithTables(t *testing.T, options endgame.Options) *play.Library {
	library := playtest.Library(t, Kind)
	options.Threads = 1
	play.Provide(library, endings.New(options))
	return library
}

func lightOf(t *testing.T, session *play.Session, path string) string {
	t.Helper()
	e := playtest.Ask(t, session, Light, path)
	return words.Join(" | ", words.Raw(e.Result), e.Title, e.Detail, e.Thrown, e.Working).String()
}

func TestTheLightAndRewindFollowEachThrow(t *testing.T) {
	session := playtest.Start(t, libraryWithTables(t, endgame.Options{}), "chess", Options{FEN: pawnEnding})
	playtest.Do(t, session, "e3")
	refused(t, session, "rewind", "not ready yet")
	equal(t, "at the start", lightOf(t, session, "0"), "win | White wins with best play | Mate in 21 moves.")
	equal(t, "after e3", lightOf(t, session, ""), "draw | Drawn with best play | 1. e3 threw the win away.")
	playtest.Do(t, session, "Kf6", "Kd3", "Kg6", "Kd4", "resign")
	if light := lightOf(t, session, ""); !strings.HasPrefix(light, "win | White wins") || !strings.HasSuffix(light, "threw the draw away.") {
		t.Errorf("after Black gave way: %s", light)
	}
	playtest.Do(t, session, "rewind")
	equal(t, "rewound once", lightOf(t, session, ""), "draw | Drawn with best play | 1. e3 threw the win away.")
	playtest.Do(t, session, "rewind")
	equal(t, "plies after rewinding twice", len(view(session).Frames), 1)
	refused(t, session, "rewind", "no move of this ending")
}

func TestTheLightReckonsWithTheClockAndRepetition(t *testing.T) {
	library := libraryWithTables(t, endgame.Options{})
	session := playtest.Start(t, library, "chess", Options{FEN: "k7/8/2K5/8/8/8/8/1R6 w - - 97 80"})
	equal(t, "just in time", lightOf(t, session, ""), "win | White wins with best play | Mate in 2 moves.")
	equal(t, "stalemate", lightOf(t, session, "0 Rb7"),
		"draw | Draw by stalemate | 80. Rb7 threw the win away.")
	equal(t, "too slow", lightOf(t, session, "0 Kd5"),
		"draw | Drawn with best play | The win would take too long for the fifty-move rule. | 80. Kd5 threw the win away.")

	session = playtest.Start(t, library, "chess", Options{FEN: "8/8/8/4k3/8/8/8/K6R b - - 0 1"})
	playtest.Do(t, session, "Ke4", "Rh2", "Ke5", "Rh1", "Ke4", "Rh2", "Ke5", "Rh1")
	equal(t, "the third time", lightOf(t, session, ""), "draw | Drawn with best play | 5. Rh1 threw the win away.")
}

func TestTheLightSaysWhyItHasNoAnswer(t *testing.T) {
	library := libraryWithTables(t, endgame.Options{MaxMen: 4})
	for fen, why := range map[string]string{"4k3/8/8/8/8/8/8/R3K3 w Q": "castle", "4k3/r7/8/8/8/8/1P6/1R2K3 w": "up to 4 men"} {
		err := Light.Ask(t.Context(), playtest.Start(t, library, "chess", Options{FEN: fen}), "", func(Exact) {})
		if err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%s: got %v, want %q", fen, err, why)
		}
	}
}

func TestNoMoveWaitsForATable(t *testing.T) {
	// A folder that cannot be made brings a warning, in which the build is held up.
	held := make(chan struct{})
	defer close(held)
	library := libraryWithTables(t, endgame.Options{Folder: "\x00", Warn: func(error) { <-held }})
	session := playtest.Start(t, library, "chess", Options{FEN: pawnEnding})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_ = Light.Ask(ctx, session, "", func(e Exact) {
		equal(t, "meanwhile", e.Working.String(), "Working out the table KvK (1 of 6).")
		playtest.Do(t, session, "Ke3")
	})
	equal(t, "plies", len(view(session).Frames), 2)
}

func TestReviewIsExactAndSaysSo(t *testing.T) {
	session := playtest.Start(t, libraryWithTables(t, endgame.Options{}), "chess", Options{FEN: pawnEnding})
	playtest.Do(t, session, "e3", "Ke4")
	r := playtest.Ask(t, session, Judge, play.None{})
	equal(t, "the first move", r.Verdicts[1].Judgement, "blunder")
	equal(t, "the note", r.Exact.String(), "From 1. e3?? on the results are exact, by endgame tables.")
}

// followHints plays until the game is over, in a bubble.
func followHints(t *testing.T, session *play.Session) *PracticeView {
	for view(session).Result == "" {
		playtest.Do(t, session, playtest.Ask(t, session, Hint, "").Moves[0].SAN)
		time.Sleep(2 * breath)
		synctest.Wait()
	}
	return view(session).Practice
}

func TestPractice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		library := libraryWithTables(t, endgame.Options{})
		session := playtest.Start(t, library, "chess", Options{Practice: &Practice{"rook", 4}})
		equal(t, "the light", lightOf(t, session, ""), "win | You win with best play | Mate in 4 moves.")
		equal(t, "the verdict", followHints(t, session).Verdict.String(), "Perfect: mate in 4 moves.")

		reopened, err := library.Open(session.State().ID)
		if err != nil {
			t.Fatal(err)
		}
		defer reopened.Close()
		equal(t, "passed, when opened again", view(reopened).Practice.Passed, true)

		session = playtest.Start(t, library, "chess", Options{Practice: &Practice{Exercise: "queen"}})
		playtest.Do(t, session, "draw")
		equal(t, "after a draw", view(session).Practice.Verdict.String(), "Draw by agreement. Not this time.")

		for _, choice := range []Practice{{"king", 0}, {"rook", 17}, {"rook", -1}} {
			if _, err := library.Create(t.Context(), "chess", Options{Practice: &choice}); err == nil {
				t.Errorf("%+v was started", choice)
			}
		}
	})
}

func TestEveryExerciseHasAName(t *testing.T) {
	for _, id := range endings.IDs() {
		equal(t, id, exerciseNames[id].IsZero(), false)
	}
}
