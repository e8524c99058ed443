package review

import (
	"context"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/engine"
)

// Tables gives exact results in endings, as an [*endgame.Tables] does. A review
// asks it to build the table of each ending that the game reaches, and leaves
// to the engine any position that it then does not know.
type Tables interface {
	endgame.Prober
	Build(ctx context.Context, m endgame.Material) error
}

// Won is the score of a position that a table shows to be won, where the
// distance to mate is not known.
const Won engine.Score = 20_000

// exactMoves returns every move with its result, the best first.
func exactMoves(ctx context.Context, tables Tables, pos *chess.Position) ([]endgame.Move, bool) {
	if tables == nil || endgame.Check(pos, tables.MaxMen()) != nil || tables.Build(ctx, endgame.MaterialOf(pos)) != nil {
		return nil, false
	}
	moves, err := endgame.Moves(tables, pos)
	return moves, err == nil
}

// exactLine returns the start of best play from a position.
func exactLine(ctx context.Context, tables Tables, pos chess.Position) (line engine.Line, ok bool) {
	moves, ok := exactMoves(ctx, tables, &pos)
	if !ok {
		return line, false
	}
	if len(moves) > 0 {
		line.Score = exactScore(moves[0].Result)
	} else if pos.InCheck() {
		line.Score = engine.MateIn(0)
	}
	for len(moves) > 0 && len(line.Moves) < shownPlies {
		line.Moves = append(line.Moves, moves[0].Move)
		pos.Make(moves[0].Move)
		moves, _ = exactMoves(ctx, tables, &pos)
	}
	return line, true
}

func exactScore(r endgame.Result) engine.Score {
	if r.HasMate && r.WDL.Sign() != 0 {
		return engine.MateIn(r.Mate)
	}
	return Won * engine.Score(r.WDL.Sign())
}
