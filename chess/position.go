package chess

// Position is a position that can be played on. It comes from [Start],
// [Start960], [ParseFEN] or [Setup.Position], and only legal moves change it.
// The zero value is an empty board without moves.
//
// A Position holds no pointers and knows no history, so assignment copies it,
// and a search takes a move back by keeping the copy from before it.
type Position struct {
	board    [64]Piece
	types    [8]Bitboard // by PieceType; entry 0 holds every piece
	colours  [2]Bitboard
	castling Bitboard // the rooks that may still castle
	checkers Bitboard
	pinned   Bitboard // of the side to move
	hash     uint64

	halfmoves uint32
	fullmoves uint32
	kings     [2]Square // each ^ NoSquare, so that the zero value has none
	turn      Colour
	passed    Square // the en-passant square if that capture is legal, else 0
	chess960  bool
}

// Turn returns the side to move.
func (p *Position) Turn() Colour { return p.turn & 1 }

// PieceAt returns the piece on s, or NoPiece.
func (p *Position) PieceAt(s Square) Piece {
	if s >= NoSquare {
		return NoPiece
	}
	return p.board[s]
}

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() Bitboard { return p.types[0] }

// ByColour returns the squares of one side's pieces.
func (p *Position) ByColour(c Colour) Bitboard { return p.colours[c&1] }

// ByType returns the squares of both sides' pieces of one type. Here and in
// [Position.Pieces], NoPieceType stands for any type.
func (p *Position) ByType(t PieceType) Bitboard { return p.types[t&7] }

// Pieces returns the squares of one side's pieces of one type.
func (p *Position) Pieces(c Colour, t PieceType) Bitboard { return p.colours[c&1] & p.types[t&7] }

// King returns the square of a side's king.
func (p *Position) King(c Colour) Square { return p.kings[c&1] ^ NoSquare }

// CastlingRights returns the squares of the rooks that have kept the right to castle.
func (p *Position) CastlingRights() Bitboard { return p.castling }

// EnPassant returns the square on which a pawn can legally capture en passant, or NoSquare.
func (p *Position) EnPassant() Square {
	if p.passed == 0 {
		return NoSquare
	}
	return p.passed
}

// HalfmoveClock returns the plies since the last capture or pawn move.
func (p *Position) HalfmoveClock() int { return int(p.halfmoves) }

// MoveNumber returns the number of the move to be played, which starts at 1
// and grows after each of Black's.
func (p *Position) MoveNumber() int { return int(p.fullmoves) }

// Chess960 reports whether the position belongs to a game of Chess960.
func (p *Position) Chess960() bool { return p.chess960 }

// Hash returns a Zobrist hash of all that makes positions the same under the
// repetition rule: the pieces, the side to move, the castling rights and a
// legal capture en passant. It is the same on every machine and in every release.
func (p *Position) Hash() uint64 { return p.hash }

// SameAs reports whether two positions are the same under the repetition rule,
// however they were reached. Comparing with == also compares the move counters.
func (p *Position) SameAs(q *Position) bool {
	return q != nil && p.hash == q.hash && p.board == q.board
}

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checkers != 0 }

// Checkers returns the pieces that check the side to move.
func (p *Position) Checkers() Bitboard { return p.checkers }

// Pinned returns the pieces of side c that alone shield its king from a
// bishop, rook or queen.
func (p *Position) Pinned(c Colour) Bitboard {
	if c == p.turn {
		return p.pinned
	}
	_, pinned := p.checksAndPins(c)
	return pinned
}

// Attackers returns the pieces of both sides that attack s, were the squares in
// occupied the ones that block. Pass [Position.Occupied], or less than that to
// see through the pieces that have left an exchange.
func (p *Position) Attackers(s Square, occupied Bitboard) Bitboard {
	g := &squares[s&63]
	return g.pawn[White]&p.Pieces(Black, Pawn) | g.pawn[Black]&p.Pieces(White, Pawn) |
		g.knight&p.types[Knight] | g.king&p.types[King] |
		BishopAttacks(s, occupied)&p.slantingSliders() | RookAttacks(s, occupied)&p.straightSliders()
}

// Attacked returns every square that side c attacks or defends.
func (p *Position) Attacked(c Colour) Bitboard { return p.attackedAmong(everywhere, c, p.Occupied()) }

// attackedAmong returns those of some squares that side c attacks.
func (p *Position) attackedAmong(some Bitboard, c Colour, occupied Bitboard) Bitboard {
	side := p.ByColour(c)
	ahead := (side & p.types[Pawn]).shift(c.forward())
	attacked := ahead&^fileA>>1 | ahead&^fileH<<1 | KingAttacks(p.King(c))
	knights := side & p.types[Knight]
	oneFile := knights&^fileA>>1 | knights&^fileH<<1
	twoFiles := knights&^(fileA|fileA<<1)>>2 | knights&^(fileH|fileH>>1)<<2
	attacked |= oneFile<<16 | oneFile>>16 | twoFiles<<8 | twoFiles>>8

	// Look from the squares that are left or from the sliders, whichever are fewer.
	slanting, straight := side&p.slantingSliders(), side&p.straightSliders()
	if open := some &^ attacked; 2*open.Count() <= (slanting|straight).Count()+1 {
		for ; open != 0; open &= open - 1 {
			if s := open.First(); BishopAttacks(s, occupied)&slanting|RookAttacks(s, occupied)&straight != 0 {
				attacked |= open & -open
			}
		}
		return attacked & some
	}
	for b := slanting; b != 0; b &= b - 1 {
		attacked |= BishopAttacks(b.First(), occupied)
	}
	for b := straight; b != 0; b &= b - 1 {
		attacked |= RookAttacks(b.First(), occupied)
	}
	return attacked & some
}

// threatened reports whether the side that is not to move attacks s.
func (p *Position) threatened(s Square, occupied Bitboard) bool {
	return p.Attackers(s, occupied)&p.ByColour(p.turn.Other()) != 0
}

func (p *Position) slantingSliders() Bitboard { return p.types[Bishop] | p.types[Queen] }
func (p *Position) straightSliders() Bitboard { return p.types[Rook] | p.types[Queen] }

// checksAndPins looks at each enemy slider in line with the king of side c: with
// nothing between them it checks, and with one piece of that side it pins.
func (p *Position) checksAndPins(c Colour) (checkers, pinned Bitboard) {
	king := p.King(c) & 63
	g, enemies := &squares[king], p.ByColour(c.Other())
	checkers = (g.pawn[c&1]&p.types[Pawn] | g.knight&p.types[Knight]) & enemies
	for b := (g.slanting&p.slantingSliders() | g.straight&p.straightSliders()) & enemies; b != 0; b &= b - 1 {
		shield := Between(king, b.First()) & p.Occupied()
		if shield == 0 {
			checkers |= b & -b
		}
		if !shield.several() {
			pinned |= shield
		}
	}
	return checkers, pinned &^ enemies
}
