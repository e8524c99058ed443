package lanes

import (
	"math"

	"github.com/petak/petak/mahjong/solver/internal/sat"
)

// A group's heat says how much it has lately had to do with failures. These
// values did best on shuffled Turtles; half or twice each changes little.
const (
	baseHeat     = 1024 // what every group counts for
	conflictHeat = 1024 // for each of its choices in a conflict
	probeHeat    = 256  // for each of its pairings that fails a probe
	coolingShift = 4    // a conflict takes 1/16 of the heat away
	baseDelay    = 3    // added to each delay, so that heat tells when there is none
	crowdDelay   = 200  // for a crowd whose next pair is free at once; crowds are not probed
)

const noGuess sat.Var = -1

// guess picks the group that matters most, by its heat and the delay that its
// pairings cause, and returns that group's most promising choice.
func (s *Search) guess() sat.Var {
	best, top := noGuess, int64(-1)
	consider := func(group int, v sat.Var, delay int32) {
		if urgency := (s.heat[group] + baseHeat) * int64(max(delay, 0)); urgency > top {
			best, top = v, urgency
		}
	}
	for i := range s.nquads {
		if q := &s.quads[i]; q.trial.several() {
			p, delay := q.quickest()
			consider(i, pairingVar(i, p), delay)
		}
	}
	for i := range s.crowds {
		if v, wait := s.earliestPair(&s.crowds[i]); v != noGuess {
			consider(s.nquads+i, v, 6*crowdDelay/(wait+1))
		}
	}
	return best
}

// quickest returns the pairing on trial with the least delay, and the mean
// delay over the number of pairings, in sixths: fewer ways mean less to search.
func (q *quad) quickest() (best int, delay int32) {
	var sum, n int32
	least := int32(math.MaxInt32)
	for p, d := range q.delay {
		if q.trial.has(p) {
			sum, n = sum+d, n+1
			if d < least {
				best, least = p, d
			}
		}
	}
	if n == 2 {
		return best, 3 * (sum/2 + baseDelay)
	}
	return best, 2 * (sum/3 + baseDelay)
}

// earliestPair returns the open pair of a crowd's first tile to come free with
// the next one, and how long that tile waited.
func (s *Search) earliestPair(c *crowd) (best sat.Var, wait int32) {
	first := -1
	for i, m := range c.members {
		if m.mate == anyone && (first < 0 || m.wait < c.members[first].wait) {
			first = i
		}
	}
	if first < 0 {
		return noGuess, 0
	}
	best, least := noGuess, int32(math.MaxInt32)
	for _, v := range s.choices.Users(c.first + first) {
		a, b := s.pairOf(c, v)
		if later := max(c.members[a].wait, c.members[b].wait); later < least && s.choices.Open(v) {
			best, least = v, later
		}
	}
	return best, c.members[first].wait
}
