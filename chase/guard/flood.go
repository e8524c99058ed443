package guard

import (
	"context"
	"slices"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/halt"
)

const (
	// mostWork bounds one Sneak. A turn costs a unit for each word of the map,
	// rowWork for each row, and as much for each row that a guard looks along.
	mostWork = 1 << 29
	rowWork  = 2
	// keptWords is the room for past turns, from which a path is read back.
	keptWords = 1 << 21
)

// flood carries the cells where an unseen player can be through time, 64 at once.
type flood struct {
	*Rounds
	ctx    context.Context
	from   grid.Cell
	turn   int
	goals  []grid.Cell
	guards []int // those that count
	work   int   // left to spend

	ever        plane // all that the latest run reached
	dark, spare plane
}

func newFlood(ctx context.Context, r *Rounds, from grid.Cell, turn int, goals []grid.Cell) *flood {
	return &flood{
		Rounds: r, ctx: ctx, from: from, turn: turn, goals: goals, work: mostWork,
		ever: newPlane(r.m), dark: newPlane(r.m), spare: newPlane(r.m),
	}
}

// run floods past some guards for at most so many turns. Whenever they all stand
// as they did a period ago, it drops the cells that it had then, from which nothing
// new can come. So it ends with the goal or with no cells.
func (f *flood) run(guards []int, turns int) (Outcome, []grid.Cell) {
	f.guards = guards
	settled, period, known := f.cycle()
	cost := f.cost()
	now, earlier := f.start(), newPlane(f.m)
	clear(f.ever.words)
	for turn := f.turn; ; turn++ {
		if i := slices.IndexFunc(f.goals, now.has); i >= 0 {
			return f.wayTo(f.goals[i], turn)
		}
		for i, word := range now.words {
			f.ever.words[i] |= word
		}
		if turn >= settled && (turn-settled)%period == 0 {
			for i, word := range earlier.words {
				now.words[i] &^= word
				earlier.words[i] |= now.words[i]
			}
		}
		if now.empty() {
			return Impossible, nil
		}
		f.work -= cost
		if turn-f.turn >= turns || turn+1 >= known || f.work < 0 || f.halted(turn) {
			return Unknown, nil
		}
		f.advance(now, f.spare, turn+1)
	}
}

func (f *flood) halted(turn int) bool { return (turn-f.turn)%16 == 15 && halt.Err(f.ctx) != nil }

// cycle returns the turn from which the guards repeat together, after how many
// turns, and for how many their places are known.
func (f *flood) cycle() (settled, period, known int) {
	const never = 1<<31 - 1
	settled, known = f.turn, never
	together := int64(1)
	for _, i := range f.guards {
		k := &f.tracks[i]
		if k.period == 0 {
			known = min(known, len(k.poses))
		} else if together < never {
			together *= int64(k.period) / gcd(together, int64(k.period))
		}
		settled = max(settled, len(k.poses)-k.period)
	}
	return settled, int(min(together, never)), known
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (f *flood) cost() int {
	cost := len(f.dark.words) + rowWork*(f.m.Height()+8)
	for _, i := range f.guards {
		cost += 4 * rowWork * min(2*f.tracks[i].radius+1, f.m.Height())
	}
	return cost
}

func (f *flood) start() plane {
	now := newPlane(f.m)
	now.add(f.from)
	f.darken(f.turn)
	now.intersect(f.dark)
	return now
}

// darken finds the floor that no guard sees at a turn.
func (f *flood) darken(turn int) {
	f.dark.setFloor(f.m)
	for _, i := range f.guards {
		f.tracks[i].eye(turn).Scan(f.m, f.dark.remove)
	}
}

// advance plays a turn on the player's cells. It leaves in stood those that were
// still unseen after the guards' steps.
func (f *flood) advance(now, stood plane, turn int) {
	f.darken(turn)
	copy(stood.words, now.words)
	stood.intersect(f.dark)
	now.spread(stood, f.m)
	now.intersect(f.dark)
}

func (f *flood) wayTo(goal grid.Cell, turn int) (Outcome, []grid.Cell) {
	path := make([]grid.Cell, turn-f.turn+1)
	path[len(path)-1] = goal
	if f.readBack(f.start(), f.turn, path) != nil {
		return Unknown, nil
	}
	return Possible, path
}

// readBack fills in a path from its last cell, given the player's cells at the
// turn of its first, which it uses up. A path whose turns would not fit in memory
// is read in halves.
func (f *flood) readBack(now plane, turn int, path []grid.Cell) error {
	turns, size := len(path)-1, len(now.words)
	if turns > max(keptWords/size, 1) {
		if err := halt.Err(f.ctx); err != nil {
			return err
		}
		half, later := turns/2, plane{now.stride, slices.Clone(now.words)}
		for i := range half {
			f.advance(later, f.spare, turn+i+1)
		}
		if err := f.readBack(later, turn+half, path[half:]); err != nil {
			return err
		}
		return f.readBack(now, turn, path[:half+1])
	}
	kept := make([]uint64, turns*size)
	stood := func(i int) plane { return plane{now.stride, kept[i*size:][:size]} }
	for i := range turns {
		f.advance(now, stood(i), turn+i+1)
	}
	for i := turns - 1; i >= 0; i-- {
		path[i] = path[i+1] // waiting, where that will do, keeps a path from dithering
		for d := grid.Right; !stood(i).has(path[i]); d++ {
			path[i], _ = f.m.Step(path[i+1], d)
		}
	}
	return nil
}
