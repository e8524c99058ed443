package mailbox

import (
	"slices"

	"github.com/petak/petak/chess"
)

// Cell is an index into the 10×12 array: a1 is 21 and h8 is 98.
type Cell int

// noCell lies in the border, so no piece ever stands on it.
const noCell Cell = 0

// border fills the cells around the 64 squares.
const border chess.Piece = 0xFF

// CellOf returns the cell of a square.
func CellOf(s chess.Square) Cell { return cellAt(s.File(), s.Rank()) }

func cellAt(file, rank int) Cell { return Cell(21 + file + 10*rank) }

func (c Cell) file() int { return int(c)%10 - 1 }
func (c Cell) rank() int { return int(c)/10 - 2 }

// Square returns the cell's square, or NoSquare for a cell of the border.
func (c Cell) Square() chess.Square { return chess.NewSquare(c.file(), c.rank()) }

// String returns the square's name.
func (c Cell) String() string { return c.Square().String() }

// Board is a position and the moves that led to it. Make one with [New].
type Board struct {
	cells  [120]chess.Piece
	pieces [2][]Cell // where each side's pieces stand, so that no one searches the array
	kings  [2]Cell
	turn   chess.Colour
	state
	stack    []pushed
	chess960 bool
	watch    func(Step) // nil except during Trace
}

// state is what the pieces do not show, and a move cannot work out backwards.
type state struct {
	castlingRooks [2][2]Cell // by side and wing: the rook that may castle, or noCell
	enPassant     Cell       // the cell that a pawn has just passed over, or noCell
	halfmoves     int        // since the last capture or pawn move
	number        int        // of the move to be played
}

// New returns a board that holds the position.
func New(p chess.Position) *Board {
	b := &Board{turn: p.Turn(), chess960: p.Chess960()}
	b.halfmoves, b.number = p.HalfmoveClock(), p.MoveNumber()
	for c := range Cell(len(b.cells)) {
		if s := c.Square(); s == chess.NoSquare {
			b.cells[c] = border
		} else if piece := p.PieceAt(s); piece != chess.NoPiece {
			b.add(piece, c)
		}
	}
	for s := range p.CastlingRights().Squares() {
		rook, side := CellOf(s), p.PieceAt(s).Colour()
		b.castlingRooks[side][wingOf(b.kings[side], rook)] = rook
	}
	if s := p.EnPassant(); s != chess.NoSquare {
		b.enPassant = CellOf(s)
	}
	return b
}

// Setup returns the position in the form that package chess reads. It names the
// en-passant square after every double step.
func (b *Board) Setup() chess.Setup {
	s := chess.Setup{
		Turn: b.turn, EnPassant: b.enPassant.Square(),
		HalfmoveClock: b.halfmoves, MoveNumber: b.number, Chess960: b.chess960,
	}
	for side, cells := range b.pieces {
		for _, c := range cells {
			s.Board[c.Square()] = b.cells[c]
			if slices.Contains(b.castlingRooks[side][:], c) {
				s.Castling |= c.Square().Bitboard()
			}
		}
	}
	return s
}

// Turn returns the side to move.
func (b *Board) Turn() chess.Colour { return b.turn }

// PieceAt returns the piece on a cell, or NoPiece.
func (b *Board) PieceAt(c Cell) chess.Piece {
	if c.Square() == chess.NoSquare {
		return chess.NoPiece
	}
	return b.cells[c]
}

// Pieces returns the cells of one side's pieces, in no particular order.
func (b *Board) Pieces(side chess.Colour) []Cell { return slices.Clone(b.pieces[side&1]) }

func (b *Board) isEmpty(c Cell) bool { return b.cells[c] == chess.NoPiece }

func (b *Board) isEnemy(c Cell) bool {
	return !b.isEmpty(c) && b.cells[c] != border && b.cells[c].Colour() != b.turn
}

// add puts a piece on an empty cell and on its side's list.
func (b *Board) add(piece chess.Piece, c Cell) {
	side := piece.Colour()
	b.cells[c] = piece
	b.pieces[side] = append(b.pieces[side], c)
	if piece.Type() == chess.King {
		b.kings[side] = c
	}
}

// remove takes a piece off its cell and off its side's list, and returns it.
func (b *Board) remove(c Cell) chess.Piece {
	piece := b.cells[c]
	b.cells[c] = chess.NoPiece
	list := b.pieces[piece.Colour()]
	last := len(list) - 1
	list[slices.Index(list, c)] = list[last]
	b.pieces[piece.Colour()] = list[:last]
	return piece
}
