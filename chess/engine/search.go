package engine

import "github.com/petak/petak/chess"

// search returns the score of node n, looking depth plies ahead. The score is
// exact between alpha and beta, and a bound outside them. expectCut says that
// the parent expects this node to fail high. Once the worker has been stopped,
// the score means nothing.
func (w *worker) search(n *node, alpha, beta, depth int, expectCut bool) int {
	// 1. At the horizon, only captures go on.
	if depth <= 0 {
		return w.quiesce(n, alpha, beta)
	}
	n.enter(alpha, beta, expectCut)
	root := n.ply == 0

	// 2. Draws by rule, mates that cannot beat one already found, and endgame tables.
	if !root {
		if score, over := w.ended(n); over {
			return score
		}
		alpha, beta = max(alpha, n.ply-mate), min(beta, mate-n.ply-1)
		if alpha >= beta {
			return alpha
		}
		if w.tableMen > 0 {
			if score, settled := w.probeTables(n, alpha, beta); settled {
				return score
			}
		}
	}

	// 3. The table may hold the answer. Near the fifty-move limit it cannot be
	// trusted, because it does not know the count.
	known := w.probe(n)
	if score := known.score(n.ply); !n.principal && known.depth() >= depth && known.proves(score, beta) &&
		n.pos.HalfmoveClock() < trustedPlies {
		return score
	}
	n.wasPrincipal, n.hashCaptures = n.principal || known.principal(), !known.move().IsQuiet()

	// 4. The evaluation, and what it says of the move that led here.
	estimate := w.appraise(n, known)
	if n.followsQuietly() {
		w.learnFromEvaluation(n)
		depth = n.reconsider(depth)
	}

	// 5. Some nodes are too good or too bad to be worth their moves.
	if !n.principal && !n.pos.InCheck() && n.excluded == chess.NoMove && !isMate(beta) {
		if score, pruned := w.pruneNode(n, estimate, beta, depth); pruned {
			return score
		}
	}

	// 6. Is the table's move the only good one?
	extension := 0
	if w.maybeSingular(n, known, depth) {
		var floor int
		if extension, floor = w.testSingular(n, known, beta, depth); floor >= beta {
			return floor
		}
	}

	// 7. The moves.
	hashMove := known.move()
	if root {
		hashMove = w.roots[w.line].moves[0]
	}
	score, move := w.searchMoves(n, alpha, beta, depth, hashMove, extension)
	if w.stopped || n.excluded != chess.NoMove || root && w.line > 0 {
		return score
	}

	// 8. Remember the answer, and how far off the evaluation was.
	kind := boundOf(score, alpha, beta)
	if kind == upper && !root {
		w.learnRefutation(n, score, depth)
	}
	if !root {
		score = tempered(score, beta, depth)
	}
	w.table.store(n.pos.Hash(), move, shiftMate(score, n.ply), depth, kind, n.wasPrincipal)
	w.learnError(n, move, score, depth, kind)
	return score
}

// tempered draws a score above beta towards it, the more the shallower the search
// behind it, since the first move that is good enough ends a search.
func tempered(score, beta, depth int) int {
	if score <= beta || isProved(score) || isProved(beta) {
		return score
	}
	return (score*depth + beta) / (depth + 1)
}

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return lower
	case score <= alpha:
		return upper
	}
	return exact
}

// searchMoves tries the moves of a node. It returns the best score, and the best
// move if one beat alpha. The move from the table is searched deeper by extension.
func (w *worker) searchMoves(n *node, alpha, beta, depth int, hashMove chess.Move, extension int) (int, chess.Move) {
	best, bestMove, count := -infinite, chess.NoMove, 0
	n.tried = n.triedRoom[:0]
	n.child.killer, n.child.cutoffs = chess.NoMove, 0
	n.picker.start(hashMove, false)
	for m := w.nextMove(n); m != chess.NoMove; m = w.nextMove(n) {
		if m == n.excluded || n.ply == 0 && w.rootIndex(m) < 0 {
			continue
		}
		if w.handicap != nil && n.ply > 0 && w.overlooks(&n.pos, m, n.move, n.ply) {
			continue
		}
		count++
		reduction := w.reduction(n, m, depth, count)
		if n.ply > 0 && best > -decisive && w.pruneMove(n, m, alpha, depth, reduction, count) {
			continue
		}

		before, childDepth := w.nodes, depth-1
		if m == hashMove {
			childDepth += extension
		}
		w.play(n, m)
		score := w.searchChild(n, alpha, beta, best, childDepth, reduction, count)
		if w.stopped {
			return 0, chess.NoMove
		}
		if n.ply == 0 {
			w.noteRootMove(m, score, w.nodes-before, count == 1 || score > alpha)
		}

		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			n.extendLine(m)
			if score >= beta {
				n.cutoffs++
				w.learnCutoff(n, m, depth+one(score > beta+surpriseMargin))
				break
			}
		}
		if len(n.tried) < cap(n.tried) {
			n.tried = append(n.tried, m)
		}
	}
	switch {
	case count > 0:
		return best, bestMove
	case n.excluded != chess.NoMove:
		return alpha, chess.NoMove
	case n.pos.InCheck():
		return n.ply - mate, chess.NoMove
	case w.handicap != nil && n.pos.HasMoves():
		return n.eval, chess.NoMove
	}
	return 0, chess.NoMove
}

// searchChild scores the move just played, the count-th of node n. The first is
// presumed best. Each other must pass up to three searches, each dearer than the
// last, and is dropped at the first that fails to beat alpha.
func (w *worker) searchChild(n *node, alpha, beta, best, depth, reduction, count int) int {
	child := n.child
	if count == 1 {
		return -w.search(child, -beta, -alpha, depth, !n.principal && !n.expectCut)
	}
	narrow := alpha + 1 // a null window only asks whether the move beats alpha
	if !w.uses(Windows) {
		narrow = beta
	}

	// 1. A null window and less depth, for a late move.
	score, searched := 0, -infinite
	if late := count > 1+one(n.ply == 0); late && depth >= 1 && w.uses(Reductions) {
		searched = clamp(depth-reduction/onePly+one(child.pos.InCheck()), 1, depth)
		child.reduced = depth - searched
		score = -w.search(child, -narrow, -alpha, searched, true)
		if child.reduced = 0; score <= alpha {
			return score
		}
		if searched < depth && n.ply > 0 {
			depth = deserved(depth, score-best)
		}
	}

	// 2. A null window and the whole depth, unless that was the first search.
	if searched < depth {
		score = -w.search(child, -narrow, -alpha, depth, !n.expectCut)
	}
	if score <= alpha || narrow == beta {
		return score
	}

	// 3. The whole window, for the exact score of a new best move.
	return -w.search(child, -beta, -alpha, depth, false)
}
