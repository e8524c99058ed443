package capture

import (
	"context"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/halt"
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

func (b bitsets) bit(placement int, cell int32) uint32 {
	return uint32(b[cell>>6][placement] >> (cell & 63) & 1)
}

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
	changed             bitsets    // for each word, a bit for each placement that the latest round added to
	full                [][]uint64 // for each word and slab, how many of its first placements have it full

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
	s.changed, s.full = newBitsets(words(n), words(s.counts[k][n])), newBitsets(words(n), slabs)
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

// slab returns the indexes of a slab's placements.
func (s *solver) slab(slab int) (start, end int) {
	if s.enemies == 1 {
		return 0, len(s.cells)
	}
	return s.counts[s.enemies][slab], s.counts[s.enemies][slab+1]
}

func (s *solver) moveEnemies(ctx context.Context, m *mover, w int) (grown uint64) {
	newLost, newTrapped := s.newLost[w], s.newTrapped[w]
	m.lost, m.changed = s.lost[w], s.changed[w]
	clear(m.changed)
	clear(newLost)
	fresh := 0 // the first slab that matters in which more is trapped
	for slab := range newLost {
		for fresh < len(newTrapped) && (fresh < s.low[slab] || newTrapped[fresh] == 0) {
			fresh++
		}
		if fresh >= min(s.reach[slab], len(newTrapped)) || s.allLost(w, slab) {
			continue
		}
		if m.grown = 0; s.enemies == 1 {
			m.moveLast(0, len(s.cells), s.trapped[w])
		} else {
			m.move(0, s.trapped[w], s.enemies, slab)
		}
		if newLost[slab], grown = m.grown, grown|m.grown; s.stopped(ctx, slab) {
			break
		}
	}
	return grown
}

// allLost reports whether a word is full throughout a slab. A full word stays so,
// and the search goes on from where it last stopped.
func (s *solver) allLost(w, slab int) bool {
	start, end := s.slab(slab)
	lost, full := s.lost[w][start:end], &s.full[w][slab]
	for *full < uint64(len(lost)) && lost[*full] == ^uint64(0) {
		*full++
	}
	return *full == uint64(len(lost))
}

func (s *solver) movePlayer(ctx context.Context, _ *mover, w int) (grown uint64) {
	t, newTrapped := s.trappers[w], s.newTrapped[w]
	if s.turns == 0 {
		return 0
	}
	clear(newTrapped)
	changed := make([][]uint64, 0, 8)
	for slab := range newTrapped {
		changed = changed[:0]
		for _, source := range t.sources {
			if s.newLost[source.word][slab]&source.bits != 0 {
				changed = append(changed, s.changed[source.word])
			}
		}
		if len(changed) == 0 {
			continue
		}
		start, end := s.slab(slab)
		newTrapped[slab] = t.trap(s.trapped[w], s.lost, changed, start, end)
		if grown |= newTrapped[slab]; s.stopped(ctx, slab) {
			break
		}
	}
	return grown
}

// findEscape returns a position that is not lost, if there is one.
func (s *solver) findEscape() (index int, player int32, found bool) {
	for w, full := range s.full {
		for slab := range full {
			if !s.allLost(w, slab) {
				start, _ := s.slab(slab)
				index = start + int(full[slab])
				return index, int32(w*64 + bits.TrailingZeros64(^s.lost[w][index])), true
			}
		}
	}
	return 0, 0, false
}
