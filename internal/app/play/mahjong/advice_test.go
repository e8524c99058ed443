package mahjong

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/mahjong"
)

func TestOnlyTheHintIsFreeToAsk(t *testing.T) {
	session := begin(t, trap)
	for _, question := range []string{"winnable", "locks", "solution", "review"} {
		if err := session.Ask(t.Context(), question, func(any) { t.Error(question, "was answered") }); !errors.Is(err, ErrPeek) {
			t.Error(question, err)
		}
	}
	if got := playtest.AskText[Hint](t, session, " Hint"); !slices.Contains(viewOf(session).Moves, *got.Move) {
		t.Errorf("%+v", got)
	}
}

func TestALossIsFoundExplainedAndRewound(t *testing.T) {
	session := begin(t, trap)
	playtest.Do(t, session, "peek", "peek")
	if got := playtest.AskText[Verdict](t, session, "winnable"); !got.Winnable || session.State().Revision != 1 {
		t.Errorf("%+v", got)
	}
	playtest.Do(t, session, "1 2", "3 4")
	losing := mahjong.Move{1, 2}
	if got := playtest.AskText[Verdict](t, session, "winnable"); got.Winnable || got.Step != 1 || *got.Losing != losing {
		t.Errorf("%+v", got)
	}
	if got := playtest.AskText[Locks](t, session, "locks").Tiles; len(got) != 2 || got[0].Face != "1m" || !got[0].Under || got[0].By[0] != 5 {
		t.Errorf("%+v", got)
	}
	if got := playtest.AskText[Review](t, session, "review").Turn; got.Played.Move != losing || got.Instead.Move == losing || got.Tiles[0].Face != "??" {
		t.Errorf("%+v", got)
	}
	if got := playtest.AskText[Solution](t, session, "solution"); got.Moves != nil {
		t.Errorf("%+v", got)
	}
	playtest.Do(t, session, "rewind")
	if view := viewOf(session); view.Steps != 0 || !view.CanRedo {
		t.Errorf("%+v", view)
	}
	if err := session.Do(t.Context(), play.AnyRevision, "rewind"); err == nil || !strings.Contains(err.Error(), "nothing to rewind") {
		t.Error(err)
	}
}

func TestAReviewBlamesNoSightThatThePlayerLacked(t *testing.T) {
	session := begin(t, Options{File: trap.File, Position: []byte("1m 1m 1m 1m 1m 1m")})
	playtest.Do(t, session, "peek", "1 2", "3 4")
	if got := playtest.AskText[Review](t, session, "review"); !strings.Contains(got.Text.String(), "no standard set") {
		t.Errorf("%+v", got)
	}
}

func TestAReshuffleSavesABadDeal(t *testing.T) {
	session := begin(t, Options{File: row(4), Position: []byte("1m 2p 1m 2p")})
	playtest.Do(t, session, "peek")
	if got := playtest.AskText[Review](t, session, "review"); got.Outcome != "bad-deal" || !viewOf(session).Stuck {
		t.Errorf("%+v", got)
	}
	if err := session.Do(t.Context(), 1, "rewind"); err == nil || !strings.Contains(err.Error(), "never be won") {
		t.Error(err)
	}
	playtest.Do(t, session, "reshuffle", "0 3", "1 2")
}

func TestTheSolutionWins(t *testing.T) {
	session := begin(t, Options{Layout: "Crab", Deal: new(uint64(3)), Difficulty: "easy"})
	playtest.Do(t, session, "peek")
	for _, m := range *playtest.AskText[Solution](t, session, "solution").Moves {
		playtest.Do(t, session, command(m))
	}
	if got := playtest.AskText[Review](t, session, "review"); got.Outcome != "won" || !strings.HasSuffix(got.Text.String(), "easy.") {
		t.Errorf("%+v", got)
	}
}

func TestAHintAgreesWithTheLight(t *testing.T) {
	session := begin(t, Options{Deal: new(uint64(280)), Unchecked: true}) // it cannot be won
	if got := playtest.Ask(t, session, AskHint, true).Text.String(); !strings.Contains(got, "Following the hints wins") {
		t.Errorf("before a peek: %s", got)
	}
	playtest.Do(t, session, "peek")
	if got := playtest.Ask(t, session, AskHint, true).Text.String(); !strings.Contains(got, "already lost") || strings.Contains(got, "%") {
		t.Errorf("with the light out: %s", got)
	}
}
