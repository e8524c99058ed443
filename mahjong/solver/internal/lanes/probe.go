package lanes

import (
	"math/bits"

	"github.com/petak/petak/mahjong/solver/internal/sat"
)

// plainLane is the lane of a probe that tries nothing beyond the present guesses.
const plainLane = 63

// probe tries each undecided pairing in a lane of its own. It forbids those that
// fail and records the delay of the others. It returns false if the present
// guesses fail by themselves.
func (s *Search) probe() bool {
	for next := 0; ; {
		s.rewind()
		var tried [plainLane]sat.Var
		lanes := 0
		for ; next < s.nquads && lanes+3 <= plainLane; next++ {
			lanes += s.quads[next].split(next, lanes, tried[lanes:])
		}
		live := uint64(1)<<lanes - 1 | 1<<plainLane
		failed := live &^ s.scan(live)
		if failed>>plainLane != 0 {
			return false
		}
		waited := countLanes(s.waits)
		plain := waited.of(plainLane)
		for lane, v := range tried[:lanes] {
			s.quads[v/3].delay[v%3] = waited.of(lane) - plain
		}
		for ; failed != 0; failed &= failed - 1 {
			v := tried[bits.TrailingZeros64(failed)]
			s.choices.Forbid(v)
			s.heat[v/3] += probeHeat
			q := &s.quads[v/3]
			if q.trial &^= 1 << (v % 3); q.trial == 0 {
				return true // the books will find the conflict
			}
		}
		if next == s.nquads {
			return true
		}
	}
}

// split gives each pairing on trial a lane to itself, from first on, unless there is
// only one. It names their variables in tried, and returns how many there are.
func (q *quad) split(index, first int, tried []sat.Var) (n int) {
	if !q.trial.several() {
		return 0
	}
	own := (uint64(1)<<bits.OnesCount8(uint8(q.trial)) - 1) << first
	for p := range q.allow {
		if q.trial.has(p) {
			q.allow[p] = ^own | 1<<(first+n)
			tried[n] = pairingVar(index, p)
			n++
		}
	}
	return n
}

// laneCounts holds a number for each lane: word i has their binary digits i.
// A count past the last digit wraps, which can only spoil a guess.
type laneCounts [12]uint64

// countLanes counts the words that have each lane, eight at a time with the
// carry-save adders of Harley and Seal.
func countLanes(words []uint64) (c laneCounts) {
	add := func(a, b, c uint64) (carry, sum uint64) { return a&b | (a^b)&c, a ^ b ^ c }
	for len(words) > 0 {
		var w [8]uint64
		words = words[copy(w[:], words):]
		var twoA, twoB, fourA, fourB, carry uint64
		twoA, c[0] = add(c[0], w[0], w[1])
		twoB, c[0] = add(c[0], w[2], w[3])
		fourA, c[1] = add(c[1], twoA, twoB)
		twoA, c[0] = add(c[0], w[4], w[5])
		twoB, c[0] = add(c[0], w[6], w[7])
		fourB, c[1] = add(c[1], twoA, twoB)
		carry, c[2] = add(c[2], fourA, fourB)
		for digit := 3; digit < len(c); digit++ {
			carry, c[digit] = c[digit]&carry, c[digit]^carry
		}
	}
	return c
}

func (c *laneCounts) of(lane int) (n int32) {
	for digit := len(c) - 1; digit >= 0; digit-- {
		n = 2*n + int32(c[digit]>>(lane&63)&1)
	}
	return n
}
