package chess

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/play"
)

// goodEnough is the most that an attempt may lose, in chances: half of an inaccuracy.
const goodEnough = 0.05

// Review is the verdict on a game. Until Done reaches Total it has nothing else.
type Review struct {
	Done  int `json:"done"`
	Total int `json:"total"`
	// Verdicts has one for each of [View].Frames.
	Verdicts []Verdict `json:"verdicts,omitempty"`
	Sides    [2]Side   `json:"sides"`
	// Decisive is the ply that the deciding move led to, or 0 if no move decided.
	Decisive int    `json:"decisive"`
	PGN      string `json:"pgn,omitempty"` // annotated
}

// Verdict judges a position and the move that led to it.
type Verdict struct {
	Eval Eval `json:"eval"`
	// An error has a Judgement, "inaccuracy", "mistake" or "blunder", its Symbol,
	// and the line that was Better.
	Judgement string `json:"judgement,omitempty"`
	Symbol    string `json:"symbol,omitempty"`
	Better    *Line  `json:"better,omitempty"`
}

// Side sums up one player's moves.
type Side struct {
	Accuracy     float64 `json:"accuracy"` // from 0 to 100
	Inaccuracies int     `json:"inaccuracies"`
	Mistakes     int     `json:"mistakes"`
	Blunders     int     `json:"blunders"`
}

// Attempt judges a move that is tried in place of one from the game.
type Attempt struct {
	Good  bool `json:"good"`  // as good as the best, or nearly
	Tried Line `json:"tried"` // the move and its answer
	Best  Line `json:"best"`
}

func (g *game) review() (play.Advice[any], error) {
	start, moves := *g.tree.Root.Position(), movesTo(g.at)
	switch {
	case len(moves) == 0:
		return nil, errors.New("there is no move to review yet")
	case slices.Contains(moves, chess.NoMove):
		return nil, errors.New("a game in which a side passes cannot be reviewed")
	case g.checkRules() != nil:
		return nil, g.checkRules()
	}
	board, record := g.board.Clone(), g.record()
	return func(ctx context.Context, report func(any)) error {
		found, err := review.Moves(ctx, start, moves, review.Options{Progress: func(done, total int) {
			if done < total {
				report(Review{Done: done, Total: total})
			}
		}})
		if err != nil {
			return err
		}
		// A file's game may run on past the moves that were reviewed.
		rest := record.Main.Moves[len(moves):]
		record.Main.Moves = record.Main.Moves[:len(moves)]
		if err := found.Annotate(record); err != nil {
			return err
		}
		record.Main.Moves = append(record.Main.Moves, rest...)
		answer := reviewOf(board, found)
		if answer.PGN, err = pgnText(record); err == nil {
			report(answer)
		}
		return err
	}, nil
}

func reviewOf(board *chess.Game, found *review.Report) Review {
	r := Review{Done: board.Ply() + 1, Total: board.Ply() + 1, Decisive: found.Decisive + 1}
	r.Verdicts = []Verdict{{Eval: evalOf(found.Moves[0].Before)}}
	for ply, m := range found.Moves {
		verdict := Verdict{Eval: evalOf(m.After)}
		if m.Judgement != review.Sound {
			verdict.Judgement, verdict.Symbol = m.Judgement.String(), m.Judgement.Symbol()
			verdict.Better = new(lineOf(*board.PositionAt(ply), engine.Line{Score: forSide(m.Colour, m.Before), Moves: m.Best}))
		}
		r.Verdicts = append(r.Verdicts, verdict)
	}
	for c, side := range found.Sides {
		r.Sides[c] = Side{side.Accuracy, side.Inaccuracies, side.Mistakes, side.Blunders}
	}
	return r
}

func (g *game) try(path []string) (play.Advice[any], error) {
	if len(path) < 2 {
		return nil, errors.New(`give a ply and a move, as in "try 12 Nf3"`)
	}
	at, err := g.find([]string{path[0], strings.Join(path[1:], " ")})
	if err = cmp.Or(err, g.checkRules()); err != nil {
		return nil, err
	}
	board, move := boardAt(at.node), at.moves[0]
	return func(ctx context.Context, report func(any)) error {
		searcher, limits := engine.NewSearcher(engine.Options{}), engine.Limits{Nodes: review.DefaultNodes}
		best, err := searcher.SearchGame(ctx, board, limits)
		tried := best
		if err == nil && best.Move() != move {
			limits.Only = []chess.Move{move}
			tried, err = searcher.SearchGame(ctx, board, limits)
		}
		if err == nil {
			p := *board.Position()
			report(Attempt{review.Chances(best.Score())-review.Chances(tried.Score()) <= goodEnough, lineOf(p, tried.Lines[0]), lineOf(p, best.Lines[0])})
		}
		return err
	}, nil
}
