package engine

import "fmt"

// Score is the worth of a position to the side to move: centipawns, or a mate.
// Scores compare and negate as numbers do, a quicker mate being the better.
type Score int

const (
	maxPly   = 127           // the longest line that a search follows
	mate     = 32000         // being mated n plies from the root scores n - mate
	decisive = mate - 2*1000 // scores from here on are mates, ours or another engine's
	infinite = mate + 1

	mostEvaluation = tableWin - 2*maxPly
)

// MateIn returns the score of giving mate in a number of moves, or of being
// mated when the number is negative. Zero means mated already.
func MateIn(moves int) Score {
	if moves > 0 {
		return Score(max(mate-2*min(moves, mate)+1, decisive))
	}
	return Score(min(-mate-2*max(moves, -mate), -decisive))
}

// Mate returns the number that [MateIn] takes, and whether the score is a mate.
func (s Score) Mate() (moves int, ok bool) {
	switch {
	case s >= decisive:
		return int(mate-s+1) / 2, true
	case s <= -decisive:
		return -int(mate+s+1) / 2, true // rounds as above, so that negating a score negates its moves
	}
	return 0, false
}

// String returns the score as annotators write it: "+0.35" in pawns, "#3" or "#-3".
func (s Score) String() string {
	if moves, ok := s.Mate(); ok {
		return fmt.Sprintf("#%d", moves)
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}

func isMate(score int) bool { return score >= decisive || score <= -decisive }

// isProved reports a mate, or a win that the endgame tables know.
func isProved(score int) bool { return abs(score) > mostEvaluation }

func clamp(x, low, high int) int { return max(low, min(x, high)) }

func abs(x int) int { return max(x, -x) }

// one returns 1 for true and 0 for false.
func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
