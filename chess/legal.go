package chess

// IsLegal reports whether m is one of the position's moves, without generating
// them. Any 16 bits may be tested, such as a move from a hash table.
func (p *Position) IsLegal(m Move) bool {
	from, to := m.From(), m.To()
	if p.ByColour(p.turn)&from.Bitboard() == 0 {
		return false
	}
	if m.IsCastling() {
		return m == p.castle(m&sortMask)
	}
	promoted := m.Promotion()
	return m == p.describe(from, to, promoted) && p.promotes(from, to) == (promoted != NoPieceType) &&
		p.reach(from)&to.Bitboard() != 0 && p.keepsKingSafe(m)
}

// describe returns the move between two squares, marked with its sort.
func (p *Position) describe(from, to Square, promoted PieceType) Move {
	m := newMove(from, to, 0)
	if p.board[to&63] != NoPiece {
		m |= capture
	} else if to == p.passed && to != 0 && p.board[from&63].Type() == Pawn {
		m |= enPassant
	}
	if promoted != NoPieceType {
		m |= promotionTo(promoted)
	}
	return m
}

func (p *Position) promotes(from, to Square) bool {
	return to.Bitboard()&endRanks != 0 && p.board[from&63].Type() == Pawn
}

// reach returns where the mover's piece on from could go if its king did not
// matter, castling aside.
func (p *Position) reach(from Square) Bitboard {
	piece, occupied := p.board[from&63], p.Occupied()
	if piece.Type() != Pawn {
		return Attacks(piece, from, occupied) &^ p.ByColour(p.turn)
	}
	step := p.turn.forward()
	ahead := from.Bitboard().shift(step) &^ occupied
	ahead |= (ahead & p.turn.homeRank().shift(2*step)).shift(step) &^ occupied
	return ahead | PawnAttacks(p.turn, from)&(p.ByColour(p.turn.Other())|p.passedSet())
}

// passedSet returns the en-passant square as a set, which may be empty.
func (p *Position) passedSet() Bitboard { return p.passed.Bitboard() &^ 1 }

// keepsKingSafe reports whether a move within its piece's reach is legal.
func (p *Position) keepsKingSafe(m Move) bool {
	from, to, king := m.From(), m.To(), p.King(p.turn)
	switch {
	case from == king:
		return !p.threatened(to, p.Occupied()^king.Bitboard())
	case m.IsEnPassant():
		return p.passers(to)&from.Bitboard() != 0
	}
	return p.evasions()&p.leash(from)&to.Bitboard() != 0
}
