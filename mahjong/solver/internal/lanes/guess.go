package lanes

import (
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver/internal/sat"
)

// A group's heat says how much it has lately had to do with failures. These
// values did best on shuffled Turtles; half or twice each changes little.
const (
	baseHeat       = 1024 // what every group counts for
	conflictHeat   = 1024 // for each of its choices in a conflict
	probeHeat      = 256  // for each of its pairings that fails a probe
	coolingShift   = 4    // a conflict takes 1/16 of the heat away
	crowdHeadStart = 8    // a crowd ranks with the quads if its next pair waits about this many sweeps
)

const noGuess sat.Var = -1

// guess picks the group that matters most, and returns its option with the least
// delay. A group matters by its heat and the mean delay of its options, and the
// more for having few of them.
func (s *Search) guess() sat.Var {
	type tally struct {
		best   option
		sum, n int32
	}
	var tallies [mahjong.NumKinds]tally
	for _, o := range s.options {
		if s.choices.Open(o.choice) {
			t := &tallies[s.groupOf(o.choice)]
			if t.n == 0 || o.delay < t.best.delay {
				t.best = o
			}
			t.sum, t.n = t.sum+o.delay, t.n+1
		}
	}
	best, top := noGuess, int64(0)
	for group, t := range tallies {
		if t.n == 0 {
			continue
		}
		urgency := (s.heat[group] + baseHeat) * int64(6*(t.sum/t.n+s.baseDelay)/t.n)
		if group >= s.nquads {
			// Crowds come with many layers, and do best decided in the order of play.
			c := &s.crowds[group-s.nquads]
			a, b := s.pairOf(c, t.best.choice)
			urgency = 1 + urgency*crowdHeadStart/int64(2+max(c.members[a].turn, c.members[b].turn))
		}
		if urgency > top {
			best, top = t.best.choice, urgency
		}
	}
	return best
}
