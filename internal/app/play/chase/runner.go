package chase

import (
	"context"
	"slices"
	"time"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
)

const (
	// tick is the command that plays a turn of real time.
	tick = "tick"
	// shock is how long after a catch keys are ignored: they were meant for the
	// life that is over.
	shock = 700 * time.Millisecond
)

// runner is the player in real time, who runs on between key presses.
type runner struct {
	pace      time.Duration // 0 turn by turn
	due       time.Duration // the next tick
	waiting   bool          // for the key that starts a life
	deafUntil time.Duration
	wanted    grid.Direction
	// then follows wanted, when two keys came within one tick; else it is Stay.
	then grid.Direction
}

func (r *runner) realTime() bool { return r.pace > 0 }

func (r *runner) wait() { r.waiting, r.deafUntil, r.wanted, r.then = true, 0, grid.Stay, grid.Stay }

// ticked keeps the beat when a tick is a little late. After a longer delay it
// starts a new beat, since catching up would rush the player.
func (r *runner) ticked(clock time.Duration) {
	if late := clock - r.due; r.waiting || late < 0 || late > r.pace/2 {
		r.due = clock
	}
	r.due, r.waiting = r.due+r.pace, false
}

// choose returns the step for this tick.
func (r *runner) choose(state *chase.State) grid.Direction {
	if r.wanted == grid.Stay {
		return grid.Stay
	}
	step := state.Steer(r.wanted)
	if r.then != grid.Stay {
		r.wanted, r.then = r.then, grid.Stay
	}
	return step
}

// steer notes a key for the ticks to come. The key that ends a wait steps at once.
func (g *game) steer(ctx context.Context, key grid.Direction, clock time.Duration) ([]string, error) {
	state := g.maze.State()
	isOpen := func(d grid.Direction) bool { return d != grid.Stay && slices.Contains(state.Steps(), d) }
	switch {
	case !g.maze.ongoing() || clock < g.deafUntil:
	case g.waiting && isOpen(key):
		g.wanted = key
		return g.step(ctx, key, clock)
	case g.waiting:
	case isOpen(g.wanted) && g.wanted != state.Heading() && key != grid.Stay && key != g.wanted.Reverse():
		g.then = key
	default:
		g.wanted, g.then = key, grid.Stay
	}
	return nil, nil
}

func (g *game) Auto(time.Duration) *play.Auto {
	if !g.realTime() || g.waiting || !g.maze.ongoing() {
		return nil
	}
	return &play.Auto{Due: g.due, Command: tick}
}
