// Package solver says whether a game of Mahjong solitaire can be won, looking
// at every face. A win comes with its moves, and a loss with a proof.
//
// [Solve] is exact on any layout and at any stage of a game. It tests 64 partial
// choices of pairs at a time, one in each bit of a word, and learns from every
// dead end. [Brute] is the textbook search, for reading and for comparison.
// [Prove] names a minimal set of kinds that lock each other.
//
// The functions are safe to call from several goroutines. A [Solver] serves one
// at a time, and saves the work of preparing a layout again. The same position
// gets the same result on every machine.
package solver

import (
	"context"
	"errors"
	"fmt"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver/internal/lanes"
)

// DefaultMaxBytes is the memory that a search may fill, unless its solver says otherwise.
const DefaultMaxBytes = 256 << 20

// ErrUnseen reports a position with unknown faces. [mahjong.Position.DrawUnseen] supplies some.
var ErrUnseen = errors.New("some faces are unseen")

// A Verdict says whether a position can be won.
type Verdict uint8

// The verdicts. Only a deadline or a limit of memory or nodes leaves one unknown.
const (
	Unknown Verdict = iota
	Winnable
	Unwinnable
)

// String returns "unknown", "winnable" or "unwinnable".
func (v Verdict) String() string {
	switch v {
	case Unknown:
		return "unknown"
	case Winnable:
		return "winnable"
	case Unwinnable:
		return "unwinnable"
	}
	return fmt.Sprintf("Verdict(%d)", uint8(v))
}

// A Result is a verdict and what it took to reach.
type Result struct {
	Verdict Verdict
	Moves   []mahjong.Move // a way to win, if there is one; the lower slot first in each
	Nodes   int64          // partial choices examined, or for [Brute] positions
	Bytes   int            // an estimate of the memory filled
}

// A Solver holds the memory of the learning solver. Its zero value is ready to
// use, and must not be copied afterwards.
type Solver struct {
	// MaxBytes bounds what one search may learn; 0 means DefaultMaxBytes.
	MaxBytes int
	// MaxNodes bounds the length of one search, give or take a few nodes; 0 means
	// no bound. Unlike a deadline, it falls at the same point on every machine.
	MaxNodes int64

	search lanes.Search
	kinds  []int8
}

// Solve is [Solver.Solve] with a new solver.
func Solve(ctx context.Context, p mahjong.Position) (Result, error) {
	return new(Solver).Solve(ctx, p)
}

// Solve decides a position. When the context's deadline or one of the limits
// comes first, the verdict is Unknown. A cancelled context is an error, as is a
// position that is invalid or has unseen faces.
func (s *Solver) Solve(ctx context.Context, p mahjong.Position) (Result, error) {
	if err := s.read(p); err != nil {
		return Result{}, err
	}
	won, err := s.run(ctx, p.Layout)
	result := Result{Nodes: s.search.Rounds, Bytes: s.search.Bytes()}
	switch {
	case errors.Is(err, context.Canceled):
		return result, err
	case err != nil:
		result.Verdict = Unknown
	case won:
		result.Verdict, result.Moves = Winnable, s.search.Moves()
	default:
		result.Verdict = Unwinnable
	}
	return result, nil
}

// read checks a position and notes its kinds.
func (s *Solver) read(p mahjong.Position) error {
	if err := check(p); err != nil {
		return err
	}
	s.kinds = s.kinds[:0]
	for _, tile := range p.Tiles {
		kind := int8(tile.Kind())
		if !tile.Present() {
			kind = lanes.Gone
		}
		s.kinds = append(s.kinds, kind)
	}
	return nil
}

func (s *Solver) run(ctx context.Context, layout *mahjong.Layout) (bool, error) {
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return false, err
	}
	s.search.Load(layout, s.kinds)
	return s.search.Run(ctx, limit(s.MaxBytes), s.MaxNodes)
}

func check(p mahjong.Position) error {
	if err := p.Validate(); err != nil {
		return err
	}
	if p.HasUnseen() {
		return ErrUnseen
	}
	return nil
}

func limit(maxBytes int) int {
	if maxBytes <= 0 {
		return DefaultMaxBytes
	}
	return maxBytes
}
