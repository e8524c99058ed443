package endgame

import "strconv"

// clockLimit is the fifty-move rule in plies.
const clockLimit = 100

// WDL is a win, draw or loss for the side to move, on Syzygy's scale. The
// other side's is its negative.
type WDL int8

// The results from worst to best.
const (
	Loss        WDL = iota - 2
	BlessedLoss     // a loss that the fifty-move rule turns into a draw
	Draw
	CursedWin // a win that the fifty-move rule turns into a draw
	Win
)

// Sign returns how the game ends under the fifty-move rule: 1 for Win, -1 for
// Loss, and 0 for the rest.
func (w WDL) Sign() int { return int(w) / 2 }

// String returns a few words in lower case, such as "win".
func (w WDL) String() string {
	if w < Loss || w > Win {
		return "WDL(" + strconv.Itoa(int(w)) + ")"
	}
	return [...]string{"loss", "blessed loss", "draw", "cursed win", "win"}[w-Loss]
}

// Result is what best play brings the side to move.
type Result struct {
	WDL WDL
	// DTZ counts the plies to the next capture, pawn move or mate, which the
	// winner hastens and the loser delays. It has the sign of WDL, and is 0 in a
	// draw and when mated. Where it is a later stage of the win that lasts too
	// long for the fifty-move rule, it is 100 more.
	DTZ int
	// Mate counts the moves to mate, were there no fifty-move rule: negative when
	// being mated, and 0 when mated. It holds only if HasMate, which takes a Win
	// or a Loss from a built table of up to four men.
	Mate    int
	HasMate bool
}

// atClock returns a result for clock zero as it stands after some plies.
func (r Result) atClock(plies int) Result {
	if r.WDL.Sign() != 0 && r.DTZ != 0 && abs(r.DTZ)+plies > clockLimit {
		return Result{WDL: WDL(r.WDL.Sign()), DTZ: r.DTZ}
	}
	return r
}

// before returns the result of the move that led to a position with result r.
func (r Result) before(zeroing bool) Result {
	if r.WDL == Draw {
		return r
	}
	earlier := Result{WDL: -r.WDL, DTZ: abs(r.DTZ) + 1, Mate: -r.Mate, HasMate: r.HasMate}
	if zeroing {
		earlier.DTZ = zeroingPlies(r.WDL)
	}
	if earlier.WDL < Draw {
		earlier.DTZ = -earlier.DTZ
	} else if earlier.HasMate {
		earlier.Mate++
	}
	return earlier
}

// zeroingPlies is the size of the DTZ of a capture or pawn move that wins or loses.
func zeroingPlies(w WDL) int {
	if w.Sign() == 0 {
		return clockLimit + 1
	}
	return 1
}

func abs(n int) int { return max(n, -n) }
