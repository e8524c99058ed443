package chess

// Castling follows the rules of Chess960, of which standard chess is a case:
// wherever they start, king and rook end on the g- and f-files, or on the c-
// and d-files.

// CastlingRook returns the squares that the rook leaves and reaches in the
// legal castling move m.
func (p *Position) CastlingRook(m Move) (from, to Square) {
	king, short := m.From(), m&sortMask == castleShort
	_, to = castlingEnds(king, short)
	return (p.castling & wing(king, short)).First(), to
}

// wing returns the squares of the king's rank on its short side, towards the
// h-file, or on its long side.
func wing(king Square, short bool) Bitboard {
	if short {
		return rankOf(king) & (-king.Bitboard() << 1)
	}
	return rankOf(king) & (king.Bitboard() - 1)
}

// castlingEnds returns where the king and the rook stand after castling.
func castlingEnds(king Square, short bool) (kingTo, rookTo Square) {
	if short {
		return king&56 | G1, king&56 | F1
	}
	return king&56 | C1, king&56 | D1
}

func castlingMove(king, rook Square) Move {
	if rook > king {
		return newMove(king, G1.onRankOf(king), castleShort)
	}
	return newMove(king, C1.onRankOf(king), castleLong)
}

// castlingPaths returns the squares that must be empty for king and rook to
// castle, and those after its own on which the king must be safe.
func castlingPaths(king, rook Square) (empty, safe Bitboard) {
	kingTo, rookTo := castlingEnds(king, rook > king)
	safe = Between(king, kingTo) | kingTo.Bitboard()
	empty = safe | Between(rook, rookTo) | rookTo.Bitboard()
	return empty &^ (king.Bitboard() | rook.Bitboard()), safe
}

// castle returns the move that is castleShort or castleLong, or NoMove if that is not legal.
func (p *Position) castle(sort Move) Move {
	king := p.King(p.turn)
	if rook := p.rooksAbleToCastle() & wing(king, sort == castleShort); rook != 0 {
		return castlingMove(king, rook.First())
	}
	return NoMove
}

// rooksAbleToCastle returns those with which the side to move can castle now.
func (p *Position) rooksAbleToCastle() (rooks Bitboard) {
	if p.checkers != 0 {
		return 0
	}
	// A pinned rook, which Chess960 allows, is all that shields the king's new square.
	for b := p.castling & p.ByColour(p.turn) &^ p.pinned; b != 0; b &= b - 1 {
		king := p.King(p.turn)
		if Between(king, b.First())&p.Occupied() != 0 {
			continue // the usual hindrance, and quicker to find than the paths
		}
		empty, safe := castlingPaths(king, b.First())
		if empty&p.Occupied() == 0 && p.attackedAmong(safe, p.turn.Other(), p.Occupied()) == 0 {
			rooks |= b & -b
		}
	}
	return rooks
}
