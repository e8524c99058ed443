package engine

import "github.com/petak/petak/chess"

// gain returns the material that a move wins before any reply.
func gain(p *chess.Position, m chess.Move) int {
	won := exchangeValue[p.Captured(m).Type()]
	if t := m.Promotion(); t != chess.NoPieceType {
		won += exchangeValue[t&7] - exchangeValue[chess.Pawn]
	}
	return won
}

// exchangeAtLeast reports whether a move wins at least threshold once both sides
// have recaptured on its square, cheapest piece first, for as long as that pays.
// It takes no notice of pins.
func exchangeAtLeast(p *chess.Position, m chess.Move, threshold int) bool {
	if m.IsCastling() {
		return threshold <= 0
	}
	to, standing := m.To(), m.Promotion()
	if standing == chess.NoPieceType {
		standing = p.PieceAt(m.From()).Type()
	}
	// balance is how far the side that captured last stays ahead if its piece is taken.
	balance := gain(p, m) - threshold
	if balance < 0 {
		return false
	}
	if balance -= exchangeValue[standing&7]; balance >= 0 {
		return true
	}
	occupied := p.Occupied() &^ m.From().Bitboard() &^ m.CaptureSquare().Bitboard()
	attackers := p.Attackers(to, occupied)
	queens := p.ByType(chess.Queen)
	side := p.Turn().Other()
	for {
		attackers &= occupied
		own := attackers & p.ByColour(side)
		if own == 0 {
			break
		}
		t := chess.Pawn
		for own&p.ByType(t) == 0 {
			t++
		}
		if t == chess.King && attackers != own {
			break
		}
		side = side.Other()
		if balance = -balance - 1 - exchangeValue[t&7]; balance >= 0 {
			break
		}
		own &= p.ByType(t)
		occupied ^= own & -own
		if t != chess.Knight && t != chess.Rook {
			attackers |= chess.BishopAttacks(to, occupied) & (p.ByType(chess.Bishop) | queens)
		}
		if t >= chess.Rook {
			attackers |= chess.RookAttacks(to, occupied) & (p.ByType(chess.Rook) | queens)
		}
	}
	return side != p.Turn()
}
