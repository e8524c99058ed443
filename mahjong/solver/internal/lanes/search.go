package lanes

import (
	"context"
	"errors"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver/internal/sat"
)

// These did best on shuffled Turtles.
const (
	longSearch = 4 // conflicts, after which care pays better than luck
	muchNews   = 3 // new facts from one probe that call for another
)

// A tuning holds the numbers in which boards with crowds differ from the others.
type tuning struct {
	guessesPerProbe int
	playoutGap      int64 // rounds from one playout to the next in a long search
	firstRestart    int64 // conflicts; each gap is an eighth longer than the last
	baseDelay       int32 // added to each delay, so that heat tells when there is none
}

// The first did best on shuffled Turtles, and the second on layouts of 200 to
// 1,024 tiles, where a restart throws away hundreds of guesses.
var (
	forQuads  = tuning{guessesPerProbe: 2, playoutGap: 3, firstRestart: 8, baseDelay: 3}
	forCrowds = tuning{guessesPerProbe: 4, playoutGap: 12, firstRestart: 200, baseDelay: 30}
)

// pollEvery is how many rounds, some tens of microseconds each, pass between looks at the clock.
const pollEvery = 8

var (
	errMemory = errors.New("the search outgrew its memory limit")
	errRounds = errors.New("the search reached its limit of nodes")
)

// Search holds the memory for one search at a time. Its zero value is ready.
type Search struct {
	board
	tuning
	choices sat.Solver
	owners  []uint8 // the group of each resource of the clauses
	guessed []int   // the groups that guesses have narrowed, earliest first
	options []option
	clause  []sat.Var
	heat    [maxGroups]int64
	random  rng.Source

	// Rounds counts the partial choices that the last search examined.
	Rounds int64
}

// Load sets up a position: for each slot a kind, Gone or Single. Every kind
// must occur an even number of times.
func (s *Search) Load(layout *mahjong.Layout, kinds []int8) { s.load(layout, kinds) }

// Stuck reports whether the position just loaded is lost for a reason that needs no search.
func (s *Search) Stuck() bool {
	s.rewind()
	return s.scan(1) == 0 || s.towers()
}

// Run reports whether the position just loaded can be won. It fails only when
// the context ends, the learnt clauses outgrow maxBytes, or maxRounds pass, if that is positive.
func (s *Search) Run(ctx context.Context, maxBytes int, maxRounds int64) (bool, error) {
	s.random, s.Rounds = rng.New(0), 1
	if s.playOut(&s.random) {
		return true, nil
	}
	if s.towers() {
		return false, nil
	}
	s.declare()
	clear(s.heat[:])
	var cooled int64
	s.tuning = forQuads
	if len(s.crowds) > 0 {
		s.tuning = forCrowds
	}
	gap, restart := s.firstRestart, s.firstRestart
	for s.choices.Propagate() {
		if s.Rounds++; s.Rounds%pollEvery == 0 {
			if err := halt.Err(ctx); err != nil {
				return false, err
			}
			if s.Bytes() > maxBytes {
				return false, errMemory
			}
			if 0 < maxRounds && maxRounds <= s.Rounds {
				return false, errRounds
			}
		}
		for ; cooled < s.choices.Conflicts; cooled++ {
			for i, heat := range s.heat[:mahjong.NumKinds] {
				s.heat[i] -= heat >> coolingShift
			}
		}
		if s.choices.Conflicts >= restart {
			gap += gap/8 + 1
			restart = s.choices.Conflicts + gap
			s.choices.Restart()
		}
		if s.round() {
			return true, nil
		}
	}
	return false, nil
}

// round examines the present guesses, and then makes more or takes some back.
// It returns true when it has found a win.
func (s *Search) round() bool {
	// 1. Rule out the pairings that fail at once; learn from a dead end.
	s.recall(s.choices.Now())
	before := s.choices.Now()
	if !s.probe() {
		s.recall(s.choices.Now())
		s.choices.Refute(s.blame(noGroup))
		return false
	}
	long := s.choices.Conflicts > longSearch
	if !s.settle() || long && len(s.crowds) == 0 && s.choices.Now()-before >= muchNews {
		return false
	}
	// 2. Let chance decide the rest. With nothing left to decide, it cannot fail.
	if (!long || s.Rounds%s.playoutGap == 0) && s.playOut(&s.random) {
		return true
	}
	// 3. Guess where it matters most.
	for range s.guessesPerProbe {
		v := s.guess()
		if v == noGuess {
			break
		}
		if s.choices.Decide(v); !s.settle() {
			break
		}
	}
	return false
}

// settle puts the consequences of the latest events on trial. It returns false if they held a conflict.
func (s *Search) settle() bool {
	conflicts := s.choices.Conflicts
	if !s.choices.Propagate() || s.choices.Conflicts != conflicts {
		return false
	}
	s.recall(s.choices.Now())
	return true
}

// Moves returns the solution, after Run has found one for a position without single tiles.
func (s *Search) Moves() []mahjong.Move {
	moves := s.pairs(make([]mahjong.Move, 0, len(s.cells)/2))
	s.sequence(moves)
	return moves
}

// Bytes estimates the memory that the last search filled.
func (s *Search) Bytes() int {
	const perSlot = 128 // its cell, twice, its words and its share of the rest
	bytes := perSlot * len(s.cells)
	if s.Rounds > 1 {
		bytes += s.choices.Bytes()
	}
	return bytes
}
