package mailbox

import (
	"fmt"
	"slices"

	"github.com/petak/petak/chess"
)

// pushed is a move on the stack, with all that taking it back needs.
type pushed struct {
	move       Move
	moved      chess.Piece // as it was before any promotion
	captured   chess.Piece
	capturedOn Cell // not the move's To when it captured en passant
	before     state
}

// Play makes a move. If it is not one of [Board.Moves], the error wraps
// [chess.ErrIllegal] and the board is as it was.
func (b *Board) Play(m Move) error {
	if !slices.Contains(b.Moves(), m) {
		return fmt.Errorf("%w %v", chess.ErrIllegal, m)
	}
	b.push(m)
	return nil
}

// Undo takes back the last move, and reports whether there was one.
func (b *Board) Undo() bool {
	if len(b.stack) == 0 {
		return false
	}
	b.pop()
	return true
}

// push lifts every piece that the move touches before it sets any down, since
// in Chess960 king and rook may land on each other's cells.
func (b *Board) push(m Move) {
	entry := pushed{move: m, moved: b.remove(m.From), capturedOn: m.To, before: b.state}
	if entry.moved.Type() == chess.Pawn && m.To == b.enPassant {
		entry.capturedOn = m.To - forward(b.turn)
	}
	if m.Rook != noCell {
		_, rookTo := castled(m.From, m.Rook)
		b.add(b.remove(m.Rook), rookTo)
	} else if !b.isEmpty(entry.capturedOn) {
		entry.captured = b.remove(entry.capturedOn)
	}
	if m.Promotion != chess.NoPieceType {
		b.add(chess.NewPiece(b.turn, m.Promotion), m.To)
	} else {
		b.add(entry.moved, m.To)
	}
	b.stack = append(b.stack, entry)
	b.updateState(&entry)
	b.turn = b.turn.Other()
}

func (b *Board) updateState(entry *pushed) {
	m, t := entry.move, entry.moved.Type()

	// The right to castle goes when the king moves, or the rook moves or is taken.
	for wing := range 2 {
		if t == chess.King || b.castlingRooks[b.turn][wing] == m.From {
			b.castlingRooks[b.turn][wing] = noCell
		}
		if b.castlingRooks[b.turn.Other()][wing] == m.To {
			b.castlingRooks[b.turn.Other()][wing] = noCell
		}
	}

	b.enPassant = noCell
	if t == chess.Pawn && m.To == m.From+2*forward(b.turn) {
		b.enPassant = m.From + forward(b.turn)
	}

	b.halfmoves++
	if t == chess.Pawn || entry.captured != chess.NoPiece {
		b.halfmoves = 0
	}
	if b.turn == chess.Black {
		b.number++
	}
}

func (b *Board) pop() {
	entry := b.stack[len(b.stack)-1]
	b.stack = b.stack[:len(b.stack)-1]
	b.turn, b.state = b.turn.Other(), entry.before

	m := entry.move
	b.remove(m.To)
	if m.Rook != noCell {
		_, rookTo := castled(m.From, m.Rook)
		b.add(b.remove(rookTo), m.Rook)
	} else if entry.captured != chess.NoPiece {
		b.add(entry.captured, entry.capturedOn)
	}
	b.add(entry.moved, m.From)
}
