package chess

// ParseMove reads a move in any of the usual notations:
//
//	SAN             e4  Nf3  exd6 e.p.  Rad1  e8=Q  O-O  ♘f3  Qh4#!
//	long algebraic  Ng1-f3  e7xd8=N
//	UCI             g1f3  e7e8q  e1g1  e1h1
//	as people type  nf3  E7 E5  g2-g4  0-0  e8Q  Ng1f3
//
// Marks of capture, check and quality are not held against the board. The error
// is a [*MoveError], which says why the move was refused.
func (p *Position) ParseMove(text string) (Move, error) { return p.ParseMoveBytes([]byte(text)) }

// ParseMoveBytes is [Position.ParseMove] for a reader's buffer. It does not keep
// the text, and allocates only for an error.
func (p *Position) ParseMoveBytes(text []byte) (Move, error) {
	if m := p.plainSAN(text); m != NoMove {
		return m, nil
	}
	w, ok := readMoveText(text)
	if !ok {
		return NoMove, invalidMove(string(text))
	}
	if w.orBishop && p.candidates(w) == 0 {
		if bishop := w.asBishop(); p.candidates(bishop) != 0 {
			w = bishop
		}
	}
	if m := p.resolve(w); m != NoMove {
		return m, nil
	}
	return NoMove, p.refuse(string(text), w)
}

// Play makes the move that the text names, in any notation that
// [Position.ParseMove] reads. After an error the position is as it was.
func (p *Position) Play(text string) error {
	m, err := p.ParseMove(text)
	if err == nil {
		p.Make(m)
	}
	return err
}

// candidates returns the mover's pieces that fit the text and could reach its
// destination, if their king did not matter.
func (p *Position) candidates(w moveText) (found Bitboard) {
	for b := p.named(w); b != 0; b &= b - 1 {
		if p.reach(b.First()).Has(w.to) {
			found |= b & -b
		}
	}
	return found
}

// named returns the mover's pieces that fit what the text says of the piece.
func (p *Position) named(w moveText) Bitboard { return p.Pieces(p.turn, w.piece) & w.from }

// legalOrigins returns the candidates that can legally move to the destination.
func (p *Position) legalOrigins(w moveText) (legal Bitboard) {
	for b := p.candidates(w); b != 0; b &= b - 1 {
		if p.keepsKingSafe(p.describe(b.First(), w.to, NoPieceType)) {
			legal |= b & -b
		}
	}
	return legal
}

// resolve returns the one legal move that fits the text, or NoMove.
func (p *Position) resolve(w moveText) Move {
	if sort := p.castlingMeant(w); sort != 0 {
		return p.castle(sort)
	}
	from := p.legalOrigins(w)
	if from == 0 || from.several() || !w.promotionFits(p.promotes(from.First(), w.to)) {
		return NoMove
	}
	return p.describe(from.First(), w.to, w.promoted)
}

// castlingMeant returns castleShort or castleLong if the text asks for that, and
// else 0. Given as two squares, castling takes the king onto its own rook, or
// further than a step to the square where it ends.
func (p *Position) castlingMeant(w moveText) Move {
	king := p.King(p.turn)
	if w.castling != 0 || w.from != king.Bitboard() || p.named(w) == 0 || w.promoted != NoPieceType {
		return w.castling
	}
	home := p.turn.homeRank()
	if !home.Has(king) || !home.Has(w.to) {
		return 0
	}
	leap := !KingAttacks(king).Has(w.to) && w.to != king
	switch onRook := (p.castling | p.Pieces(p.turn, Rook)&(fileA|fileH)&^KingAttacks(king)).Has(w.to); {
	case onRook && w.to > king, !onRook && leap && w.to.File() == G1.File():
		return castleShort
	case onRook, leap && w.to.File() == C1.File():
		return castleLong
	}
	return 0
}
