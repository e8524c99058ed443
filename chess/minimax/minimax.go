// Package minimax is the textbook search of a game tree, with and without the
// cut-offs of alpha-beta. It is written to be read and watched; package engine
// plays far better with the same idea.
//
// Values are centipawns for White, who takes the greatest while Black takes the
// least. A piece counts 100 times its usual value, and 5 more for each file and
// rank between it and the nearest edge. A position is judged so after a fixed
// number of plies, even in the middle of an exchange, and no draw but stalemate
// is known.
package minimax

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/halt"
)

const (
	// MaxDepth is the most plies that a search looks ahead.
	MaxDepth = 16
	// Mate is the value of a checkmate by White, less one for each ply that it takes.
	Mate = 32000
	// Infinity lies beyond every value.
	Infinity = Mate + 1
)

// Order is the order in which moves are tried. It changes no value, only the
// work that alpha-beta saves.
type Order string

// The orders. A move looks as good as the position after it is judged.
const (
	AsListed   Order = "listed"
	BestFirst  Order = "best"
	WorstFirst Order = "worst"
)

// Search says how to search. Its zero value is minimax, to no depth.
type Search struct {
	Depth     int  // in plies
	AlphaBeta bool // skip the moves that cannot change the choice
	Order     Order
	Watch     func(Step) // if not nil, sees every step
}

// Event says what a [Step] did.
type Event string

// The events.
const (
	Entered  Event = "entered"  // a position whose moves are to be tried
	Judged   Event = "judged"   // a position at the end of a line, with its value
	Compared Event = "compared" // back in a position, after one of its moves
	Cut      Event = "cut"      // the position's remaining moves are skipped
)

// Step is one step of a search. Its slices hold only during the call that shows it.
type Step struct {
	Event Event
	Line  []chess.Move // from the root to the position
	Moves []chess.Move // those of the position that are yet to be tried
	Value int          // the best so far
	// White can already get Alpha by another line, and Black Beta. Minimax leaves them infinite.
	Alpha, Beta int
}

// Result is the best play for both sides.
type Result struct {
	Value         int
	Line          []chess.Move
	Nodes, Leaves int64 // positions visited, and those of them that were judged
}

// Run searches a position. It fails if the depth is out of range, or with the context's error.
func (s Search) Run(ctx context.Context, p chess.Position) (Result, error) {
	if s.Depth < 0 || s.Depth > MaxDepth {
		return Result{}, fmt.Errorf("the depth is from 0 to %d, not %d", MaxDepth, s.Depth)
	}
	if s.Watch == nil {
		s.Watch = func(Step) {}
	}
	w := walk{Search: s}
	value, line, err := w.visit(ctx, p, nil, -Infinity, Infinity)
	return Result{value, line, w.nodes, w.leaves}, err
}

type walk struct {
	Search
	nodes, leaves int64
}

// visit returns the value of the position that a line leads to, and the best
// play from it. A value outside alpha and beta is only a bound on the true one.
func (w *walk) visit(ctx context.Context, p chess.Position, line []chess.Move, alpha, beta int) (best int, play []chess.Move, err error) {
	w.nodes++
	if len(line) == w.Depth || !p.HasMoves() {
		w.leaves++
		value := judge(&p, len(line))
		w.Watch(Step{Judged, line, nil, value, alpha, beta})
		return value, nil, nil
	}
	if err := halt.Err(ctx); err != nil {
		return 0, nil, err
	}
	moves, sign := w.ordered(&p), signOf(p.Turn())
	best = -sign * Infinity
	w.Watch(Step{Entered, line, moves, best, alpha, beta})
	for i, m := range moves {
		value, reply, err := w.visit(ctx, p.After(m), append(line, m), alpha, beta)
		if err != nil {
			return 0, nil, err
		}
		if sign*value > sign*best {
			best, play = value, append([]chess.Move{m}, reply...)
		}
		if w.AlphaBeta && p.Turn() == chess.White {
			alpha = max(alpha, best)
		} else if w.AlphaBeta {
			beta = min(beta, best)
		}
		rest := moves[i+1:]
		w.Watch(Step{Compared, line, rest, best, alpha, beta})
		if alpha >= beta && len(rest) > 0 {
			w.Watch(Step{Cut, line, rest, best, alpha, beta})
			break
		}
	}
	return best, play, nil
}

func (w *walk) ordered(p *chess.Position) []chess.Move {
	moves := p.Moves()
	if w.Order != BestFirst && w.Order != WorstFirst {
		return moves
	}
	looks := make(map[chess.Move]int, len(moves))
	for _, m := range moves {
		after := p.After(m)
		looks[m] = signOf(p.Turn()) * judge(&after, 1)
	}
	slices.SortStableFunc(moves, func(a, b chess.Move) int { return cmp.Compare(looks[b], looks[a]) })
	if w.Order == WorstFirst {
		slices.Reverse(moves)
	}
	return moves
}

func judge(p *chess.Position, plies int) int {
	switch {
	case p.HasMoves():
		return lead(p)
	case p.InCheck():
		return -signOf(p.Turn()) * (Mate - plies)
	}
	return 0
}

func lead(p *chess.Position) (forWhite int) {
	for s := range p.Occupied().Squares() {
		piece := p.PieceAt(s)
		centrality := min(s.File(), 7-s.File()) + min(s.Rank(), 7-s.Rank())
		forWhite += signOf(piece.Colour()) * (100*piece.Type().Value() + 5*centrality)
	}
	return forWhite
}

// MateIn returns the moves to the mate that a value stands for, negative if
// Black gives it, and whether it stands for one.
func MateIn(value int) (moves int, ok bool) {
	plies := Mate - max(value, -value)
	if plies > MaxDepth || plies < 0 {
		return 0, false
	}
	return cmp.Compare(value, 0) * ((plies + 1) / 2), true
}

func signOf(side chess.Colour) int {
	if side == chess.White {
		return 1
	}
	return -1
}
