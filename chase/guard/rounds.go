package guard

import (
	"context"
	"errors"
	"fmt"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/sight"
	"github.com/petak/petak/internal/lib/halt"
)

// mostPoses is how many turns of all the guards together Rounds remembers.
const mostPoses = 1 << 23

// Rounds is where some guards stand and look at every turn, so long as they see
// and hear nobody. Turn 0 is the start, and turn n what the nth [Team.Step] leaves.
// It keeps a copy of the map.
type Rounds struct {
	m      *grid.Map
	tracks []track
}

// track is one guard's turns. Its last period poses repeat for ever. If they did
// not repeat in time, period is 0 and nothing is known of later turns.
type track struct {
	radius, cone int
	poses        []pose
	period       int
}

type pose struct {
	x, y   int16
	facing grid.Direction
}

// NewRounds walks each guard from its start until it repeats itself. It fails as
// [NewTeam] and [Team.Check] do, and for guards that are Solid or Blocked.
func NewRounds(ctx context.Context, m *grid.Map, guards []Guard, starts []grid.Cell, options Options) (*Rounds, error) {
	if options.Solid || options.Blocked != nil {
		return nil, errors.New("rounds are for guards that only walls can stop")
	}
	if len(starts) != len(guards) {
		return nil, fmt.Errorf("%d starts for %d guards", len(starts), len(guards))
	}
	t, err := newPatrols(m, guards, options)
	if err != nil {
		return nil, err
	}
	r := &Rounds{m: m.Clone(), tracks: make([]track, len(guards))}
	for i, start := range starts {
		if err := t.Check(i, start); err != nil {
			return nil, err
		}
		t.members[i].startTick(start, true)
		if r.tracks[i], err = t.track(ctx, &t.members[i], mostPoses/len(guards)); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// track finds the cycle by Brent's method: it compares the guard with itself at
// the last turn that was a power of two.
func (t *Team) track(ctx context.Context, g *member, most int) (track, error) {
	k := track{radius: g.Radius, cone: g.Cone}
	mark, marked := g.walker, 0
	for turn := 1; k.period == 0 && turn <= max(most, 1); turn++ {
		k.poses = append(k.poses, pose{int16(g.cell.X), int16(g.cell.Y), g.facing})
		t.move(g)
		if g.walker == mark {
			k.period = turn - marked
		} else if turn&(turn-1) == 0 {
			mark, marked = g.walker, turn
		}
		if turn%1024 == 0 && halt.Err(ctx) != nil {
			return k, halt.Err(ctx)
		}
	}
	// The poses may have begun to repeat before the mark.
	for n := len(k.poses); k.period > 0 && n > k.period && k.poses[n-1] == k.poses[n-1-k.period]; n-- {
		k.poses = k.poses[:n-1]
	}
	return k, nil
}

func (k *track) eye(turn int) sight.Eye {
	if settled := len(k.poses) - k.period; turn >= len(k.poses) && k.period > 0 {
		turn = settled + (turn-settled)%k.period
	}
	p := k.poses[min(max(turn, 0), len(k.poses)-1)]
	return sight.Eye{At: grid.Cell{X: int(p.x), Y: int(p.y)}, Radius: k.radius, Cone: k.cone, Facing: p.facing}
}

// Eyes returns where each guard stands and looks at a turn.
func (r *Rounds) Eyes(turn int) []sight.Eye {
	eyes := make([]sight.Eye, len(r.tracks))
	for i := range eyes {
		eyes[i] = r.tracks[i].eye(turn)
	}
	return eyes
}

// Walk returns the cells of guard i from its start to the end of its first round,
// a cell for each turn, or nil if there is no such guard.
func (r *Rounds) Walk(i int) []grid.Cell {
	if i < 0 || i >= len(r.tracks) {
		return nil
	}
	cells := make([]grid.Cell, len(r.tracks[i].poses)+1)
	for turn := range cells {
		cells[turn] = r.tracks[i].eye(turn).At
	}
	return cells
}

// Spotter returns the first guard who sees a cell at a turn, if any does.
func (r *Rounds) Spotter(turn int, c grid.Cell) (guard int, seen bool) {
	for i := range r.tracks {
		if r.tracks[i].eye(turn).Sees(r.m, c) {
			return i, true
		}
	}
	return 0, false
}
