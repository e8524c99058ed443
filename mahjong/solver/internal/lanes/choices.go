package lanes

import (
	"slices"

	"github.com/petak/petak/mahjong/solver/internal/sat"
)

// The SAT solver has a variable for each pairing of a quad, whose resource is the
// quad. Then it has one for each pair in a crowd, whose resources are its tiles.

func pairingVar(quad, pairing int) sat.Var { return sat.Var(3*quad + pairing) }

// pairOf returns the members that a variable of a crowd stands for.
func (s *Search) pairOf(c *crowd, v sat.Var) (a, b int32) {
	x, y := s.choices.Uses(v)
	return int32(x - c.first), int32(y - c.first)
}

// groupOf returns the group that a variable belongs to.
func (s *Search) groupOf(v sat.Var) int {
	resource, _ := s.choices.Uses(v)
	return int(s.owners[resource])
}

// declare states the problem: every quad needs a pairing, and every tile of a crowd a mate.
func (s *Search) declare() {
	s.owners = s.owners[:0]
	for i := range s.nquads {
		s.owners = append(s.owners, uint8(i))
	}
	for i := range s.crowds {
		s.crowds[i].first = len(s.owners)
		for range s.crowds[i].members {
			s.owners = append(s.owners, uint8(s.nquads+i))
		}
	}
	s.choices.Reset((*theory)(s), len(s.owners))

	for i := range s.nquads {
		s.clause = s.clause[:0]
		for p := range 3 {
			if v := s.choices.Choice(i, i); s.quads[i].open.has(p) {
				s.clause = append(s.clause, v)
			}
		}
		s.choices.Require(s.clause)
	}
	for _, c := range s.crowds {
		end := c.first + len(c.members)
		for a := c.first; a < end; a++ {
			for b := a + 1; b < end; b++ {
				s.choices.Choice(a, b)
			}
			s.choices.Require(s.choices.Users(a))
		}
	}
}

// recall puts on trial what was known at a time, and lists the groups that guesses had narrowed.
func (s *Search) recall(time int) {
	for i := range s.nquads {
		s.quads[i].open, s.quads[i].trial = anyPairing, anyPairing
	}
	for _, c := range s.crowds {
		for i := range c.members {
			c.members[i].mate = anyone
		}
	}
	s.guessed = s.guessed[:0]
	var listed uint64
	firstGuess := s.choices.FirstDecision()
	for t := range time {
		v, made := s.choices.Event(t)
		group := s.groupOf(v)
		switch inQuad := group < s.nquads; {
		case inQuad && !made:
			q := &s.quads[group]
			q.trial &^= 1 << (v - pairingVar(group, 0))
			if t < firstGuess {
				q.open = q.trial
				continue
			}
		case !inQuad && made:
			c := &s.crowds[group-s.nquads]
			c.bind(s.pairOf(c, v))
		default:
			continue
		}
		if listed>>group&1 == 0 {
			listed |= 1 << group
			s.guessed = append(s.guessed, group)
		}
	}
}

// theory is a search as its SAT solver sees it.
type theory Search

// Blame warms the group of a choice that took part in a conflict.
func (t *theory) Blame(v sat.Var) { t.heat[(*Search)(t).groupOf(v)] += conflictHeat }

// Explain repeats the probe that forbade a choice, to see what it depended on.
func (t *theory) Explain(v sat.Var) []sat.Var {
	s := (*Search)(t)
	s.recall(s.choices.Time(v))
	group := s.groupOf(v)
	if group < s.nquads {
		s.quads[group].trial = 1 << (v - pairingVar(group, 0))
		return s.blame(group)
	}
	c := &s.crowds[group-s.nquads]
	a, b := s.pairOf(c, v)
	c.bind(a, b)
	// The crowd's earlier pairs may share the blame. Making v rules out its rivals by itself.
	s.clause = slices.DeleteFunc(s.escapes(s.blame(group), group), func(w sat.Var) bool {
		if s.groupOf(w) != group {
			return false
		}
		x, y := s.pairOf(c, w)
		return x == a || x == b || y == a || y == b
	})
	return s.clause
}
