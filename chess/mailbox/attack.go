package mailbox

import "github.com/petak/petak/chess"

var (
	straightSteps = []Cell{10, -10, 1, -1}
	slantingSteps = []Cell{9, -9, 11, -11}
	royalSteps    = []Cell{10, -10, 1, -1, 9, -9, 11, -11}
	knightSteps   = []Cell{8, -8, 12, -12, 19, -19, 21, -21}
)

// gait is a piece's way of moving: its steps, and whether it may repeat one.
type gait struct {
	steps  []Cell
	slides bool
}

// gaits has every type of piece but the pawn, which has rules of its own.
var gaits = [...]gait{
	chess.Knight: {knightSteps, false},
	chess.Bishop: {slantingSteps, true},
	chess.Rook:   {straightSteps, true},
	chess.Queen:  {royalSteps, true},
	chess.King:   {royalSteps, false},
}

// forward returns the step of a side's pawns.
func forward(side chess.Colour) Cell {
	if side == chess.White {
		return 10
	}
	return -10
}

// InCheck reports whether the side to move is in check.
func (b *Board) InCheck() bool { return b.kingAttacked(b.turn) }

func (b *Board) kingAttacked(side chess.Colour) bool {
	return b.kings[side] != noCell && b.attacked(b.kings[side], side.Other())
}

// attacked reports whether a side attacks a cell. Attack is mutual: a knight
// attacks the cell exactly when a knight on the cell would attack it. So look
// outwards from the cell as each type of piece, for a piece of that type.
func (b *Board) attacked(c Cell, by chess.Colour) bool {
	behind, pawn := c-forward(by), chess.NewPiece(by, chess.Pawn)
	if b.cells[behind-1] == pawn || b.cells[behind+1] == pawn {
		return true
	}
	for t := chess.Knight; t <= chess.King; t++ {
		for _, step := range gaits[t].steps {
			seen := c + step
			for gaits[t].slides && b.isEmpty(seen) {
				seen += step
			}
			if b.cells[seen] == chess.NewPiece(by, t) {
				return true
			}
		}
	}
	return false
}
