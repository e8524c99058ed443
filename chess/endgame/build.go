package endgame

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/halt"
)

// sharedRows is the size from which all threads work on one slice. Each smaller
// slice gets a thread to itself.
const sharedRows = 256

// build is a table in the making.
type build struct {
	table   *table
	find    finder // the tables that it leads to, and itself
	exits   *exits
	threads int
	solvers []*solver
	mutex   sync.Mutex // for the table's longest wins
}

// buildTable works out an ending, given the tables of all that it leads to.
func buildTable(ctx context.Context, m Material, others finder, c *cache, threads int) (*table, error) {
	b := &build{table: newTable(m, c), threads: threads}
	b.find = func(wanted Material) (*table, error) {
		if wanted == m {
			return b.table, nil
		}
		return others(wanted)
	}
	var err error
	if b.exits, err = newExits(b.table, b.find); err != nil {
		return nil, err
	}
	if b.table.rowsInSlice() >= sharedRows {
		b.solvers = []*solver{newSolver(b, threads)}
	} else {
		for range threads {
			b.solvers = append(b.solvers, newSolver(b, 1))
		}
	}
	for first := 0; first < len(b.table.slices.tuples); {
		end := b.batchEnd(first)
		if err := b.solveSlices(ctx, first, end); err != nil {
			return nil, err
		}
		first = end
	}
	b.table.verified.Store(true)
	return b.table, nil
}

// batchEnd returns the end of a run of slices that can be solved side by side.
func (b *build) batchEnd(first int) int {
	t, end := b.table, first+1
	steps := t.stepsLeft(t.slices.tuples[first])
	for end < len(t.slices.tuples) && (end-first)*t.rowsInSlice() < 8*sharedRows && t.stepsLeft(t.slices.tuples[end]) == steps {
		end++
	}
	return end
}

// solveSlices also packs the blocks that the slices complete, so that little
// of a table is ever in memory unpacked.
func (b *build) solveSlices(ctx context.Context, first, end int) error {
	t := b.table
	from, to := first*t.rowsInSlice(), end*t.rowsInSlice()
	t.makeBlocks(from/rowsInBlock, blocksFor(to))
	err := parallel(ctx, len(b.solvers), end-first, func(thread, i int) error {
		err := b.solvers[thread].solve(ctx, first+i, wdlMetric)
		if err == nil && t.hasMates() {
			err = b.solvers[thread].solve(ctx, first+i, mateMetric)
		}
		return err
	})
	if err != nil {
		return err
	}
	from, whole := from/rowsInBlock, to/rowsInBlock
	if to == t.rowsInAll() {
		whole = blocksFor(to)
	}
	return parallel(ctx, b.threads, whole-from, func(_, i int) error {
		for s, blocks := range t.sections {
			rows := blocks[from+i].rows.Swap(nil)
			t.cache.pack(&blocks[from+i], *rows)
			if section(s) != dtzSection && to < t.rowsInAll() {
				t.cache.keep(&blocks[from+i], rows) // for the slices that lead to these
			}
		}
		return nil
	})
}

// noteLongest keeps the longest win, and of equal ones the same on any number of threads.
func (b *build) noteLongest(m metric, winner chess.Colour, win longest) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if kept := &b.table.longest[m][winner]; cmp.Or(cmp.Compare(win.Plies, kept.Plies), slices.Compare(kept.At[:], win.At[:])) > 0 {
		*kept = win
	}
}

// fillUnused gives the illegal positions of a row whatever bits pack best.
func (s *solver) fillUnused(w *worker, r int) {
	t := s.build.table
	for _, turn := range colours {
		planes := t.unpackedRow(sectionOf(s.metric, turn), s.rowInTable(r))
		legal, unwon, won := &w.candidates, &s.unwon[turn].rows[r], planes.bit(s.metric.depth()-1)
		for i := range legal {
			legal[i] = unwon[i] | won[i]
		}
		planes.fill(s.metric.depth(), legal)
		if s.metric == wdlMetric && turn == chess.White {
			t.unpackedRow(dtzSection, s.rowInTable(r)).fill(dtzMetric.depth(), legal)
		}
	}
}

// parallel does tasks 0 to n-1 on some threads, until one fails or ctx ends.
func parallel(ctx context.Context, threads, n int, do func(thread, task int) error) error {
	var next atomic.Int64
	work := func(thread int) error {
		for task := next.Add(1) - 1; task < int64(n); task = next.Add(1) - 1 {
			err := halt.Err(ctx)
			if err == nil {
				err = do(thread, int(task))
			}
			if err != nil {
				next.Store(int64(n))
				return err
			}
		}
		return nil
	}
	if min(threads, n) <= 1 {
		return work(0)
	}
	errs := make([]error, min(threads, n))
	var group sync.WaitGroup
	for thread := range errs {
		group.Go(func() { errs[thread] = work(thread) })
	}
	group.Wait()
	return cmp.Or(errs...)
}
