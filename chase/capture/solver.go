package capture

import (
	"context"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/halt"
)

// threadWork is the fewest words of table that are worth a thread.
const threadWork = 1 << 15

// bitsets holds a set of player cells for each placement of the enemies. It is
// indexed by word and then by placement, so that the loops run over placements.
type bitsets [][]uint64

func newBitsets(words, placements int) bitsets {
	all, sets := make([]uint64, words*placements), make(bitsets, words)
	for w := range sets {
		sets[w] = all[w*placements : (w+1)*placements]
	}
	return sets
}

func (b bitsets) has(placement int, cell int32) bool { return b[cell>>6][placement]>>(cell&63)&1 != 0 }

// solver grows the lost cells a round at a time. The bits past the last cell are
// always set.
//
// Work is skipped by slabs: the placements that share their highest cell. A lone
// enemy's placements are one slab.
type solver struct {
	*graph
	*moves
	enemies int
	solid   bool

	turns   int     // rounds played
	lost    bitsets // within that many turns, with the enemies to move
	trapped bitsets // likewise, with the player to move
	// For each word and slab, the bits that the latest half round added.
	newLost, newTrapped bitsets

	trappers []*trapper
	movers   []*mover // one for each thread
}

// newSolver allocates a solver that is known to fit, at round 0.
func newSolver(m *grid.Map, g *graph, options Options) *solver {
	g.link(m)
	k, n := options.Enemies, len(g.cells)
	s := &solver{graph: g, moves: newMoves(g, newCounts(k, n)), enemies: k, solid: options.Solid}
	s.lost, s.trapped = newBitsets(words(n), s.counts[k][n]), newBitsets(words(n), s.counts[k][n])
	slabs := n
	if k == 1 {
		slabs = 1
	}
	s.newLost, s.newTrapped = newBitsets(words(n), slabs), newBitsets(words(n), slabs)
	for w := range s.lost {
		s.trappers = append(s.trappers, newTrapper(g, w))
		s.occupy(w, k, n, 0, ^uint64(0)<<min(n-w*64, 64), false)
		for slab := range slabs {
			s.newTrapped[w][slab] = ^uint64(0)
		}
	}
	threads := options.Threads
	if threads < 1 {
		threads = runtime.GOMAXPROCS(0)
	}
	for range min(threads, words(n), 1+words(n)*s.counts[k][n]/threadWork) {
		s.movers = append(s.movers, newMover(s.moves, s.solid))
	}
	return s
}

// occupy marks the enemies' own cells in word w, for the placements of k more
// enemies on the cells below a limit. Solid enemies never get to share a cell, so
// there nobody is trapped; and all is lost, so that no escape is found there.
func (s *solver) occupy(w, k, limit, base int, cells uint64, shared bool) {
	for cell := range limit {
		index, with := base+s.counts[k][cell], cells
		if cell>>6 == w {
			with |= 1 << (cell & 63)
		}
		shared := shared || k < s.enemies && cell == limit-1
		switch {
		case k > 1:
			s.occupy(w, k-1, cell+1, index, with, shared)
		case shared && s.solid:
			s.lost[w][index] = ^uint64(0)
		default:
			s.lost[w][index], s.trapped[w][index] = with, with
		}
	}
}

// round adds the cells that are lost in one more turn, and reports whether there were any.
func (s *solver) round(ctx context.Context) (bool, error) {
	if _, err := s.eachWord(ctx, s.movePlayer); err != nil {
		return false, err
	}
	s.turns++
	return s.eachWord(ctx, s.moveEnemies)
}

// eachWord runs half a round on all the threads, and reports whether anything grew.
func (s *solver) eachWord(ctx context.Context, half func(ctx context.Context, m *mover, w int) uint64) (bool, error) {
	var next atomic.Int64
	var grown atomic.Bool
	work := func(m *mover) {
		for w := int(next.Add(1) - 1); w < len(s.lost) && ctx.Err() == nil; w = int(next.Add(1) - 1) {
			if half(ctx, m, w) != 0 {
				grown.Store(true)
			}
		}
	}
	var others sync.WaitGroup
	for _, m := range s.movers[1:] {
		others.Go(func() { work(m) })
	}
	work(s.movers[0])
	others.Wait()
	return grown.Load(), halt.Err(ctx)
}

// stopped asks the context between slabs, if they are large enough to repay it.
func (s *solver) stopped(ctx context.Context, slab int) bool {
	return (s.enemies > 2 || slab%256 == 255) && halt.Err(ctx) != nil
}

func (s *solver) moveEnemies(ctx context.Context, m *mover, w int) (grown uint64) {
	newLost, newTrapped := s.newLost[w], s.newTrapped[w]
	if s.enemies == 1 {
		if newLost[0] = 0; newTrapped[0] != 0 {
			newLost[0] = m.moveLast(s.lost[w], s.trapped[w])
		}
		return newLost[0]
	}
	changed := 0 // the first slab, from low upwards, in which more is trapped
	for slab := range newLost {
		for changed < len(newTrapped) && (changed < s.low[slab] || newTrapped[changed] == 0) {
			changed++
		}
		if newLost[slab] = 0; changed < s.reach[slab] {
			newLost[slab] = m.move(s.lost[w], s.trapped[w], s.enemies, slab)
		}
		if grown |= newLost[slab]; s.stopped(ctx, slab) {
			break
		}
	}
	return grown
}

func (s *solver) movePlayer(ctx context.Context, _ *mover, w int) (grown uint64) {
	if s.turns == 0 {
		return 0
	}
	t, newTrapped := s.trappers[w], s.newTrapped[w]
	for slab := range newTrapped {
		newTrapped[slab] = 0
		if !t.affected(s.newLost, slab) {
			continue
		}
		s.rowsOf(slab, func(start, end int) { newTrapped[slab] |= t.trap(s.trapped[w], s.lost, start, end) })
		if grown |= newTrapped[slab]; s.stopped(ctx, slab) {
			break
		}
	}
	return grown
}

func (s *solver) rowsOf(slab int, visit func(start, end int)) {
	if s.enemies == 1 {
		visit(0, len(s.cells))
	} else {
		s.rows(s.enemies, slab, 0, s.solid, visit)
	}
}

// findEscape moves on to the first position that is not lost, if there is one.
// A lost position stays so, and the search can go on from where it last stopped.
func (s *solver) findEscape(index *int, player *int32) bool {
	for w, from := int(*player>>6), *index; w < len(s.lost); w, from = w+1, 0 {
		for i, word := range s.lost[w][from:] {
			if word != ^uint64(0) {
				*index, *player = from+i, int32(w*64+bits.TrailingZeros64(^word))
				return true
			}
		}
	}
	return false
}
