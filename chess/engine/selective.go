package engine

import "github.com/petak/petak/chess"

// This file decides what the search skips, shortens and lengthens.

// pruneNode tries to settle a null-window node without searching its moves.
func (w *worker) pruneNode(n *node, estimate, beta, depth int) (score int, pruned bool) {
	if isProved(estimate) {
		return 0, false
	}
	if w.uses(ReverseFutility) {
		safe := n.improving && !n.endangered(n.pos.Turn())
		margin := max(reverseFutilityMargin*(depth-one(safe)), reverseFutilityLeast) + (abs(n.correction)-usualCorrection)/reverseFutilityDoubt
		if depth <= reverseFutilityDepth && estimate-margin >= beta {
			return (estimate + beta) / 2, true
		}
		// Razoring is the mirror image: so far below, only a capture can help.
		if depth <= razorDepth && estimate+razorMargin*depth < beta && abs(beta) < razorScore {
			visit := n.visit
			if score := w.quiesce(n, beta-1, beta); score < beta {
				return score, true
			}
			n.visit = visit
		}
	}
	// With only pawns left, having to move is often the whole trouble.
	if depth >= nullDepth && estimate >= beta && n.sinceNull > 0 && !n.verifying && hasPieces(&n.pos) && w.uses(NullMove) {
		return w.tryPass(n, beta, depth, nullReduction+depth/nullDepthShare+min((estimate-beta)/nullSurplus, nullMostSurplus))
	}
	return 0, false
}

// followsQuietly reports whether a node and its parent both have evaluations, with
// only a quiet move between them, so that the two can be compared.
func (n *node) followsQuietly() bool {
	return n.ply > 0 && n.move != chess.NoMove && n.move.IsQuiet() && n.excluded == chess.NoMove && n.eval != -infinite && n.parent.eval != -infinite
}

// reconsider returns the depth for a reduced move once its evaluation is known:
// more if the move has gained, and less if it has lost much.
func (n *node) reconsider(depth int) int {
	switch loss := n.eval + n.parent.eval; {
	case n.reduced >= regretPlies && loss < 0:
		return depth + 1
	case n.reduced >= 1 && depth >= 2 && loss > hopelessMargin:
		return depth - 1
	}
	return depth
}

// deserved returns the depth at which to confirm a reduced move that has beaten
// the best so far by some lead.
func deserved(depth, lead int) int {
	switch {
	case lead > deeperMargin+2*depth:
		return depth + 1
	case lead < depth:
		return depth - 1
	}
	return depth
}

// tryPass settles a node that fails high even after passing. A side in zugzwang
// would like to pass, so far from the horizon a real move must confirm it.
func (w *worker) tryPass(n *node, beta, depth, reduction int) (score int, pruned bool) {
	w.pass(n)
	if score = -w.search(n.child, -beta, 1-beta, depth-reduction, !n.expectCut); score < beta {
		return 0, false
	}
	if isProved(score) {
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
		r -= reductionCapture
	}
	r -= n.history * onePly / reductionHistory
	if n.eval != -infinite {
		r -= (abs(n.correction) - usualCorrection) * onePly / reductionDoubt
	}
	return r + reductionExpectCut*one(n.expectCut) + reductionWorsening*one(!n.improving) +
		reductionNullWindow*one(!n.principal) - reductionWasPrincipal*one(n.wasPrincipal) +
		reductionRefuted*one(n.child.cutoffs > manyCutoffs) + reductionHashCaptures*one(n.hashCaptures && m.IsQuiet())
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
	reduced := max(depth-1-reduction/onePly, 0)
	if !m.IsQuiet() {
		return n.picker.stage > goodCaptures && w.pruneLosingCapture(n, m, alpha, depth, reduced)
	}
	if !n.pos.InCheck() && w.uses(MovePruning) {
		futile := reduced <= futilityDepth && n.eval+futilityBase+futilityMargin*reduced <= alpha
		if (futile || depth <= historyDepth && n.history < -historyMargin*depth) && !n.pos.GivesCheck(m) {
			n.picker.skipQuiets = true
			return true
		}
	}
	return w.uses(Exchange) && !exchangeAtLeast(&n.pos, m, -quietExchangeMargin*reduced*reduced)
}

func (w *worker) pruneLosingCapture(n *node, m chess.Move, alpha, depth, reduced int) bool {
	hope := n.eval + captureFutilityBase + captureFutilityMargin*reduced + n.history/captureHistoryGrain
	if reduced <= captureFutilityDepth && hope <= alpha && !n.pos.InCheck() && w.uses(MovePruning) && !n.pos.GivesCheck(m) {
		return true
	}
	return !exchangeAtLeast(&n.pos, m, -captureExchangeMargin*depth)
}

// maybeSingular reports whether the table's move was good at nearly this depth.
func (w *worker) maybeSingular(n *node, known entry, depth int) bool {
	return depth >= singularDepth && n.ply > 0 && n.ply < 2*w.depth && known.bound()&lower != 0 &&
		known.depth() >= depth-singularSlack && known.move() != chess.NoMove && !isMate(known.score(n.ply)) && w.uses(Singular)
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
		return -singularShortening + one(n.principal), -infinite
	}
	return 0, -infinite
}
