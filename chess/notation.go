package chess

// SAN returns the legal move m in Standard Algebraic Notation, such as "Nbd7",
// "exd8=Q+" or "O-O". NoMove is "--".
func (p *Position) SAN(m Move) string {
	var buffer [8]byte
	return string(p.AppendSAN(buffer[:0], m))
}

// AppendSAN appends [Position.SAN] to dst.
func (p *Position) AppendSAN(dst []byte, m Move) []byte { return p.appendAlgebraic(dst, m, false) }

// LongAlgebraic returns the legal move m with both of its squares, such as
// "Nb8-d7", "e7xd8=Q+" or "O-O".
func (p *Position) LongAlgebraic(m Move) string {
	var buffer [8]byte
	return string(p.appendAlgebraic(buffer[:0], m, true))
}

// UCI returns the legal move m as engines exchange it. That is [Move.String],
// except that in Chess960 the king castles onto its rook: "e1h1".
func (p *Position) UCI(m Move) string {
	if p.chess960 && m.IsCastling() {
		rook, _ := p.CastlingRook(m)
		m = newMove(m.From(), rook, 0)
	}
	return m.String()
}

func (p *Position) appendAlgebraic(dst []byte, m Move, long bool) []byte {
	switch {
	case m == NoMove:
		return append(dst, "--"...)
	case m&sortMask == castleShort:
		dst = append(dst, "O-O"...)
	case m&sortMask == castleLong:
		dst = append(dst, "O-O-O"...)
	default:
		dst = m.To().appendTo(p.appendOrigin(dst, m, long))
		if t := m.Promotion(); t != NoPieceType {
			dst = append(dst, '=', pieceLetters[t])
		}
	}
	if !p.GivesCheck(m) {
		return dst
	}
	if next := p.After(m); next.HasMoves() {
		return append(dst, '+')
	}
	return append(dst, '#')
}

// appendOrigin appends all that stands before the destination.
func (p *Position) appendOrigin(dst []byte, m Move, long bool) []byte {
	from := m.From()
	t := p.board[from].Type()
	if t != Pawn {
		dst = append(dst, pieceLetters[t])
	}
	file, rank := long || t == Pawn && m.IsCapture(), long
	if !long && t != Pawn {
		if rivals := p.rivals(m); rivals != 0 {
			rank = rivals&fileOf(from) != 0
			file = !rank || rivals&rankOf(from) != 0
		}
	}
	if file {
		dst = append(dst, from.fileLetter())
	}
	if rank {
		dst = append(dst, from.rankDigit())
	}
	if m.IsCapture() {
		return append(dst, 'x')
	}
	if long {
		return append(dst, '-')
	}
	return dst
}

// rivals returns the other pieces of the same type that can legally move where
// m does. The piece is not a pawn.
func (p *Position) rivals(m Move) Bitboard {
	piece, to := p.board[m.From()], m.To()
	rivals := Attacks(piece, to, p.Occupied()) & p.Pieces(p.turn, piece.Type()) &^ m.From().Bitboard()
	for b := rivals & p.pinned; b != 0; b &= b - 1 {
		if !p.leash(b.First()).Has(to) {
			rivals ^= b & -b
		}
	}
	return rivals
}
