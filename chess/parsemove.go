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
	w, ok := readWritten(text)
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

// sanPieces maps SAN's letters to the types of piece.
var sanPieces = [256]PieceType{'N': Knight, 'B': Bishop, 'R': Rook, 'Q': Queen, 'K': King}

// plainSAN is the short way through the forms that make up most of a PGN file:
// e4, exd5, Nf3 and Nxf3, with or without a +. It looks back from the
// destination for the piece. On anything else, and on any doubt, it returns
// NoMove and leaves the verdict to the general reader.
func (p *Position) plainSAN(text []byte) Move {
	n := len(text)
	if n > 2 && text[n-1] == '+' {
		n--
	}
	if n < 2 || n > 4 || n == 4 && text[1] != 'x' {
		return NoMove
	}
	file, rank := text[n-2]-'a', text[n-1]-'1'
	if file|rank > 7 {
		return NoMove
	}
	to := Square(rank<<3|file) & 63
	target, own, occupied := to.Bitboard(), p.ByColour(p.turn), p.Occupied()
	var from Bitboard
	switch t := sanPieces[text[0]]; {
	case n == 2:
		from = p.pushers(to) &^ endRanks.shift(-p.turn.forward())
	case t != NoPieceType:
		from = Attacks(Piece(t), to, occupied) & p.types[t&7] & own
	case n == 4 && text[0]-'a' < 8 && target&occupied&^endRanks != 0:
		from = PawnAttacks(p.turn.Other(), to) & p.types[Pawn] & own & fileOf(Square(text[0]-'a'))
	}
	if from == 0 || from.several() || target&own != 0 {
		return NoMove
	}
	m := newMove(from.First(), to, Move(occupied>>to&1)*capture)
	if p.checkers|from&(p.pinned|p.types[King]) != 0 && !p.keepsKingSafe(m) {
		return NoMove
	}
	return m
}

// pushers returns the mover's pawn that can step to s, if its king did not matter.
func (p *Position) pushers(s Square) Bitboard {
	back, empty, home := -p.turn.forward(), ^p.Occupied(), p.turn.homeRank()
	from := (s.Bitboard() & empty &^ home).shift(back)
	from |= (from & empty).shift(back) & home.shift(-back)
	return from & p.Pieces(p.turn, Pawn)
}

// candidates returns the mover's pieces that fit the text and could reach its
// destination, if their king did not matter.
func (p *Position) candidates(w written) (found Bitboard) {
	for b := p.named(w); b != 0; b &= b - 1 {
		if p.reach(b.First()).Has(w.to) {
			found |= b & -b
		}
	}
	return found
}

// named returns the mover's pieces that fit what the text says of the piece.
func (p *Position) named(w written) Bitboard { return p.Pieces(p.turn, w.piece) & w.from }

// legalOrigins returns the candidates that can legally move to the destination.
func (p *Position) legalOrigins(w written) (legal Bitboard) {
	for b := p.candidates(w); b != 0; b &= b - 1 {
		if p.keepsKingSafe(p.describe(b.First(), w.to, NoPieceType)) {
			legal |= b & -b
		}
	}
	return legal
}

// resolve returns the one legal move that fits the text, or NoMove.
func (p *Position) resolve(w written) Move {
	if sort := p.castlingMeant(w); sort != 0 {
		king := p.King(p.turn)
		to, _ := castlingEnds(king, sort == castleShort)
		if m := newMove(king, to, sort); p.IsLegal(m) {
			return m
		}
		return NoMove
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
func (p *Position) castlingMeant(w written) Move {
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
