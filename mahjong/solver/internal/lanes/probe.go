package lanes

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/petak/petak/mahjong/solver/internal/sat"
)

// plainLane is the lane of a probe that tries nothing beyond the present guesses.
const plainLane = 63

// triesPerGroup is every pairing of a quad, and as many pairs of a crowd.
const triesPerGroup = 3

// An option is a choice that passed the last probe.
type option struct {
	choice sat.Var
	delay  int32 // how much it held the game up
}

// probe tries the open choices, each in a lane of its own. It forbids those that
// fail and lists the others as options. It returns false if the present guesses
// fail by themselves.
func (s *Search) probe() bool {
	s.options = s.options[:0]
	for group, groups := 0, s.nquads+len(s.crowds); group < groups; {
		s.rewind()
		var room [plainLane]sat.Var
		tried := room[:0]
		for ; group < groups && len(tried)+triesPerGroup <= plainLane; group++ {
			if group < s.nquads {
				tried = s.quads[group].split(group, tried)
			} else {
				tried = s.splitCrowd(&s.crowds[group-s.nquads], tried)
			}
		}
		live := uint64(1)<<len(tried) - 1 | 1<<plainLane
		failed := live &^ s.scan(live)
		if failed>>plainLane != 0 {
			return false
		}
		if !s.record(tried, failed) {
			break
		}
	}
	return true
}

// record notes the outcome of a probe's scan. It returns false if some quad has
// no pairing left, which the SAT solver will find to be a conflict.
func (s *Search) record(tried []sat.Var, failed uint64) bool {
	for _, c := range s.crowds {
		for i := range c.members {
			c.members[i].turn = c.members[i].wait
		}
	}
	waited := countLanes(s.waits)
	plain := waited.of(plainLane)
	for lane, v := range tried {
		if failed>>lane&1 == 0 {
			s.options = append(s.options, option{v, (waited.of(lane) - plain) & (1<<len(waited) - 1)})
			continue
		}
		s.choices.Forbid(v)
		group := s.groupOf(v)
		s.heat[group] += probeHeat
		if group < s.nquads {
			q := &s.quads[group]
			if q.trial &^= 1 << (v - pairingVar(group, 0)); q.trial == 0 {
				return false
			}
		}
	}
	return true
}

// split gives each pairing on trial the next lane to itself, unless there is only one.
func (q *quad) split(index int, tried []sat.Var) []sat.Var {
	if !q.trial.several() {
		return tried
	}
	own := (uint64(1)<<bits.OnesCount8(uint8(q.trial)) - 1) << len(tried)
	for p := range q.allow {
		if q.trial.has(p) {
			q.allow[p] = ^own | 1<<len(tried)
			tried = append(tried, pairingVar(index, p))
		}
	}
	return tried
}

// splitCrowd takes the member without a mate that comes free first, and gives a
// lane each to its pairs with the next few.
func (s *Search) splitCrowd(c *crowd, tried []sat.Var) []sat.Var {
	first := -1
	for i, m := range c.members {
		if m.mate == anyone && (first < 0 || m.turn < c.members[first].turn) {
			first = i
		}
	}
	if first < 0 {
		return tried
	}
	open := s.clause[:0]
	for _, v := range s.choices.Users(c.first + first) {
		if s.choices.Open(v) {
			open = append(open, v)
		}
	}
	s.clause = open
	turns := func(v sat.Var) int32 {
		a, b := s.pairOf(c, v)
		return c.members[a].turn + c.members[b].turn
	}
	slices.SortStableFunc(open, func(v, w sat.Var) int { return cmp.Compare(turns(v), turns(w)) })
	for _, v := range open[:min(len(open), triesPerGroup)] {
		try := pair{lanes: 1 << len(tried)}
		try.a, try.b = s.pairOf(c, v)
		c.members[try.a].tried |= try.lanes
		c.members[try.b].tried |= try.lanes
		c.tries, tried = append(c.tries, try), append(tried, v)
	}
	return tried
}

// laneCounts holds a number for each lane: word i has their binary digits i.
// Counts wrap, but only their differences are used.
type laneCounts [10]uint64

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
