package engine

import "github.com/petak/petak/chess"

// quiesce follows captures and escapes from check until the position is quiet
// enough for its evaluation to be believed.
func (w *worker) quiesce(n *node, alpha, beta int) int {
	n.enter(alpha, beta, false)
	if score, over := w.ended(n); over {
		return score
	}
	known := w.probe(n)
	if score := known.score(n.ply); !n.principal && known.proves(score, beta) {
		return score
	}

	// The side to move need not capture, so its evaluation is a floor.
	best, inCheck := n.ply-mate, n.pos.InCheck()
	if estimate := w.appraise(n, known); !inCheck {
		if best = estimate; best >= beta || !w.uses(Quiescence) {
			return tempered(best, beta, 1)
		}
		alpha = max(alpha, best)
	}

	bestMove, kind, count := chess.NoMove, upper, 0
	n.picker.start(known.move(), !inCheck)
	for m := w.nextMove(n); m != chess.NoMove; m = w.nextMove(n) {
		choosy := best > -decisive && w.uses(Quiescence)
		if choosy && n.picker.stage > goodCaptures {
			break // not mated, and only quiet moves and losing captures are left
		}
		if w.handicap != nil && w.overlooks(&n.pos, m, n.move, n.ply) {
			continue
		}
		count++
		if count > quiescenceMoves && choosy && m.To() != n.move.To() && !n.pos.GivesCheck(m) {
			continue
		}
		if hope := n.eval + quiescenceMargin; !inCheck && hope <= alpha && w.uses(Exchange) && !exchangeAtLeast(&n.pos, m, 1) {
			best = max(best, hope)
			continue
		}
		w.play(n, m)
		score := -w.quiesce(n.child, -beta, -alpha)
		if w.stopped {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			n.extendLine(m)
			if score >= beta {
				kind = lower
				break
			}
		}
	}
	w.table.store(n.pos.Hash(), bestMove, shiftMate(best, n.ply), 0, kind, known.principal())
	return best
}
