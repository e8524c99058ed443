// Package deal makes games of Mahjong solitaire that can be won.
//
// Most programs build a deal backwards from a solution, which leaves pairs
// close together and the game easy. Here a deal is shuffled, and shuffled again
// until the solver can win it, so every winnable deal is equally likely. Only
// where a layout makes those too rare is one constructed, and it then says so.
//
// A layout, a seed and a [Band] give the same deal on every machine and in
// every release: nothing in the choice depends on time or on floating point.
//
// Both promises give way on tall layouts of more than 144 tiles, where a shuffle
// can take hours to decide. One that outlasts a second or two's worth of nodes is
// passed over, and after a few such the deal is constructed. Which shuffles those
// are is the same on every machine, but may change as the solver improves.
//
// The functions are safe to call from several goroutines. A [Dealer] serves one at a time.
package deal

import (
	"context"
	"errors"
	"fmt"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

// These are part of what a seed means, and so can never change.
const (
	maxShuffles   = 1000 // unwinnable ones in a row, before deals are constructed
	maxCandidates = 1000 // winnable ones, before a band is given up
)

const (
	// standardSet is the most tiles among which no kind has more than four.
	standardSet = 4 * mahjong.NumKinds
	// effort bounds the nodes times the tiles of one search on a larger board.
	// A node costs a microsecond or two a tile there.
	effort = 1_000_000
	// maxUndecided is the shuffles that may be passed over before deals are constructed.
	maxUndecided = 4
)

// suspectAfter is the run of unwinnable shuffles that raises the question whether any can be won.
const suspectAfter = 8

var (
	// ErrUnclearable reports that the slots cannot be emptied in pairs, whatever the faces.
	ErrUnclearable = errors.New("no deal is winnable: these slots cannot be cleared in pairs, whatever the faces")
	// ErrBand reports that a layout has next to no deals of the difficulty asked for.
	ErrBand = errors.New("no deal of that difficulty was found")

	errNoLayout = errors.New("there is no layout to deal on")
)

// A Deal is a position that can be won.
type Deal struct {
	Position mahjong.Position
	// Constructed says that shuffling found no winnable deal, so this one was
	// built from a solution. It is likely to be easier than a shuffled one.
	Constructed bool
}

// A Dealer holds a solver's memory from one deal to the next. Its zero value is
// ready to use, and must not be copied afterwards.
type Dealer struct {
	// Band is the difficulty that Deal looks for.
	Band Band

	solver solver.Solver
}

// New returns the winnable deal of a seed, of any difficulty.
func New(ctx context.Context, layout *mahjong.Layout, seed uint64) (Deal, error) {
	return new(Dealer).Deal(ctx, layout, seed)
}

// Deal returns the winnable deal of a seed in the dealer's band. That is
// [mahjong.Shuffle] of the same seed, if it qualifies.
func (d *Dealer) Deal(ctx context.Context, layout *mahjong.Layout, seed uint64) (Deal, error) {
	if layout == nil || layout.Len() == 0 {
		return Deal{}, errNoLayout
	}
	if d.Band > Hard {
		return Deal{}, fmt.Errorf("%v is not a difficulty", d.Band)
	}
	d.solver.MaxNodes = maxNodes(layout.Len())
	deals := stream{solver: &d.solver, seed: seed, shuffle: func(seed uint64) mahjong.Position {
		return mahjong.Shuffle(layout, seed)
	}}
	for range maxCandidates {
		deal, err := deals.next(ctx)
		if err != nil || d.Band == Any {
			return deal, err
		}
		if rating, err := Rate(deal.Position); err != nil {
			return Deal{}, err
		} else if rating.Band() == d.Band {
			return deal, nil
		}
	}
	return Deal{}, fmt.Errorf("%w: none of %d winnable deals of this layout is %v", ErrBand, maxCandidates, d.Band)
}

// Reshuffle rearranges the tiles left on a board so that it can be won, for
// [mahjong.Game.Reshuffle]. It fails with ErrUnclearable if no arrangement can.
// Every face on the board must be known.
func Reshuffle(ctx context.Context, p mahjong.Position, seed uint64) (Deal, error) {
	if err := p.Validate(); err != nil {
		return Deal{}, err
	}
	deals := stream{solver: &solver.Solver{MaxNodes: maxNodes(p.Remaining())}, seed: seed, shuffle: func(seed uint64) mahjong.Position {
		random := rng.New(seed)
		slots, tiles := onBoard(p)
		rng.Shuffle(&random, tiles)
		return arrange(p, slots, tiles)
	}}
	return deals.next(ctx)
}

// maxNodes is the solver's limit for a shuffle of so many tiles.
func maxNodes(tiles int) int64 {
	if tiles <= standardSet {
		return 0
	}
	return effort / int64(tiles)
}

// A stream turns the shuffles of one seed into winnable deals.
type stream struct {
	solver    *solver.Solver
	shuffle   func(seed uint64) mahjong.Position
	seed      uint64
	drawn     uint64 // seeds used
	misses    int    // shuffles in a row that gave no deal
	undecided int    // shuffles passed over, in all
}

func (s *stream) nextSeed() uint64 {
	if s.drawn++; s.drawn == 1 {
		return s.seed
	}
	return rng.Derive(s.seed, s.drawn)
}

func (s *stream) next(ctx context.Context) (Deal, error) {
	for ; s.misses < maxShuffles && s.undecided < maxUndecided; s.misses++ {
		p := s.shuffle(s.nextSeed())
		result, err := s.solver.Solve(ctx, p)
		if err == nil {
			err = halt.Err(ctx)
		}
		switch {
		case err != nil:
			return Deal{}, err
		case result.Verdict == solver.Unknown:
			s.undecided++
		case result.Verdict == solver.Winnable:
			s.misses = 0
			return Deal{Position: p}, nil
		case s.misses == suspectAfter:
			if _, err := clearingOrder(ctx, p, 0); err != nil {
				return Deal{}, err
			}
		}
	}
	p, err := construct(ctx, s.shuffle(s.nextSeed()), s.nextSeed())
	return Deal{Position: p, Constructed: err == nil}, err
}

// onBoard returns the slots that hold a tile, and those tiles.
func onBoard(p mahjong.Position) (slots []int, tiles []mahjong.Tile) {
	for slot, tile := range p.Tiles {
		if tile.Present() {
			slots, tiles = append(slots, slot), append(tiles, tile)
		}
	}
	return slots, tiles
}

// arrange returns a copy of a position with other tiles in some slots.
func arrange(p mahjong.Position, slots []int, tiles []mahjong.Tile) mahjong.Position {
	p = p.Clone()
	for i, slot := range slots {
		p.Tiles[slot] = tiles[i]
	}
	return p
}
