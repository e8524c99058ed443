// Package review finds the mistakes in a game of chess, and the one that decided it.
//
// An engine scores every position. Each score becomes winning chances, from -1
// to 1, and a move is judged by how much of them it gave away, so a dropped pawn
// matters in a level game and not in a won one. The scale, the three grades and
// the accuracy are those that players know from Lichess. With [Tables], endings
// get exact results in place of scores. [Report.Puzzles] makes exercises of the errors.
//
// Reviews may run at once, each with an engine of its own.
package review

import (
	"context"
	"errors"
	"fmt"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
)

// DefaultNodes is the most search that a position gets when [Options.Limits] sets
// none. It takes a tenth of a second or so.
const DefaultNodes = 150_000

// Engine is what a review consults: an [engine.Searcher], or a Client of package uci.
type Engine interface {
	Search(ctx context.Context, start chess.Position, moves []chess.Move, limits engine.Limits) (engine.Result, error)
}

// Options configures a review. The zero value is a good one.
type Options struct {
	// Engine gives the scores; nil means a new [engine.Searcher].
	Engine Engine
	// Limits bounds the search of each position by its Depth, Nodes or Time.
	// Without any, the search goes where a verdict is in doubt.
	Limits engine.Limits
	// Tables, unless nil, takes the engine's place in the endings that it knows.
	Tables Tables
	// Progress, unless nil, is called after each step of the work.
	Progress func(done, total int)
}

func (o Options) withEngine() Options {
	if o.Engine == nil {
		o.Engine = engine.NewSearcher(engine.Options{})
	}
	return o
}

// Report is the verdict on a game.
type Report struct {
	Start chess.Position
	Moves []Move
	Sides [2]Side // by colour
	// Decisive is the index in Moves of the move that decided the game, or -1.
	// If one side ends clearly ahead, it is the other's costliest error since the
	// game was last level. Otherwise it is the costliest mistake of all.
	Decisive int
}

// Move is the verdict on one move.
type Move struct {
	Move   chess.Move
	Colour chess.Colour
	Number int // as in a score sheet
	SAN    string
	// Before and After are the scores around the move, for White. After
	// checkmate that is MateIn(0) or its negation.
	Before, After engine.Score
	// Loss is by how much the mover's [Chances] fell, from 0 to 2. The engine's
	// own choice loses nothing.
	Loss      float64
	Judgement Judgement
	Accuracy  float64 // from 0 to 100
	// Best is the engine's line from before the move.
	Best []chess.Move
	// Exact says that both scores come from endgame tables, so the verdict is certain.
	Exact bool
}

// String returns the move as in a book: "12. Nf3" or "12... Qxb2??".
func (m Move) String() string {
	return fmt.Sprintf("%d%s %s%s", m.Number, [2]string{".", "..."}[m.Colour&1], m.SAN, m.Judgement.Symbol())
}

// Game reviews the moves of a game.
func Game(ctx context.Context, game *chess.Game, options Options) (*Report, error) {
	if game == nil {
		return nil, errors.New("a review needs a game")
	}
	return Moves(ctx, *game.Start(), game.History(), options)
}

// Moves reviews moves that were played from a start. If ctx ends first, the
// error is its own.
func Moves(ctx context.Context, start chess.Position, moves []chess.Move, options Options) (*Report, error) {
	positions := []chess.Position{start}
	for i, m := range moves {
		if m == chess.NoMove {
			return nil, fmt.Errorf("ply %d: %w: a pass cannot be reviewed", i+1, chess.ErrIllegal)
		} else if !positions[i].IsLegal(m) {
			return nil, fmt.Errorf("ply %d: %w: %v", i+1, chess.ErrIllegal, m)
		}
		positions = append(positions, positions[i].After(m))
	}
	a := analysis{Options: options.withEngine(), positions: positions, moves: moves}
	if err := a.run(ctx); err != nil {
		return nil, err
	}
	r := &Report{Start: start, Moves: make([]Move, len(moves))}
	for i, m := range moves {
		r.Moves[i] = judge(&positions[i], m, a.found[i].Line, a.found[i+1].Score)
		r.Moves[i].Exact = a.found[i].exact && a.found[i+1].effort == settled
	}
	r.Sides, r.Decisive = sides(r.Moves), decisive(r.Moves)
	return r, nil
}

// judge rates a move, given the best line before it and the score after it, each
// for the side then to move.
func judge(p *chess.Position, played chess.Move, best engine.Line, reply engine.Score) Move {
	m := Move{Move: played, Colour: p.Turn(), Number: p.MoveNumber(), SAN: p.SAN(played), Before: best.Score, After: -reply, Best: best.Moves}
	if len(best.Moves) > 0 && best.Moves[0] != played {
		m.Loss = max(0, Chances(m.Before)-Chances(m.After))
	}
	m.Judgement, m.Accuracy = judgementOf(m.Loss), accuracyOf(m.Loss)
	if m.Colour == chess.Black {
		m.Before, m.After = -m.Before, -m.After
	}
	return m
}
