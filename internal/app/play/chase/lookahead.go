package chase

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/halt"
)

// horizon is the turns that the player must last to count as escaping: about
// the way across a built-in maze.
const horizon = 24

// lookahead finds out whether the player can outlast these very enemies. None of
// them uses chance, so each step has one reply, and a search in depth of the
// player's steps alone is complete. The exact table cannot serve here: it knows
// nothing of slow, sleeping or frightened enemies, and three perfect ones catch
// the player on every built-in maze from the very start.
type lookahead struct {
	maze     *maze // a copy, to play on
	opponent *enemy.Opponent
	lasts    map[string]int // the turns that the player lasts, for positions without an escape
}

// withLookahead runs work for at most the patience, and reports whether it finished.
func withLookahead(ctx context.Context, m *maze, patience time.Duration, work func(context.Context, *lookahead) error) (bool, error) {
	opponent, err := m.opponent(ctx)
	if err != nil {
		return false, err
	}
	timed, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err = work(timed, &lookahead{maze: m, opponent: opponent, lasts: map[string]int{}})
	if ctx.Err() == nil && errors.Is(err, context.DeadlineExceeded) {
		return false, nil
	}
	return err == nil, err
}

// search returns how many of the coming turns the player can get through
// uncaught, up to all of them, and the first step of the way. It tries the rule
// of thumb first, so that a safe position costs one line.
func (l *lookahead) search(ctx context.Context, turns int) (lasts int, best grid.Direction, err error) {
	first := l.opponent.Hint()
	steps := slices.DeleteFunc(l.maze.State().Steps(), func(d grid.Direction) bool { return d == first })
	slices.Reverse(steps) // staying comes last
	lasts = -1
	for _, step := range slices.Insert(steps, 0, first) {
		n, err := l.try(ctx, step, turns)
		if err != nil {
			return 0, first, err
		}
		if n > lasts {
			lasts, best = n, step
		}
		if lasts == turns {
			break
		}
	}
	return lasts, best, nil
}

// try is search for one first step.
func (l *lookahead) try(ctx context.Context, step grid.Direction, turns int) (int, error) {
	if err := halt.Err(ctx); err != nil {
		return 0, err
	}
	if err := l.opponent.Turn(step); err != nil {
		return 0, err
	}
	defer l.maze.Undo()
	switch {
	case l.maze.justCaught():
		return 0, nil
	case turns == 1 || !l.maze.ongoing():
		return turns, nil
	}
	key := l.key()
	lasts, known := l.lasts[key]
	if !known {
		var err error
		if lasts, _, err = l.search(ctx, turns-1); err != nil {
			return 0, err
		}
		if lasts < turns-1 {
			l.lasts[key] = lasts
		}
	}
	return min(1+lasts, turns), nil
}

// key holds what the rest of a line depends on. Pellets matter only when the
// last of them is within reach, and the player's heading only to ghosts.
func (l *lookahead) key() string {
	if l.maze.has(enemy.Guard) {
		return strings.Join(l.maze.History(), "") // what guards know depends on all of it
	}
	state := l.maze.State()
	key := fmt.Append(nil, state.Turns(), state.Player(), state.Fright(), state.Enemies())
	matters := func(c grid.Cell) { key = append(key, byte(state.Item(c))) }
	for _, c := range l.maze.setup.PowerPellets {
		matters(c)
	}
	if state.PelletsLeft() <= 2*horizon {
		for _, c := range l.maze.setup.Pellets {
			matters(c)
		}
	}
	if l.maze.has(enemy.Ghost) {
		key = append(key, byte(state.Heading()))
	}
	if l.maze.has(enemy.Memory) {
		for _, intent := range l.opponent.Intents() {
			key = fmt.Append(key, intent.Remembered)
		}
	}
	return string(key)
}
