package chess

import (
	"errors"
	"fmt"
	"strings"
)

// The ways in which a move is refused. Test for them with [errors.Is].
var (
	// ErrInvalid marks text that is not a move on any board.
	ErrInvalid = errors.New("invalid move")
	// ErrIllegal marks a move that the rules forbid in this position.
	ErrIllegal = errors.New("illegal move")
	// ErrAmbiguous marks text that fits more than one legal move.
	ErrAmbiguous = errors.New("ambiguous move")
	// ErrNoPromotion is the ErrAmbiguous of a move that lacks only the piece
	// that the pawn becomes. A front end can ask, append the letter and try again.
	ErrNoPromotion = fmt.Errorf("%w", ErrAmbiguous)
)

// MoveError says why a move was refused.
type MoveError struct {
	Text   string // the move as it was given
	Err    error  // ErrInvalid, ErrIllegal, ErrAmbiguous or ErrNoPromotion
	Reason string // for a person, such as "that leaves the king in check"
}

func (e *MoveError) Error() string { return fmt.Sprintf("%v %s: %s", e.Err, quote(e.Text), e.Reason) }

// Unwrap returns Err.
func (e *MoveError) Unwrap() error { return e.Err }

func invalidMove(text string) error {
	return &MoveError{text, ErrInvalid, "write a move like e4, Nf3, O-O or g1f3"}
}

// refuse explains why a well-formed text does not name exactly one legal move.
func (p *Position) refuse(text string, w moveText) error {
	illegal := func(reason string) error { return &MoveError{text, ErrIllegal, reason} }
	switch sort := p.castlingMeant(w); {
	case p.IsCheckmate():
		return illegal(fmt.Sprintf("%v is checkmated", p.turn))
	case p.IsStalemate():
		return illegal(fmt.Sprintf("%v is stalemated", p.turn))
	case sort != 0:
		return illegal(p.whyNoCastling(sort == castleShort))
	}
	switch from := p.legalOrigins(w); {
	case from == 0:
		return illegal(p.whyNoMove(w))
	case w.promoted != NoPieceType && !p.promotes(from.First(), w.to):
		return illegal("only a pawn that reaches the last rank is promoted")
	case from.several():
		return &MoveError{text, ErrAmbiguous, "it could be " + p.alternatives(from, w)}
	case w.promoted == NoPieceType:
		return &MoveError{text, ErrNoPromotion, "add the piece that the pawn becomes: Q, R, B or N"}
	}
	return illegal("a pawn becomes a queen, rook, bishop or knight")
}

func (p *Position) alternatives(origins Bitboard, w moveText) string {
	var names []string
	for from := range origins.Squares() {
		promoted := w.promoted
		if p.promotes(from, w.to) && !w.promotionFits(true) {
			promoted = Queen
		}
		names = append(names, p.SAN(p.describe(from, w.to, promoted)))
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

func (p *Position) whyNoCastling(short bool) string {
	king := p.King(p.turn)
	rook := (p.castling & p.ByColour(p.turn) & wing(king, short)).First()
	if rook == NoSquare {
		return fmt.Sprintf("%v has no right to castle on that side", p.turn)
	}
	empty, safe := castlingPaths(king, rook)
	if blocker := (empty & p.Occupied()).First(); blocker != NoSquare {
		return fmt.Sprintf("the %v on %v is in the way", p.board[blocker].Type(), blocker)
	}
	if p.InCheck() {
		return "the king cannot castle out of check"
	}
	attacked := p.attackedAmong(safe, p.turn.Other(), p.Occupied()^rook.Bitboard())
	return fmt.Sprintf("the king would be in check on %v", attacked.First())
}

func (p *Position) whyNoMove(w moveText) string {
	named, able := p.named(w), p.candidates(w)
	switch {
	case able&p.types[King] != 0:
		return fmt.Sprintf("the king would be in check on %v", w.to)
	case able != 0:
		return "that leaves the king in check"
	case named == 0 && w.from.Count() == 1:
		return p.whyNoPiece(w.from.First(), w.piece)
	case p.Pieces(p.turn, w.piece) == 0:
		return fmt.Sprintf("%v has no %v", p.turn, w.piece)
	case named.Count() == 1 && named.First() == w.to:
		return fmt.Sprintf("the %v is on %v already", p.board[w.to].Type(), w.to)
	case p.ByColour(p.turn).Has(w.to):
		return fmt.Sprintf("%v's own %v stands on %v", p.turn, p.board[w.to].Type(), w.to)
	case named.Count() == 1:
		return p.whyOutOfReach(named.First(), w.to)
	}
	if w.from != everywhere {
		return fmt.Sprintf("no %s %v can reach %v that way", p.turn.adjective(), w.piece, w.to)
	}
	return fmt.Sprintf("no %s %v can reach %v", p.turn.adjective(), w.piece, w.to)
}

func (p *Position) whyNoPiece(from Square, wanted PieceType) string {
	switch piece := p.board[from]; {
	case piece == NoPiece:
		return fmt.Sprintf("there is no piece on %v", from)
	case piece.Colour() != p.turn:
		return fmt.Sprintf("the %v on %v is %v's, and it is %v's move", piece.Type(), from, piece.Colour(), p.turn)
	default:
		return fmt.Sprintf("the piece on %v is a %v, not a %v", from, piece.Type(), wanted)
	}
}

func (p *Position) whyOutOfReach(from, to Square) string {
	piece := p.board[from]
	alone := Position{turn: p.turn}
	alone.put(piece, from)
	if alone.reach(from).Has(to) {
		blockers := (Between(from, to) | to.Bitboard()) & p.Occupied()
		nearest := blockers.First()
		if to < from {
			nearest = blockers.last()
		}
		return fmt.Sprintf("the %v on %v is in the way", p.board[nearest].Type(), nearest)
	}
	if piece.Type() == Pawn && PawnAttacks(p.turn, from).Has(to) {
		return fmt.Sprintf("there is nothing for the pawn to capture on %v", to)
	}
	return fmt.Sprintf("the %v on %v cannot move to %v", piece.Type(), from, to)
}
