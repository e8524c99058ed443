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

	why *reason
}

func (e *MoveError) Error() string { return fmt.Sprintf("%v %s: %s", e.Err, quote(e.Text), e.Reason) }

// Unwrap returns Err.
func (e *MoveError) Unwrap() error { return e.Err }

// ReasonParts returns Reason as a format of package fmt with its arguments, for a
// program that translates it. Sides, pieces and squares keep their types.
func (e *MoveError) ReasonParts() (format string, args []any) {
	if e.why == nil {
		return "%s", []any{e.Reason}
	}
	return e.why.ReasonParts()
}

// reason is a sentence that keeps its parts.
type reason struct {
	format string
	args   []any
}

func because(format string, args ...any) *reason { return &reason{format, args} }

func (r *reason) Error() string { return fmt.Sprintf(r.format, r.args...) }

func (r *reason) ReasonParts() (format string, args []any) { return r.format, r.args }

func refusal(text string, err error, why *reason) error {
	return &MoveError{text, err, why.Error(), why}
}

func invalidMove(text string) error {
	return refusal(text, ErrInvalid, because("write a move like e4, Nf3, O-O or g1f3"))
}

// refuse explains why a well-formed text does not name exactly one legal move.
func (p *Position) refuse(text string, w moveText) error {
	illegal := func(why *reason) error { return refusal(text, ErrIllegal, why) }
	switch sort := p.castlingMeant(w); {
	case p.IsCheckmate():
		return illegal(because("%s is checkmated", p.turn))
	case p.IsStalemate():
		return illegal(because("%s is stalemated", p.turn))
	case sort != 0:
		return illegal(p.whyNoCastling(sort == castleShort))
	}
	switch from := p.legalOrigins(w); {
	case from == 0:
		return illegal(p.whyNoMove(w))
	case w.promoted != NoPieceType && !p.promotes(from.First(), w.to):
		return illegal(because("only a pawn that reaches the last rank is promoted"))
	case from.several():
		return refusal(text, ErrAmbiguous, p.alternatives(from, w))
	case w.promoted == NoPieceType:
		return refusal(text, ErrNoPromotion, because("add the piece that the pawn becomes: Q, R, B or N"))
	}
	return illegal(because("a pawn becomes a queen, rook, bishop or knight"))
}

func (p *Position) alternatives(origins Bitboard, w moveText) *reason {
	var names []string
	for from := range origins.Squares() {
		promoted := w.promoted
		if p.promotes(from, w.to) && !w.promotionFits(true) {
			promoted = Queen
		}
		names = append(names, p.SAN(p.describe(from, w.to, promoted)))
	}
	last := len(names) - 1
	return because("it could be %s or %s", strings.Join(names[:last], ", "), names[last])
}

func (p *Position) whyNoCastling(short bool) *reason {
	king := p.King(p.turn)
	rook := (p.castling & p.ByColour(p.turn) & wing(king, short)).First()
	if rook == NoSquare {
		return because("%s has no right to castle on that side", p.turn)
	}
	empty, safe := castlingPaths(king, rook)
	if blocker := (empty & p.Occupied()).First(); blocker != NoSquare {
		return because("the %s on %s is in the way", p.board[blocker].Type(), blocker)
	}
	if p.InCheck() {
		return because("the king cannot castle out of check")
	}
	attacked := p.attackedAmong(safe, p.turn.Other(), p.Occupied()^rook.Bitboard())
	return because("the king would be in check on %s", attacked.First())
}

func (p *Position) whyNoMove(w moveText) *reason {
	named, able := p.named(w), p.candidates(w)
	switch {
	case able&p.types[King] != 0:
		return because("the king would be in check on %s", w.to)
	case able != 0:
		return because("that leaves the king in check")
	case named == 0 && w.from.Count() == 1:
		return p.whyNoPiece(w.from.First(), w.piece)
	case p.Pieces(p.turn, w.piece) == 0:
		return because("%s has no %s", p.turn, w.piece)
	case named.Count() == 1 && named.First() == w.to:
		return because("the %s is on %s already", p.board[w.to].Type(), w.to)
	case p.ByColour(p.turn).Has(w.to):
		return because("%s's own %s stands on %s", p.turn, p.board[w.to].Type(), w.to)
	case named.Count() == 1:
		return p.whyOutOfReach(named.First(), w.to)
	}
	if w.from != everywhere {
		return because("no %s %s can reach %s that way", p.turn.adjective(), w.piece, w.to)
	}
	return because("no %s %s can reach %s", p.turn.adjective(), w.piece, w.to)
}

func (p *Position) whyNoPiece(from Square, wanted PieceType) *reason {
	switch piece := p.board[from]; {
	case piece == NoPiece:
		return because("there is no piece on %s", from)
	case piece.Colour() != p.turn:
		return because("the %s on %s is %s's, and it is %s's move", piece.Type(), from, piece.Colour(), p.turn)
	default:
		return because("the piece on %s is a %s, not a %s", from, piece.Type(), wanted)
	}
}

func (p *Position) whyOutOfReach(from, to Square) *reason {
	piece := p.board[from]
	alone := Position{turn: p.turn}
	alone.put(piece, from)
	if alone.reach(from).Has(to) {
		blockers := (Between(from, to) | to.Bitboard()) & p.Occupied()
		nearest := blockers.First()
		if to < from {
			nearest = blockers.last()
		}
		return because("the %s on %s is in the way", p.board[nearest].Type(), nearest)
	}
	if piece.Type() == Pawn && PawnAttacks(p.turn, from).Has(to) {
		return because("there is nothing for the pawn to capture on %s", to)
	}
	return because("the %s on %s cannot move to %s", piece.Type(), from, to)
}
