package engine

import (
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/nnue"
)

// remembered is how many positions before the root can matter to a repetition.
const remembered = 100

// worker is one thread of a search. Workers share only the table and the job:
// they search the same tree, and drift apart by what each finds in the table
// (lazy SMP).
type worker struct {
	*job
	table   *table
	network *nnue.Network // nil for the classical evaluation
	without Steps
	leads   bool // this worker watches the limits and reports

	nodes    int64
	nextPoll int64
	counted  atomic.Int64 // nodes, as other threads may read it
	stopped  bool
	depth    int // of the iteration under way
	deepest  int // ply reached in it

	roots  []rootMove // best first
	line   int        // roots before this one are settled in this iteration
	rootAt int        // the root's index in hashes
	hashes [remembered + maxPly + 2]uint64

	accumulators *[maxPly + 2][2]nnue.Row // apart, to be aligned with cache lines
	generated    [chess.MaxMoves]chess.Move
	stack        [maxPly + 2]node
	reductions   reductionTable
	histories
}

// rootMove is a move of the root with the line that it starts.
type rootMove struct {
	moves    []chess.Move
	score    int // -infinite when only known to be worse than another
	previous int // score before this iteration
	nodes    int64
}

func newWorker(t *table, options Options) *worker {
	w := &worker{table: t, without: options.Without, network: options.weights()}
	w.accumulators = new([maxPly + 2][2]nnue.Row)
	w.reductions.fill()
	for i := range w.stack {
		n := &w.stack[i]
		n.ply, n.parent, n.child = i, &w.stack[max(i-1, 0)], &w.stack[min(i+1, maxPly+1)]
	}
	return w
}

func (w *worker) uses(step Steps) bool { return w.without&step == 0 }

// prepare readies the worker for a job.
func (w *worker) prepare(j *job) {
	w.job, w.nodes, w.nextPoll, w.stopped = j, 0, 0, false
	w.counted.Store(0)
	w.rootAt = copy(w.hashes[:], j.past)
	w.hashes[w.rootAt] = j.root.Hash()

	root := &w.stack[0]
	root.pos, root.sinceNull, root.killer = j.root, remembered, chess.NoMove
	w.observe(root)
	root.sequels = [2]*replies{&w.continuation[0], &w.continuation[0]}

	w.roots = slices.Grow(w.roots[:0], len(j.choices))[:len(j.choices)]
	hashMove := w.probe(root).move()
	for i, m := range j.choices {
		w.roots[i] = rootMove{moves: append(w.roots[i].moves[:0], m), score: -infinite}
		if m == hashMove {
			w.roots[0], w.roots[i] = w.roots[i], w.roots[0]
		}
	}
}

// deepen searches one ply deeper each time, until a limit stops it.
func (w *worker) deepen() {
	for w.depth = 1; w.depth < maxPly; w.depth++ {
		w.deepest = 0
		for i := range w.roots {
			w.roots[i].previous = w.roots[i].score
		}
		for w.line = 0; w.line < w.lines && !w.stopped; w.line++ {
			w.aspire()
			if !w.stopped {
				sortRoots(w.roots[:w.line+1])
			}
		}
		if w.stopped || w.leads && w.finishIteration() {
			break
		}
	}
	w.counted.Store(w.nodes)
}

// aspire finds the best of the unsettled root moves. It guesses that the score
// is near the last one, and widens the window while the guess proves wrong.
func (w *worker) aspire() {
	alpha, beta, width, depth := -infinite, infinite, aspirationWindow, w.depth
	if last := w.roots[w.line].previous; depth >= aspirationDepth && !isMate(last) && w.uses(Windows) {
		width += abs(last) / aspirationShare
		alpha, beta = max(last-width, -infinite), min(last+width, infinite)
	}
	for {
		score := w.search(&w.stack[0], alpha, beta, depth, false)
		sortRoots(w.roots[w.line:])
		switch {
		case w.stopped:
			return
		case score <= alpha:
			alpha, beta, depth = max(score-width, -infinite), (alpha+beta)/2, w.depth
		case score >= beta:
			// A move that fails high is probably best: confirm it cheaply.
			beta, depth = min(score+width, infinite), max(depth-one(!isMate(score)), w.depth-aspirationSlack, 1)
		default:
			return
		}
		width += width / aspirationGrowth
	}
}

func sortRoots(roots []rootMove) {
	slices.SortStableFunc(roots, func(a, b rootMove) int { return cmp.Compare(b.score, a.score) })
}

// rootIndex returns where m stands among the unsettled root moves, or -1.
func (w *worker) rootIndex(m chess.Move) int {
	for i := w.line; i < len(w.roots); i++ {
		if w.roots[i].moves[0] == m {
			return i
		}
	}
	return -1
}

// noteRootMove records the search of a root move, which is the best so far or not.
func (w *worker) noteRootMove(m chess.Move, score int, nodes int64, best bool) {
	r := &w.roots[w.rootIndex(m)]
	r.nodes += nodes
	r.score = -infinite
	if best {
		// Scores left from an earlier search must not outrank this one if the
		// search stops now.
		for i := w.line; i < len(w.roots); i++ {
			w.roots[i].score = -infinite
		}
		child := &w.stack[1]
		r.score, r.moves = score, append(r.moves[:1], child.line[:child.lineLength]...)
	}
}
