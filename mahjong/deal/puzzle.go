package deal

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

// These are part of what a puzzle's seed means.
const (
	swapsPerEnding   = 300 // before another ending is tried
	leastPuzzleMoves = 4
)

var (
	puzzleSizes = [...]int{20, 24, 28, 32, 36}
	// puzzleLayouts have rows that are long enough to lock.
	puzzleLayouts = [...]string{"turtle", "cat", "fortress", "crab", "spider", "key", "volcano", "causeway", "owl"}
)

// A Puzzle is a late position in which every face shows, at least four pairs
// are free, and only one of them leads to a win.
type Puzzle struct {
	Position mahjong.Position
	Answer   mahjong.Move
}

// NewPuzzle returns the puzzle of a seed, on one of the built-in layouts. It is
// the same on every machine, and takes some milliseconds. The only error is the context's.
func NewPuzzle(ctx context.Context, seed uint64) (Puzzle, error) {
	random := rng.New(seed)
	var s solver.Solver
	for {
		layout, _ := mahjong.LayoutNamed(puzzleLayouts[random.IntN(len(puzzleLayouts))])
		p := ending(layout, puzzleSizes[random.IntN(len(puzzleSizes))], &random)
		answer, found := narrow(ctx, &s, p, &random)
		if err := halt.Err(ctx); err != nil {
			return Puzzle{}, err
		}
		if found {
			return Puzzle{p, answer}, nil
		}
	}
}

// ending takes free tiles off, faces aside and the highest first, until at most
// so many are left and all of them show, and gives those random faces.
func ending(layout *mahjong.Layout, size int, random *rng.Source) mahjong.Position {
	p := mahjong.Shuffle(layout, 0)
	for left := layout.Len(); left > size || left%2 != 0 || p.View().HasUnseen(); left-- {
		slots, _ := onBoard(p)
		free := slices.DeleteFunc(slots, func(slot int) bool { return !p.Free(slot) })
		rng.Shuffle(random, free)
		highest := slices.MaxFunc(free, func(a, b int) int { return cmp.Compare(layout.Slots()[a].Z, layout.Slots()[b].Z) })
		p.Tiles[highest] = mahjong.Removed
	}
	slots, _ := onBoard(p)
	tiles := puzzleTiles(len(slots), random)
	rng.Shuffle(random, tiles)
	return arrange(p, slots, tiles)
}

// narrow swaps faces at random, keeping each swap that brings the position no
// further from a puzzle, and returns the answer if it becomes one.
func narrow(ctx context.Context, s *solver.Solver, p mahjong.Position, random *rng.Source) (answer mahjong.Move, found bool) {
	slots, _ := onBoard(p)
	best := math.MaxInt
	for range swapsPerEnding {
		a, b := &p.Tiles[slots[random.IntN(len(slots))]], &p.Tiles[slots[random.IntN(len(slots))]]
		*a, *b = *b, *a
		moves := p.Moves()
		winning := winningMoves(ctx, s, p, moves)
		missing := max(0, leastPuzzleMoves-1-(len(moves)-len(winning))) // losing moves
		faults := 2*missing + max(len(winning)-1, 4*(1-len(winning)))
		switch {
		case faults == 0:
			return winning[0], true
		case faults <= best:
			best = faults
		default:
			*a, *b = *b, *a
		}
	}
	return answer, false
}

// puzzleTiles returns four each of some kinds, and two of the last if need be.
// Flowers and seasons stay out, since their unlike faces would only confuse.
func puzzleTiles(n int, random *rng.Source) []mahjong.Tile {
	kinds := make([]mahjong.Kind, mahjong.NumKinds-2)
	for k := range kinds {
		kinds[k] = mahjong.Kind(k)
	}
	rng.Shuffle(random, kinds)
	tiles := make([]mahjong.Tile, n)
	for i := range tiles {
		tiles[i] = kinds[i/4].Tile()
	}
	return tiles
}

func winningMoves(ctx context.Context, s *solver.Solver, p mahjong.Position, moves []mahjong.Move) (winning []mahjong.Move) {
	for _, m := range moves {
		after := p.Clone()
		_ = after.Play(m) // it is legal
		if result, _ := s.Solve(ctx, after); result.Verdict == solver.Winnable {
			winning = append(winning, m)
		}
	}
	return winning
}
