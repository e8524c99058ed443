package chess

import (
	"context"
	"math"
	"sort"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

const (
	// countedGames is how many of the latest results a suggestion rests on.
	countedGames = 12
	// countedPlies leaves out a game that was given up before it began.
	countedPlies = 4
	ratingStep   = 50
)

// Level is a strength of the computer.
type Level struct {
	Level int          `json:"level"`
	Name  words.Phrase `json:"name"`
	Elo   int          `json:"elo"` // an estimate
}

// RatingNote says what the estimates are.
func RatingNote() words.Phrase {
	return words.Say("Ratings are estimates from matches against Stockfish at a set Elo, and not ratings among people.")
}

func levels(context.Context, *play.Library, play.None) ([]Level, error) {
	var all []Level
	for level := engine.MinLevel; level <= engine.MaxLevel; level++ {
		all = append(all, Level{int(level), words.Term("chess level", level.Name()), level.Elo()})
	}
	return all, nil
}

// Suggestion is the strength that should give a person an even game. It is
// empty until they have finished one against the computer.
type Suggestion struct {
	Elo   int          `json:"elo,omitempty"`
	Words words.Phrase `json:"words,omitzero"`
}

// A result is a person's score, from 0 to 1, against a rating.
type result struct {
	against int
	score   float64
}

func suggest(_ context.Context, library *play.Library, _ play.None) (Suggestion, error) {
	list, err := library.List()
	var results []result
	var points float64
	for _, saved := range list {
		if saved.Game != kindName || !saved.Over || saved.Checkpoint || len(results) == countedGames {
			continue
		}
		opened, _ := library.Game(saved.ID) // one that has gone meanwhile does not count
		if g, ok := opened.(*game); ok && g.isRated() {
			results = append(results, g.result())
			points += g.result().score
		}
	}
	if len(results) == 0 {
		return Suggestion{}, err
	}
	elo := evenRating(results)
	percent := 100 * points / float64(len(results))
	return Suggestion{elo, words.Say("In your last %d games against the computer you scored %.0f%%. About %d should be an even match.", len(results), percent, elo)}, err
}

// isRated reports whether a game was a whole one against the computer.
func (g *game) isRated() bool {
	fromTheStart := g.file == nil && g.tree.Root.Position().Occupied() == new(chess.Start()).Occupied()
	return g.computer != nil && fromTheStart && g.at.Ply() >= countedPlies
}

func (g *game) result() result {
	switch winner, won := g.outcome().Result.Winner(); {
	case !won:
		return result{g.computer.rating(), 0.5}
	case winner == g.computer.colour:
		return result{g.computer.rating(), 0}
	}
	return result{g.computer.rating(), 1}
}

// evenRating returns the rating that would be expected to score as the results,
// the latest first, have. An imagined draw against the latest opponent keeps a
// run of wins or losses from leading to the end of the scale.
func evenRating(results []result) int {
	results = append([]result{{results[0].against, 0.5}}, results...)
	steps := sort.Search((engine.MaxElo-engine.MinElo)/ratingStep, func(i int) bool {
		rating := engine.MinElo + i*ratingStep + ratingStep/2
		var surplus float64
		for _, r := range results {
			surplus += r.score - 1/(1+math.Pow(10, float64(r.against-rating)/400))
		}
		return surplus < 0
	})
	return engine.MinElo + steps*ratingStep
}
