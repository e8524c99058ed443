package main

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
		return and(a, constant(^uint64(fileA)))
	case 7:
		return and(a, constant(^uint64(fileH)))
	}
	return a
}

func move(a set, step int) set { return onBoard(shift(a, step), step) }

// slide returns what all the sliders attack in one direction. No square is
// attacked by two of them, so its size is their number of moves.
func slide(sliders, empty set, step int) set {
	if step == east {
		// Within a rank, the carry of an addition runs up to the first blocker.
		return xor(plusBytes(or(empty, sliders), sliders), empty)
	}
	// Kogge-Stone fill, as Steffan Westcott brought it to chess: 1, 2 and 4 steps.
	open := onBoard(empty, step)
	for reach := 1; reach <= 4; reach *= 2 {
		sliders = or(sliders, and(open, shift(sliders, reach*step)))
		if reach < 4 {
			open = and(open, shift(open, reach*step))
		}
	}
	return move(sliders, step)
}

func slideBothWays(sliders, empty set, line int) set {
	return or(slide(sliders, empty, steps[line]), slide(sliders, empty, -steps[line]))
}

// look returns what one piece sees both ways along a line, given the line's
// other squares, which must lie on different ranks. It subtracts the piece from
// the blockers, and again with the board turned over (hyperbola quintessence).
func look(piece, empty, line set) set {
	blockers := without(line, empty)
	up, down := minus(blockers, piece), minus(turnOver(blockers), turnOver(piece))
	return and(xor(up, turnOver(down)), line)
}

func sideways(a set) set { return or(move(a, east), move(a, -east)) }

func upAndDown(a set, ranks int) set { return or(shift(a, ranks*north), shift(a, -ranks*north)) }

func knightAttacks(knights set) set {
	twoFiles := or(
		and(shift(knights, 2*east), constant(^uint64(fileA|fileA<<1))),
		and(shift(knights, -2*east), constant(^uint64(fileH|fileH>>1))))
	return or(upAndDown(twoFiles, 1), upAndDown(sideways(knights), 2))
}

// kingZone returns the king's square and those around it.
func kingZone(king set) set {
	row := or(king, sideways(king))
	return or(row, upAndDown(row, 1))
}
