package engine

import "github.com/petak/petak/chess"

type stage uint8

// The order in which moves are tried. Most nodes are refuted by their first
// move, so each kind is generated only when its turn comes.
const (
	hashStage stage = iota
	findCaptures
	goodCaptures
	killerStage
	findQuiets
	quietStage
	badCaptures
)

// ranked is a move below its rank, so that the greatest number is the best move.
type ranked int32

func rank(m chess.Move, score int) ranked { return ranked(score<<16) | ranked(m) }

// picker hands out a node's legal moves, the most promising first.
type picker struct {
	stage      stage
	skipQuiets bool
	hashMove   chess.Move
	killer     chess.Move
	waiting    []ranked
	postponed  []chess.Move // captures that lose material

	rankedRoom    [chess.MaxMoves]ranked
	postponedRoom [chess.MaxMoves]chess.Move
}

func (k *picker) start(hashMove chess.Move, skipQuiets bool) {
	k.stage, k.hashMove, k.killer, k.skipQuiets = hashStage, hashMove, chess.NoMove, skipQuiets
	k.postponed = k.postponedRoom[:0]
}

// takeBest removes the best waiting move. Taking the maximum of rank and index
// together finds it without a branch to mispredict.
func (k *picker) takeBest() chess.Move {
	best, last := int64(-1<<63), len(k.waiting)-1
	for i, r := range k.waiting {
		best = max(best, int64(r)<<16|int64(i))
	}
	k.waiting[uint16(best)] = k.waiting[last]
	k.waiting = k.waiting[:last]
	return chess.Move(best >> 16)
}

// nextMove returns the node's next move, or NoMove when none is left.
func (w *worker) nextMove(n *node) chess.Move {
	k := &n.picker
	switch k.stage {
	case hashStage:
		k.stage++
		if m := k.hashMove; m != chess.NoMove && (!k.skipQuiets || !m.IsQuiet()) && n.pos.IsLegal(m) {
			return m
		}
		fallthrough
	case findCaptures:
		k.stage++
		w.rankCaptures(n)
		fallthrough
	case goodCaptures:
		for len(k.waiting) > 0 {
			m := k.takeBest()
			if !w.uses(Exchange) || exchangeAtLeast(&n.pos, m, -int(*w.captureSlot(n, m))/captureHistoryGrain) {
				return m
			}
			k.postponed = append(k.postponed, m)
		}
		k.stage++
		fallthrough
	case killerStage:
		k.stage++
		if m := n.killer; !k.skipQuiets && m != chess.NoMove && m != k.hashMove && n.pos.IsLegal(m) {
			k.killer = m
			return m
		}
		fallthrough
	case findQuiets:
		k.stage++
		if !k.skipQuiets {
			w.rankQuiets(n)
		}
		fallthrough
	case quietStage:
		if !k.skipQuiets && len(k.waiting) > 0 {
			return k.takeBest()
		}
		k.stage++
	}
	if len(k.postponed) == 0 {
		return chess.NoMove
	}
	m := k.postponed[0]
	k.postponed = k.postponed[1:]
	return m
}

func (w *worker) rankCaptures(n *node) {
	k := &n.picker
	waiting := k.rankedRoom[:0]
	for _, m := range n.pos.AppendCaptures(w.generated[:0]) {
		if m != k.hashMove {
			waiting = append(waiting, rank(m, gainOrder*gain(&n.pos, m)+int(*w.captureSlot(n, m))/2))
		}
	}
	k.waiting = waiting
}

func (w *worker) rankQuiets(n *node) {
	k := &n.picker
	waiting := k.rankedRoom[:0]
	checking, cheaper := checkingSquares(&n.pos), n.cheaperAttacks(n.pos.Turn())
	side, last, earlier, threats := &w.quiet[n.pos.Turn()], n.sequels[0], n.sequels[1], n.threats()
	for _, m := range n.pos.AppendQuiets(w.generated[:0]) {
		if m != k.hashMove && m != k.killer {
			from, to, l := m.From(), m.To(), landing(&n.pos, m)
			t := l >> 6 & 7
			score := int(*side.slot(m, threats)) + int(last[l]) + int(earlier[l])
			score += checkBonus * int(checking[t]&^threats>>to&1)
			score += escapeBonus[t] * (int(cheaper[t]>>from&1) - int(cheaper[t]>>to&1))
			waiting = append(waiting, rank(m, score>>1)) // halved to fit a rank
		}
	}
	k.waiting = waiting
}

// checkingSquares returns from where each type of piece would check the other king.
func checkingSquares(p *chess.Position) [8]chess.Bitboard {
	them := p.Turn().Other()
	king := p.King(them)
	slanting, straight := chess.BishopAttacks(king, p.Occupied()), chess.RookAttacks(king, p.Occupied())
	return [8]chess.Bitboard{
		chess.Pawn: chess.PawnAttacks(them, king), chess.Knight: chess.KnightAttacks(king),
		chess.Bishop: slanting, chess.Rook: straight, chess.Queen: slanting | straight,
	}
}
