package engine

import "github.com/petak/petak/chess"

// This file decides what the search skips, shortens and lengthens.

// pruneNode tries to settle a null-window node without searching its moves.
func (w *worker) pruneNode(n *node, estimate, beta, depth int) (score int, pruned bool) {
	if isMate(estimate) {
		return 0, false
	}
	if w.uses(ReverseFutility) {
		if depth <= reverseFutilityDepth && estimate-max(reverseFutilityMargin*(depth-one(n.improving)), reverseFutilityMargin/4) >= beta {
			return (estimate + beta) / 2, true
		}
		// Razoring is the mirror image: so far below, only a capture can help.
		if depth <= razorDepth && estimate+razorMargin*depth < beta && abs(beta) < 1500 {
			visit := n.visit
			if score := w.quiesce(n, beta-1, beta); score < beta {
				return score, true
			}
			n.visit = visit
		}
	}
	// With only pawns left, having to move is often the whole trouble.
	if depth >= nullDepth && estimate >= beta && n.sinceNull > 0 && !n.verifying && hasPieces(&n.pos) && w.uses(NullMove) {
		return w.tryPass(n, beta, depth, nullReduction+depth/3+min((estimate-beta)/nullSurplus, 3))
	}
	return 0, false
}

// tryPass settles a node that fails high even after passing. A side in zugzwang
// would like to pass, so far from the horizon a real move must confirm it.
func (w *worker) tryPass(n *node, beta, depth, reduction int) (score int, pruned bool) {
	w.pass(n)
	if score = -w.search(n.child, -beta, 1-beta, depth-reduction, !n.expectCut); score < beta {
		return 0, false
	}
	if isMate(score) {
		score = beta
	}
	if depth < nullVerifyDepth {
		return score, true
	}
	visit := n.visit
	n.verifying = true
	confirmed := w.search(n, beta-1, beta, depth/2, false) >= beta
	n.visit, n.verifying = visit, false
	return score, confirmed
}

func hasPieces(p *chess.Position) bool {
	return p.ByColour(p.Turn())&^(p.ByType(chess.Pawn)|p.ByType(chess.King)) != 0
}

// reduction returns how much less deeply the count-th move deserves to be
// searched, in units of onePly.
func (w *worker) reduction(n *node, m chess.Move, depth, count int) int {
	r := int(w.reductions[min(depth, 63)&63][min(count, 63)&63])
	if m.IsQuiet() {
		n.history = w.quietHistory(n, m)
	} else {
		n.history = int(*w.captureSlot(n, m))
		r -= onePly
	}
	r -= n.history * onePly / reductionHistory
	return r + onePly*(3*one(n.expectCut)+one(!n.improving)+one(!n.principal)-2*one(n.wasPrincipal))/2
}

// pruneMove reports whether a move is too unpromising to search at all. It
// follows [worker.reduction], which looked up the move's history.
func (w *worker) pruneMove(n *node, m chess.Move, alpha, depth, reduction, count int) bool {
	if !hasPieces(&n.pos) {
		return false
	}
	if count >= (lateMoveBase+depth*depth)>>one(!n.improving) && w.uses(MovePruning) {
		n.picker.skipQuiets = true
	}
	if !m.IsQuiet() {
		return n.picker.stage > goodCaptures && !exchangeAtLeast(&n.pos, m, -captureExchangeMargin*depth)
	}
	reduced := max(depth-1-reduction/onePly, 0)
	if !n.pos.InCheck() && w.uses(MovePruning) {
		futile := reduced <= futilityDepth && n.eval+futilityBase+futilityMargin*reduced <= alpha
		if (futile || depth <= historyDepth && n.history < -historyMargin*depth) && !n.pos.GivesCheck(m) {
			n.picker.skipQuiets = true
			return true
		}
	}
	return w.uses(Exchange) && !exchangeAtLeast(&n.pos, m, -quietExchangeMargin*reduced*reduced)
}

// maybeSingular reports whether the table's move was good at nearly this depth.
func (w *worker) maybeSingular(n *node, known entry, depth int) bool {
	return depth >= singularDepth && n.ply > 0 && n.ply < 2*w.depth && known.bound()&lower != 0 &&
		known.depth() >= depth-3 && known.move() != chess.NoMove && !isMate(known.score(n.ply)) && w.uses(Singular)
}

// testSingular searches a node shallowly without the table's move. If all else
// falls short, that move is extended. If another move beats beta as well, the
// node is as good as refuted, and floor says so.
func (w *worker) testSingular(n *node, known entry, beta, depth int) (extension, floor int) {
	target := known.score(n.ply) - singularMargin*depth/16
	visit := n.visit
	n.excluded = known.move()
	score := w.search(n, target-1, target, (depth-1)/2, n.expectCut)
	n.visit, n.excluded, n.lineLength = visit, chess.NoMove, 0
	switch {
	case score < target:
		return 1 + one(!n.principal && score < target-doubleMargin), -infinite
	case score >= beta && !n.principal && !isMate(score):
		return 0, score
	case known.score(n.ply) >= beta || n.expectCut:
		return -2 + one(n.principal), -infinite
	}
	return 0, -infinite
}
