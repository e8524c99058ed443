package chess

import (
	"slices"
	"testing"

	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
)

func TestEvenRating(t *testing.T) {
	for want, results := range map[int][]result{
		1500:          {{1500, 1}, {1500, 0}},
		1700:          {{1500, 1}}, // 75%, with the imagined draw
		1300:          {{1500, 0}},
		1400:          {{1400, 0.5}, {1000, 1}, {1800, 0}},
		engine.MinElo: slices.Repeat([]result{{engine.MinElo, 0}}, 5),
		engine.MaxElo: slices.Repeat([]result{{engine.MaxElo, 1}}, 5),
	} {
		equal(t, "the rating", evenRating(results), want)
	}
}

func TestOnlyWholeGamesAgainstTheComputerCount(t *testing.T) {
	library := playtest.Library(t, Kind)
	suggested := func() Suggestion {
		suggestion, err := Suggest.Use(t.Context(), library, play.None{})
		if err != nil {
			t.Fatal(err)
		}
		return suggestion
	}
	playtest.Do(t, playtest.Start(t, library, "chess", Options{}), "f3", "e5", "g4", "Qh4")
	playtest.Do(t, playtest.Start(t, library, "chess", Options{Level: 1}), "resign")
	equal(t, "before any", suggested().Elo, 0)
	playtest.Do(t, playtest.Start(t, library, "chess", Options{Elo: 1200}), "Nf3", "Ng1", "resign")
	equal(t, "after a loss", suggested().Words.String(), "In your last 1 game against the computer you scored 0%. About 1000 should be an even match.")
}
