package engine

import (
	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/nnue"
	"github.com/petak/petak/internal/lib/prefetch"
)

// node is one ply of the line being searched. Positions are copied downwards,
// so no move is ever taken back.
type node struct {
	pos           chess.Position
	parent, child *node
	ply           int
	sinceNull     int          // plies since the last pass, across which nothing repeats
	move          chess.Move   // that led here
	landing       int          // of that move
	reduced       int          // plies by which the parent has shortened this visit
	cutoffs       int          // by this node and its siblings
	killer        chess.Move   // the quiet move that last refuted a sibling
	excluded      chess.Move   // left out while its singularity is tested
	verifying     bool         // a pass has failed high here, and a move must do so too
	sequels       [2]*replies  // to the last move and to the one before
	acc           *[2]nnue.Row // by colour
	survey        nnue.Survey
	correction    int // the part of eval that comes from earlier errors
	history       int // of the move being considered
	visit

	lineLength int
	tried      []chess.Move // moves that were searched without a cutoff
	triedRoom  [32]chess.Move
	picker     picker
	line       [maxPly + 1]chess.Move
}

// visit is what one call of the search has worked out about its node.
type visit struct {
	eval         int  // -infinite in check
	improving    bool // eval is above that of two plies ago
	principal    bool // the window is open, so the node may lie on the best line
	wasPrincipal bool // now or on an earlier visit
	expectCut    bool
	hashCaptures bool // the move in the table is a capture
}

func (n *node) enter(alpha, beta int, expectCut bool) {
	n.principal, n.expectCut, n.lineLength = beta-alpha > 1, expectCut, 0
}

// extendLine makes the node's best line m and then its child's.
func (n *node) extendLine(m chess.Move) {
	if n.principal {
		n.line[0] = m
		n.lineLength = 1 + copy(n.line[1:], n.child.line[:n.child.lineLength])
	}
}

// play sets up the child of n that m leads to.
func (w *worker) play(n *node, m chess.Move) {
	child := n.child
	child.pos = n.pos
	child.pos.Make(m)
	child.sinceNull = n.sinceNull + 1
	w.descend(n, m, landing(&n.pos, m))
}

// pass sets up the child of n in which the side to move has passed.
func (w *worker) pass(n *node) {
	child := n.child
	child.pos = n.pos
	child.pos.MakeNull()
	child.sinceNull = 0
	w.descend(n, chess.NoMove, 0)
}

func (w *worker) descend(n *node, m chess.Move, landing int) {
	child := n.child
	// The table is too large for the cache, so the bucket is asked for now, and
	// arrives while the node is observed.
	prefetch.Word(&w.table.bucket(child.pos.Hash())[0])
	child.move, child.landing, child.reduced = m, landing, 0
	w.observe(child)
	child.sequels = [2]*replies{&w.continuation[landing], n.sequels[0]}
	w.hashes[w.rootAt+child.ply] = child.pos.Hash()
	w.deepest = max(w.deepest, child.ply)
	if w.nodes++; w.nodes >= w.nextPoll {
		w.poll()
	}
}

// ended returns the score of a node at which the game or the search is over.
func (w *worker) ended(n *node) (score int, over bool) {
	switch {
	case n.pos.HalfmoveClock() >= 100 && !n.pos.IsCheckmate(), n.pos.InsufficientMaterial():
		return 0, true
	case w.repeats(n):
		return 0, true
	case n.ply >= maxPly:
		return w.evaluate(n), true
	}
	return 0, false
}

// repeats reports a position that stood twice before, or once since the root:
// the side that steered into it then can do so again.
func (w *worker) repeats(n *node) bool {
	at, seen := w.rootAt+n.ply, false
	for back := 4; back <= min(n.pos.HalfmoveClock(), n.sinceNull, at); back += 2 {
		if w.hashes[at-back] == n.pos.Hash() {
			if seen || back < n.ply {
				return true
			}
			seen = true
		}
	}
	return false
}

// probe returns what the table knows of a node, when all its moves count.
func (w *worker) probe(n *node) entry {
	if n.excluded != chess.NoMove || !w.uses(HashTable) {
		return 0
	}
	return w.table.probe(n.pos.Hash())
}

// appraise evaluates a node, and returns the best estimate of its score: the
// table's, where that bounds the evaluation.
func (w *worker) appraise(n *node, known entry) int {
	if n.pos.InCheck() {
		n.eval, n.improving = -infinite, false
		return n.eval
	}
	if n.excluded == chess.NoMove {
		n.eval = w.evaluate(n)
		n.improving = n.ply < 2 || n.eval > n.earlierEval()
	}
	if score := known.score(n.ply); known.proves(score, n.eval) && !isMate(score) {
		return score
	}
	return n.eval
}

// earlierEval returns the mover's evaluation a move ago, or two if it was then in check.
func (n *node) earlierEval() int {
	earlier := n.parent.parent
	if earlier.eval == -infinite && n.ply >= 4 {
		earlier = earlier.parent.parent
	}
	return earlier.eval
}
