package match

import (
	"context"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/lib/rng"
)

// An invented opening is a few moves picked at random from the better ones,
// that leave neither side far ahead.
const (
	openingPlies   = 8
	openingChoices = 6
	openingDepth   = 2
	openingBalance = 100 // centipawns
)

// Opening returns the opening of a seed. It resets the Searcher.
func Opening(ctx context.Context, searcher *engine.Searcher, seed uint64, chess960 bool) (*chess.Game, error) {
	random := rng.New(seed)
	searcher.Reset()
	newGame := chess.NewGame
	if chess960 {
		newGame = func() *chess.Game {
			start, _ := chess.Start960(random.IntN(chess.Starts960)) // the number is in range
			return chess.NewGameFrom(start)
		}
	}
	for game := newGame(); ctx.Err() == nil; {
		limits := engine.Limits{Depth: openingDepth, Lines: openingChoices}
		if game.Ply() == openingPlies {
			limits = engine.Limits{Depth: 2 * openingDepth}
		}
		found, err := searcher.SearchGame(ctx, game, limits)
		switch score := found.Score(); {
		case err != nil:
			return nil, err
		case game.Outcome().Over() || game.Ply() == openingPlies && max(score, -score) > openingBalance:
			game = newGame()
		case game.Ply() == openingPlies:
			return game, nil
		default:
			if err := game.PlayMove(found.Lines[random.IntN(len(found.Lines))].Moves[0]); err != nil {
				return nil, err
			}
		}
	}
	return nil, ctx.Err()
}
