package engine

import "github.com/petak/petak/chess"

// A landing is a piece and the square that it reaches, as one index.
const landings = 16 * 64

func landing(p *chess.Position, m chess.Move) int {
	return (int(p.PieceAt(m.From()))<<6 | int(m.To())) & (landings - 1)
}

// replies scores each landing as the sequel to one earlier move.
type replies [landings]int16

// quietHistory scores a move by its squares, and by which of the two are attacked.
type quietHistory [64 * 64][4]int16

func (h *quietHistory) slot(m chess.Move, threats chess.Bitboard) *int16 {
	return &h[int(m.From())<<6|int(m.To())][threats>>m.From()&1<<1|threats>>m.To()&1]
}

// histories is what a worker has learnt in this game about which moves refute
// others and where the evaluation errs.
type histories struct {
	quiet        [2]quietHistory    // by side
	capture      [landings][8]int16 // by landing and victim
	continuation [landings]replies
	// The evaluation's error, by side to move, for positions that share their
	// pawns, White's other pieces, Black's, or the last two moves.
	correction [4][correctionSlots][2]int16
}

const (
	correctionBits  = 14
	correctionSlots = 1 << correctionBits
)

// nudge moves a score by bonus, the less the nearer it is to ±limit already.
func nudge(score *int16, bonus, limit int) {
	*score += int16(bonus - int(*score)*abs(bonus)/limit)
}

func (w *worker) quietSlot(n *node, m chess.Move) *int16 {
	return w.quiet[n.pos.Turn()].slot(m, n.threats())
}

func (w *worker) captureSlot(n *node, m chess.Move) *int16 {
	return &w.capture[landing(&n.pos, m)][n.pos.PieceAt(m.To()).Type()]
}

func (w *worker) quietHistory(n *node, m chess.Move) int {
	l := landing(&n.pos, m)
	return int(*w.quietSlot(n, m)) + int(n.sequels[0][l]) + int(n.sequels[1][l])
}

// learnCutoff rewards the move that refuted a node and penalises those tried before it.
func (w *worker) learnCutoff(n *node, best chess.Move, depth int) {
	if !w.uses(History) {
		return
	}
	bonus := historyBonus(depth)
	if best.IsQuiet() {
		n.killer = best
		w.nudgeQuiet(n, best, bonus)
	} else {
		nudge(w.captureSlot(n, best), bonus, historyLimit)
	}
	for _, m := range n.tried {
		if !m.IsQuiet() {
			nudge(w.captureSlot(n, m), -bonus, historyLimit)
		} else if best.IsQuiet() {
			w.nudgeQuiet(n, m, -bonus)
		}
	}
}

func historyBonus(depth int) int { return min(historyPerPly*depth-historyOffset, historyMaxBonus) }

// learnRefutation rewards a quiet move to which node n has found no answer, the
// more if that was a surprise.
func (w *worker) learnRefutation(n *node, score, depth int) {
	if n.move == chess.NoMove || !n.move.IsQuiet() || !w.uses(History) {
		return
	}
	surprises := one(n.expectCut || n.principal) + one(score < n.eval-surpriseMargin) +
		one(n.parent.eval != -infinite && -score > n.parent.eval+surpriseMargin)
	w.nudgeQuiet(n.parent, n.move, historyBonus(depth)*surprises/3)
}

// learnFromEvaluation scores the move that led to n by how the evaluation changed.
func (w *worker) learnFromEvaluation(n *node) {
	if w.uses(History) {
		gained := -n.eval - n.parent.eval + tempoMargin
		nudge(w.quietSlot(n.parent, n.move), clamp(gainWeight*gained, -gainMaxBonus, gainMaxBonus), historyLimit)
	}
}

func (w *worker) nudgeQuiet(n *node, m chess.Move, bonus int) {
	nudge(w.quietSlot(n, m), bonus, historyLimit)
	if w.uses(Continuation) {
		l := landing(&n.pos, m)
		nudge(&n.sequels[0][l], bonus, historyLimit)
		nudge(&n.sequels[1][l], bonus, historyLimit)
	}
}

// correctionSlot hashes a set of squares by multiplying with 2^64 over the golden ratio.
func correctionSlot(b chess.Bitboard) uint64 {
	return uint64(b^b>>31) * 0x9E3779B97F4A7C15 >> (64 - correctionBits)
}

func (w *worker) corrections(n *node) (pawns, white, black, moves *int16) {
	p := &n.pos
	all, us := p.ByType(chess.Pawn), p.Turn()
	return &w.correction[0][correctionSlot(all+3*(all&p.ByColour(chess.White)))][us],
		&w.correction[1][correctionSlot(p.ByColour(chess.White)&^all)][us],
		&w.correction[2][correctionSlot(p.ByColour(chess.Black)&^all)][us],
		&w.correction[3][correctionSlot(chess.Bitboard(n.landing*landings+n.parent.landing))][us]
}

// correctionFor returns by how much searches of similar positions beat their evaluation.
func (w *worker) correctionFor(n *node) int {
	pawns, white, black, moves := w.corrections(n)
	return (int(*pawns) + int(*white) + int(*black) + int(*moves)) / correctionGrain
}

// learnError records how a node's search differed from its evaluation, unless a
// capture explains the difference or the score is a bound that says nothing of it.
func (w *worker) learnError(n *node, best chess.Move, score, depth int, kind bound) {
	if n.pos.InCheck() || !best.IsQuiet() || !w.uses(Correction) ||
		kind == lower && score <= n.eval || kind == upper && score >= n.eval {
		return
	}
	bonus := clamp((score-n.eval)*depth/correctionDepth, -correctionMaxBonus, correctionMaxBonus)
	pawns, white, black, moves := w.corrections(n)
	nudge(moves, bonus, correctionLimit)
	nudge(pawns, bonus, correctionLimit)
	nudge(white, bonus, correctionLimit)
	nudge(black, bonus, correctionLimit)
}
