package chess

import (
	"errors"
	"fmt"
)

// ErrImpossible marks a Setup on which chess cannot be played.
var ErrImpossible = errors.New("impossible position")

// maxCounter bounds the two move counters of a Setup. No game reaches move 9,000.
const maxCounter = 1_000_000

// Setup is a position as an editor holds it: anything may stand anywhere, and
// nothing can be played until [Setup.Position] has accepted it. The zero value
// is an empty board with White to move.
type Setup struct {
	Board [64]Piece
	Turn  Colour
	// Castling holds the squares of the rooks that may castle.
	Castling Bitboard
	// EnPassant is the square that a pawn has just passed over. One that is on
	// neither the third nor the sixth rank, such as the zero value, means none.
	EnPassant     Square
	HalfmoveClock int
	MoveNumber    int // 0 counts as 1
	// Chess960 lets the king and the rooks castle from any file.
	Chess960 bool
}

// Setup returns the position in the form that can be edited.
func (p *Position) Setup() Setup {
	return Setup{
		Board: p.board, Turn: p.turn, Castling: p.castling, EnPassant: p.EnPassant(),
		HalfmoveClock: p.HalfmoveClock(), MoveNumber: p.MoveNumber(), Chess960: p.chess960,
	}
}

// Position validates the setup. It returns an error that wraps [ErrImpossible]
// unless each side has one king, at most 16 pieces and at most 8 pawns, no pawn
// is on the first or last rank, the side that has just moved is not in check,
// and at most two pieces give check.
//
// Castling rights and an en-passant square that the position cannot have are
// dropped without an error, because board editors write them.
func (s *Setup) Position() (Position, error) {
	if err := s.checkFields(); err != nil {
		return Position{}, fmt.Errorf("%w: %w", ErrImpossible, err)
	}
	p := Position{
		turn: s.Turn, chess960: s.Chess960,
		halfmoves: uint32(s.HalfmoveClock), fullmoves: uint32(max(s.MoveNumber, 1)),
	}
	for square, piece := range s.Board {
		if piece != NoPiece {
			p.put(piece, Square(square))
		}
	}
	p.findKings()
	p.checkers, p.pinned = p.checksAndPins(p.turn)
	if err := p.checkPieces(); err != nil {
		return Position{}, fmt.Errorf("%w: %w", ErrImpossible, err)
	}
	p.castling = p.possibleCastling(White, s.Castling) | p.possibleCastling(Black, s.Castling)
	p.hash ^= castlingHash(p.castling) ^ keys.black*uint64(p.turn)
	if p.couldHavePassed(s.EnPassant) {
		p.offerEnPassant(s.EnPassant)
	}
	return p, nil
}

func (s *Setup) checkFields() error {
	for square, piece := range s.Board {
		if piece != NoPiece && !piece.valid() {
			return fmt.Errorf("the value %d on %v is no piece", piece, Square(square))
		}
	}
	if s.Turn > Black {
		return fmt.Errorf("the value %d is no side to move", s.Turn)
	}
	if uint(s.HalfmoveClock) > maxCounter || uint(s.MoveNumber) > maxCounter {
		return fmt.Errorf("the move counters must be from 0 to %d", maxCounter)
	}
	return nil
}

func (p *Position) checkPieces() error {
	for _, c := range [...]Colour{White, Black} {
		switch kings, pawns, all := p.Pieces(c, King).Count(), p.Pieces(c, Pawn).Count(), p.ByColour(c).Count(); {
		case kings == 0:
			return because("%s has no king", c)
		case kings > 1:
			return because("%s has %d kings", c, kings)
		case pawns > 8:
			return because("%s has %d pawns, more than 8", c, pawns)
		case all > 16:
			return because("%s has %d pieces, more than 16", c, all)
		}
	}
	us, them := p.turn, p.turn.Other()
	switch stranded := p.types[Pawn] & endRanks; {
	case stranded != 0:
		return because("a pawn cannot stand on %s", stranded.First())
	case KingAttacks(p.King(us)).Has(p.King(them)):
		return because("the kings stand side by side and check each other")
	case p.Attackers(p.King(them), p.Occupied())&p.ByColour(us) != 0:
		return because("%s is in check, but it is %s's move", them, us)
	case p.checkers.Count() > 2:
		return because("%d pieces check %s at once", p.checkers.Count(), us)
	}
	return nil
}

// possibleCastling returns those of the claimed rights that side c can have: at
// most one on each wing.
func (p *Position) possibleCastling(c Colour, claimed Bitboard) (rights Bitboard) {
	king := p.King(c)
	claimed &= p.Pieces(c, Rook) & c.homeRank()
	if !p.chess960 {
		if king.File() != E1.File() {
			return 0
		}
		claimed &= fileA | fileH
	}
	return outermost(claimed, king, true) | outermost(claimed, king, false)
}

// outermost returns the one of the rooks that is nearest the edge on one wing,
// or the empty set.
func outermost(rooks Bitboard, king Square, short bool) Bitboard {
	rooks &= wing(king, short)
	if short && rooks != 0 {
		return rooks.last().Bitboard()
	}
	return rooks & -rooks
}

// couldHavePassed reports whether an enemy pawn may just have stepped over s.
func (p *Position) couldHavePassed(s Square) bool {
	them := p.turn.Other()
	step := them.forward()
	if !them.homeRank().shift(2 * step).Has(s) {
		return false
	}
	passed := s.Bitboard()
	return (passed|passed.shift(-step))&p.Occupied() == 0 && passed.shift(step)&p.Pieces(them, Pawn) != 0
}
