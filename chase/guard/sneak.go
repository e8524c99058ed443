package guard

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/petak/petak/grid"
)

// Outcome is the answer to "can the player get there unseen?".
type Outcome uint8

// The outcomes of [Rounds.Sneak].
const (
	Unknown Outcome = iota // the patrols repeat too rarely to settle it in time
	Possible
	Impossible
)

// String returns "unknown", "possible" or "impossible".
func (o Outcome) String() string {
	return [...]string{"unknown", "possible", "impossible"}[min(o, Impossible)]
}

// Verdict is what [Rounds.Sneak] finds.
type Verdict struct {
	Outcome Outcome
	// Path, if it is Possible, is the start and then the player's cell after each
	// turn of a quickest way.
	Path []grid.Cell
	// Reached, otherwise, is the cells that the player can get to unseen. If the
	// patrols repeat very rarely there may be more.
	Reached []grid.Cell
	// Closers, if it is Impossible, is guards who close the way by themselves, and
	// would not without any one of them. There are none if walls close it.
	Closers []int
}

// firstTurns is how long all the guards are watched before fewer are tried.
const firstTurns = 4096

// Sneak finds the quickest way from a cell, where the player stands at a turn, to
// any of the goals, on which no guard ever sees the player. In each later turn the
// guards step, and then the player steps right, left, up or down, or stays,
// whatever the weights.
//
// The answer is exact. It is Unknown if the context ends first, or after some
// seconds' work. Sneak fails only if the start or a goal is not floor.
func (r *Rounds) Sneak(ctx context.Context, from grid.Cell, turn int, goals ...grid.Cell) (Verdict, error) {
	if err := r.checkEnds(from, turn, goals); err != nil {
		return Verdict{}, err
	}
	f := newFlood(ctx, r, from, turn, goals)
	everyone := make([]int, len(r.tracks))
	for i := range everyone {
		everyone[i] = i
	}
	outcome, path := f.run(everyone, firstTurns)
	if outcome == Possible {
		return Verdict{Outcome: Possible, Path: path}, nil
	}
	v := Verdict{Outcome: outcome, Reached: f.ever.cells()}
	switch outcome, path, closers := f.addGuards(); outcome {
	case Possible:
		return Verdict{Outcome: Possible, Path: path}, nil
	case Impossible:
		v.Outcome, v.Closers = Impossible, f.dropGuards(closers)
	case Unknown:
		if v.Outcome == Impossible {
			v.Closers = everyone // there was no time to find fewer
		}
	}
	return v, nil
}

func (r *Rounds) checkEnds(from grid.Cell, turn int, goals []grid.Cell) error {
	if turn < 0 || turn > 1<<30 || len(goals) == 0 {
		return errors.New("sneaking needs a goal, and a turn from 0 to 2^30")
	}
	for i, c := range append([]grid.Cell{from}, goals...) {
		what := [...]string{"the start", "the goal"}[min(i, 1)]
		if err := r.m.Check(c); err != nil {
			return fmt.Errorf("%s: %w", what, err)
		}
		if !r.m.Open(c) {
			return fmt.Errorf("%s: %v is a wall", what, c)
		}
	}
	return nil
}

// addGuards starts with no guards, and keeps adding the first who sees the player
// on the quickest way past the others. A few guards repeat far sooner than all do;
// what they close is closed, and a way past them that nobody sees is a quickest one.
func (f *flood) addGuards() (Outcome, []grid.Cell, []int) {
	var guards []int
	for {
		outcome, path := f.run(guards, mostWork)
		spotter, seen := f.spotter(path)
		if !seen {
			return outcome, path, guards
		}
		guards = append(guards, spotter)
	}
}

func (f *flood) spotter(path []grid.Cell) (guard int, seen bool) {
	for i := 0; i < len(path) && !seen; i++ {
		if guard, seen = f.Spotter(f.turn+i, path[i]); !seen && i+1 < len(path) {
			guard, seen = f.Spotter(f.turn+i+1, path[i])
		}
	}
	return guard, seen
}

// dropGuards leaves out each guard without whom the way is still closed.
func (f *flood) dropGuards(guards []int) []int {
	for i := len(guards) - 2; i >= 0; i-- { // the last one added is needed
		fewer := slices.Delete(slices.Clone(guards), i, i+1)
		if outcome, _ := f.run(fewer, mostWork); outcome == Impossible {
			guards = fewer
		}
	}
	slices.Sort(guards)
	return guards
}
