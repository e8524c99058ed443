package chess

// Make plays a move that is known to be legal, because this position generated
// or parsed it. Any other move leaves nonsense on the board: [Position.IsLegal]
// tests one, and [Position.Play] takes text.
func (p *Position) Make(m Move) { makeMove(p, m) }

// makePlain is Make on any processor. It is no method, since assembly jumps to it.
func makePlain(p *Position, m Move) {
	if m&sortMask&^capture != 0 {
		p.makeSpecial(m)
		return
	}
	// Whether a move captures, and which piece makes it, cannot be predicted, so
	// neither takes a branch: without a victim, taken is empty and its key is 0.
	us, from, to := p.Turn(), m.From(), m.To()
	piece, victim := p.board[from], p.board[to]
	both, taken := from.Bitboard()|to.Bitboard(), to.Bitboard()&p.Occupied()
	p.board[from], p.board[to] = NoPiece, piece
	p.types[victim&7] ^= taken
	p.types[piece&7] ^= both
	p.types[0] ^= both ^ taken
	p.colours[us] ^= both
	p.colours[us^1] ^= taken
	p.hash ^= keys.piece[piece&15][from] ^ keys.piece[piece&15][to] ^ keys.piece[victim&15][to]

	clock := p.halfmoves + 1
	if taken|both&p.types[Pawn] != 0 {
		clock = 0
	}
	p.halfmoves = clock
	royal := -(p.types[King] >> to & 1) // every square if the king has moved, else none
	p.kings[us] ^= (from ^ to) & Square(royal)
	p.loseCastling(both | royal&us.homeRank())
	p.passTurn()

	leapt := Between(from, to) & (to.Bitboard() & p.types[Pawn]).shift(-us.forward())
	if (leapt&^fileA>>1|leapt&^fileH<<1).shift(us.forward())&p.Pieces(us^1, Pawn) != 0 {
		p.offerEnPassant(leapt.First())
	}
}

// makeSpecial castles, promotes or captures en passant.
func (p *Position) makeSpecial(m Move) {
	us, to := p.Turn(), m.To()
	piece := p.board[m.From()]
	p.remove(m.From())
	if m.IsCastling() {
		rookFrom, rookTo := p.CastlingRook(m)
		p.remove(rookFrom)
		p.put(NewPiece(us, Rook), rookTo)
		p.kings[us] = to ^ NoSquare
		p.loseCastling(us.homeRank())
		p.halfmoves++
	} else {
		if m.IsCapture() {
			p.remove(m.CaptureSquare())
		}
		if t := m.Promotion(); t != NoPieceType {
			piece = NewPiece(us, t)
		}
		p.loseCastling(to.Bitboard())
		p.halfmoves = 0
	}
	p.put(piece, to)
	p.passTurn()
}

// loseCastling ends the right of any rook on the given squares.
func (p *Position) loseCastling(touched Bitboard) {
	p.hash ^= castlingHash(p.castling & touched)
	p.castling &^= touched
}

// MakeNull passes the turn, as a search or an annotator's "--" does. A side in
// check cannot pass: then MakeNull changes nothing and reports false.
func (p *Position) MakeNull() bool {
	if p.checkers != 0 {
		return false
	}
	p.halfmoves++
	p.passTurn()
	return true
}

// After returns the position that the legal move m leads to.
func (p *Position) After(m Move) Position {
	next := *p
	next.Make(m)
	return next
}

// Captured returns the piece that the legal move m takes, or NoPiece.
func (p *Position) Captured(m Move) Piece {
	if !m.IsCapture() {
		return NoPiece
	}
	return p.board[m.CaptureSquare()&63]
}

// GivesCheck reports whether the legal move m checks the other king.
func (p *Position) GivesCheck(m Move) bool {
	if m&sortMask&^capture != 0 {
		next := p.After(m) // castling, en passant and promotion are rare
		return next.InCheck()
	}
	from, to := m.From(), m.To()
	king := p.King(p.turn.Other())
	occupied := p.Occupied()&^from.Bitboard() | to.Bitboard()
	if Attacks(p.board[from], to, occupied)&king.Bitboard() != 0 {
		return true
	}
	if Line(king, from) == 0 {
		return false
	}
	uncovered := BishopAttacks(king, occupied)&p.slantingSliders() | RookAttacks(king, occupied)&p.straightSliders()
	return uncovered&p.ByColour(p.turn)&occupied != 0
}

// findKings completes a position whose pieces have been put on the board.
func (p *Position) findKings() {
	for c := range p.kings {
		p.kings[c] = p.Pieces(Colour(c), King).First() ^ NoSquare
	}
}

func (p *Position) put(piece Piece, s Square) {
	p.board[s&63] = piece
	p.toggle(piece, s)
}

func (p *Position) remove(s Square) {
	p.toggle(p.board[s&63], s)
	p.board[s&63] = NoPiece
}

func (p *Position) toggle(piece Piece, s Square) {
	b := Bitboard(1) << (s & 63)
	p.types[0] ^= b
	p.types[piece&7] ^= b
	p.colours[piece>>3&1] ^= b
	p.hash ^= keys.piece[piece&15][s&63]
}

func (p *Position) passTurn() {
	p.hash ^= keys.black ^ keys.passed[p.passed&63]
	p.passed = 0
	p.fullmoves += uint32(p.turn)
	p.turn ^= 1
	p.checkers, p.pinned = p.checksAndPins(p.turn)
}

// offerEnPassant records that a pawn has just passed over s, if it can be taken there.
func (p *Position) offerEnPassant(s Square) {
	if p.passers(s) != 0 {
		p.passed = s
		p.hash ^= keys.passed[s&63]
	}
}

// passers returns the pawns that can legally capture en passant on s. Two pawns
// leave one rank, which no pin describes, so each capture is tried out.
func (p *Position) passers(s Square) (legal Bitboard) {
	them := p.turn.Other()
	for b := PawnAttacks(them, s) & p.Pieces(p.turn, Pawn); b != 0; b &= b - 1 {
		victim := s.onRankOf(b.First()).Bitboard()
		occupied := p.Occupied() ^ b&-b ^ victim | s.Bitboard()
		if p.Attackers(p.King(p.turn), occupied)&p.ByColour(them)&^victim == 0 {
			legal |= b & -b
		}
	}
	return legal
}
