package engine

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/halt"
)

// pollEvery is how many nodes pass between looks at the clock: about a quarter
// of a millisecond.
const pollEvery = 512

// job is one call of Search, as its workers see it.
type job struct {
	root     chess.Position
	past     []uint64     // hashes of the positions before root, oldest first
	choices  []chess.Move // the root moves to choose from
	lines    int
	lastMove chess.Move
	handicap *handicap // nil at full strength
	draw     uint64    // a random number, new for each position of the game
	tables   Tables
	tableMen int    // the most pieces for which the search asks the tables
	exact    *Score // the root's result, if the tables have it
	team     []*worker
	done     atomic.Bool

	// Only the leading worker uses the rest.
	ctx    context.Context
	limits Limits
	began  time.Time
	pacer  pacer
	result Result
}

func (j *job) totalNodes() (nodes int64) {
	for _, w := range j.team {
		nodes += w.counted.Load()
	}
	return nodes
}

// poll stops the worker if the job is over. The first iteration always finishes,
// so that there is a move and a score, unless it is itself a long one.
func (w *worker) poll() {
	const firstIterationNodes = 20_000
	w.counted.Store(w.nodes)
	w.nextPoll = w.nodes + pollEvery
	if w.leads && (w.depth > 1 || w.nodes > firstIterationNodes) {
		left := int64(pollEvery)
		if w.limits.Nodes > 0 {
			left = min(left, w.limits.Nodes-w.totalNodes())
		}
		w.nextPoll = w.nodes + left
		if left <= 0 || halt.Err(w.ctx) != nil || w.pacer.expired() {
			w.done.Store(true)
		}
	}
	w.stopped = w.done.Load()
}

// finishIteration records and reports an iteration, and says whether it is the last.
func (w *worker) finishIteration() bool {
	w.counted.Store(w.nodes)
	w.nextPoll = w.nodes
	best, limits := &w.roots[0], &w.limits
	w.result.Depth, w.result.SelDepth = w.depth, w.deepest
	w.result.Lines = make([]Line, w.lines)
	for i, r := range w.roots[:w.lines] {
		w.result.Lines[i] = w.public(&r)
	}
	if limits.Progress != nil {
		limits.Progress(w.snapshot())
	}
	moves, mated := Score(best.score).Mate()
	return limits.Depth > 0 && w.depth >= limits.Depth ||
		limits.SoftNodes > 0 && w.totalNodes() >= limits.SoftNodes ||
		mated && moves > 0 && moves <= limits.Mate ||
		w.pacer.enough(w)
}

func (j *job) public(r *rootMove) Line {
	if j.exact != nil && !isMate(r.score) {
		return Line{*j.exact, slices.Clone(r.moves)}
	}
	return Line{Score(r.score), slices.Clone(r.moves)}
}

func (w *worker) snapshot() Result {
	r := w.result
	r.Nodes, r.Time = w.totalNodes(), time.Since(w.began)
	return r
}

// conclude returns the last whole iteration, or the unfinished one if that has
// already preferred another move.
func (w *worker) conclude() Result {
	r, best := w.snapshot(), &w.roots[0]
	switch {
	case len(r.Lines) == 0:
		r.Lines = []Line{{Score(w.evaluate(&w.stack[0])), []chess.Move{best.moves[0]}}}
	case len(r.Lines) == 1 && best.moves[0] != r.Move():
		r.Lines = []Line{w.public(best)}
	}
	return r
}
