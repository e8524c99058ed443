package lanes

import (
	"math/bits"
	"slices"

	"github.com/petak/petak/mahjong/solver/internal/sat"
)

const noGroup = -1

// blame explains why the pairings on trial fail. It finds a minimal set of
// guessed groups that leave the board stuck, beside the given one, and returns
// the choices of theirs that would let a tile go: a win needs one of those.
//
// Each scan relaxes the first k suspects in lane k, so the last lane to stay
// stuck acquits all of those and convicts the next. Further lanes relax one
// suspect alone, and convict it if they clear. The latest guesses come first,
// so that the search can jump far back.
func (s *Search) blame(given int) []sat.Var {
	var room [maxGroups]int
	suspects := room[:0]
	for _, group := range slices.Backward(s.guessed) {
		if group != given {
			suspects = append(suspects, group)
		}
	}
	var guilty uint64
	s.rewind()
	for scanned := false; !scanned || len(suspects) > 0; scanned = true {
		n := len(suspects)
		chain := uint64(2)<<n - 1
		alone := func(k int) uint64 { return 1 << (2*n - k) } // 0 when the lanes run out
		live := chain
		for k, group := range suspects {
			s.relax(group, chain&^(2<<k-1)|alone(k))
			live |= alone(k)
		}
		cleared := s.scan(live)
		acquitted := bits.Len64(chain&^cleared) - 1
		s.spread(acquitted)

		left := suspects[:0]
		for k, group := range suspects {
			switch {
			case k < acquitted || len(s.escapes(s.clause[:0], group)) == 0:
				s.relax(group, all)
			case k == acquitted || cleared&alone(k) != 0:
				s.relax(group, 0)
				guilty |= 1 << group
			default:
				left = append(left, group)
			}
		}
		suspects = left
	}
	s.clause = s.clause[:0]
	for ; guilty != 0; guilty &= guilty - 1 {
		s.clause = s.escapes(s.clause, bits.TrailingZeros64(guilty))
	}
	return s.clause
}

// escapes appends the choices in a group that would let another of its tiles
// go, on a board whose lanes are all alike.
func (s *Search) escapes(choices []sat.Var, group int) []sat.Var {
	frees := func(a, b *cell) bool { return a.free()&b.free()&^(*a.gone&*b.gone) != 0 }
	if group < s.nquads {
		q := &s.quads[group]
		for p := range q.allow {
			t, flip := &q.tiles, p+1
			other := flip%3 + 1
			if (q.open &^ q.trial).has(p) && (frees(&t[0], &t[flip]) || frees(&t[other], &t[other^flip])) {
				choices = append(choices, pairingVar(group, p))
			}
		}
		return choices
	}
	c := &s.crowds[group-s.nquads]
	for i := range c.members {
		for _, v := range s.choices.Users(c.first + i) {
			if a, b := s.pairOf(c, v); int(a) == i && frees(&c.members[a].cell, &c.members[b].cell) {
				choices = append(choices, v)
			}
		}
	}
	return choices
}
