package main

import "github.com/petak/petak/tools/internal/vec"

const (
	fileA = 0x0101010101010101
	fileH = fileA << 7
	rank3 = 0xFF << 16
	rank8 = 0xFF << 56

	north, east = 8, 1
)

// The lines through a square, in the order of package chess.
const (
	alongRank = iota
	alongFile
	alongDiagonal
	alongAntidiagonal
)

// steps holds the step along each line that leads to higher squares.
var steps = [4]int{east, north, north + east, north - east}

// onBoard removes the squares that a step reaches only by wrapping round the board.
func onBoard(a set, step int) set {
	switch step & 7 {
	case 1:
		return vec.And(a, vec.Constant(^uint64(fileA)))
	case 7:
		return vec.And(a, vec.Constant(^uint64(fileH)))
	}
	return a
}

func move(a set, step int) set { return onBoard(vec.Shift(a, step), step) }

// slide returns what all the sliders attack in one direction. No square is
// attacked by two of them, so its size is their number of moves.
func slide(sliders, empty set, step int) set {
	if step == east {
		// Within a rank, the carry of an addition runs up to the first blocker.
		return vec.Xor(vec.PlusBytes(vec.Or(empty, sliders), sliders), empty)
	}
	// Kogge-Stone fill, as Steffan Westcott brought it to chess: 1, 2 and 4 steps.
	open := onBoard(empty, step)
	for reach := 1; reach <= 4; reach *= 2 {
		sliders = vec.Or(sliders, vec.And(open, vec.Shift(sliders, reach*step)))
		if reach < 4 {
			open = vec.And(open, vec.Shift(open, reach*step))
		}
	}
	return move(sliders, step)
}

func slideBothWays(sliders, empty set, line int) set {
	return vec.Or(slide(sliders, empty, steps[line]), slide(sliders, empty, -steps[line]))
}

// look returns what one piece sees both ways along a line, given the line's
// other squares, which must lie on different ranks. It subtracts the piece from
// the blockers, and again with the board turned over (hyperbola quintessence).
func look(piece, empty, line set) set {
	blockers := vec.Without(line, empty)
	up, down := vec.Minus(blockers, piece), vec.Minus(vec.TurnOver(blockers), vec.TurnOver(piece))
	return vec.And(vec.Xor(up, vec.TurnOver(down)), line)
}

func sideways(a set) set { return vec.Or(move(a, east), move(a, -east)) }

func upAndDown(a set, ranks int) set {
	return vec.Or(vec.Shift(a, ranks*north), vec.Shift(a, -ranks*north))
}

func knightAttacks(knights set) set {
	twoFiles := vec.Or(
		vec.And(vec.Shift(knights, 2*east), vec.Constant(^uint64(fileA|fileA<<1))),
		vec.And(vec.Shift(knights, -2*east), vec.Constant(^uint64(fileH|fileH>>1))))
	return vec.Or(upAndDown(twoFiles, 1), upAndDown(sideways(knights), 2))
}

// kingZone returns the king's square and those around it.
func kingZone(king set) set {
	row := vec.Or(king, sideways(king))
	return vec.Or(row, upAndDown(row, 1))
}
