package review

import (
	"math"

	"github.com/petak/petak/chess"
)

// Side sums up one player's moves.
type Side struct {
	Moves                            int
	Inaccuracies, Mistakes, Blunders int
	// Accuracy runs from 0 to 100, and is 100 without a move. It lies halfway
	// between two means of the moves' accuracies: the harmonic one, in which a
	// blunder weighs heavily, and one that stresses the game's sharp phases.
	Accuracy float64
}

func sides(moves []Move) (both [2]Side) {
	var sums [2]struct{ weighted, weights, inverses float64 }
	for i, m := range moves {
		side, sum, weight := &both[m.Colour], &sums[m.Colour], sharpness(moves, i)
		side.Moves++
		switch m.Judgement {
		case Inaccuracy:
			side.Inaccuracies++
		case Mistake:
			side.Mistakes++
		case Blunder:
			side.Blunders++
		}
		sum.weighted += weight * m.Accuracy
		sum.weights += weight
		sum.inverses += 1 / max(m.Accuracy, leastAccuracy)
	}
	for c, sum := range sums {
		if both[c].Accuracy = 100; both[c].Moves > 0 {
			both[c].Accuracy = min(100, (sum.weighted/sum.weights+float64(both[c].Moves)/sum.inverses)/2)
		}
	}
	return both
}

// leastAccuracy keeps one hopeless move from taking the harmonic mean to zero.
const leastAccuracy = 10

// sharpness is the standard deviation of the win percentage over the positions
// up to the one after move i. The window and the bounds are Lichess's.
func sharpness(moves []Move, i int) float64 {
	window := moves[max(0, i+2-max(2, min(len(moves)/10, 8))) : i+1]
	first := Chances(window[0].Before)
	n, sum, squares := float64(len(window)+1), first, first*first
	for _, m := range window {
		c := Chances(m.After)
		sum, squares = sum+c, squares+c*c
	}
	deviation := math.Sqrt(max(0, squares/n-sum*sum/(n*n)))
	return max(0.5, min(percentPerChance*deviation, 12))
}

// In chances: a game is level within about a pawn, and clearly won from about three.
const (
	level = 0.2
	ahead = 0.5
)

// decisive finds [Report.Decisive].
func decisive(moves []Move) int {
	if len(moves) == 0 {
		return -1
	}
	final := Chances(moves[len(moves)-1].After)
	if math.Abs(final) < ahead {
		return costliest(moves, 0, func(m *Move) bool { return m.Judgement >= Mistake })
	}
	loser, sign := chess.Black, 1.0
	if final < 0 {
		loser, sign = chess.White, -1
	}
	from := len(moves) - 1
	for from > 0 && sign*Chances(moves[from].Before) >= level {
		from--
	}
	return costliest(moves, from, func(m *Move) bool { return m.Colour == loser && m.Judgement >= Inaccuracy })
}

func costliest(moves []Move, from int, counts func(*Move) bool) int {
	worst := -1
	for i := from; i < len(moves); i++ {
		if counts(&moves[i]) && (worst < 0 || moves[i].Loss > moves[worst].Loss) {
			worst = i
		}
	}
	return worst
}
