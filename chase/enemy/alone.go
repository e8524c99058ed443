package enemy

import (
	"math"
	"slices"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
)

// mover is a member that is choosing its step.
type mover struct {
	*member
	t      *Team
	at     grid.Cell
	quarry grid.Cell      // its own target, or the nearest player in a straight line
	facing grid.Direction // of that player
}

func (t *Team) mover(i int, at grid.Cell) mover {
	v := mover{member: &t.members[i], t: t, at: at}
	if v.aimed() && v.mode == chase.Chasing {
		v.quarry = v.errand.target
		return v
	}
	for p, c := range t.players {
		if p == 0 || squaredDistance(at, c) < squaredDistance(at, v.quarry) {
			v.quarry, v.facing = c, t.facings[p]
		}
	}
	return v
}

// choose returns the step of member i. Only a step planned by the pack may be
// blocked.
func (t *Team) choose(i int, enemies []grid.Cell) grid.Direction {
	switch v := t.mover(i, enemies[i]); {
	case v.mode == chase.Frightened:
		return v.steer(v.quarry, away)
	case v.mode == chase.Scattering || v.kind == Ghost:
		return v.steer(v.target(enemies), near)
	case v.kind == Greedy:
		return v.greedy()
	case v.kind == Teeth:
		return v.teeth()
	case v.kind == Memory:
		return v.remembering()
	case v.aimed():
		d, _ := v.errand.route.Toward(t.finder, v.ground.m, v.at, v.ground.goal(v.quarry), v.vacant)
		return d
	case v.hunts():
		return v.plan
	default:
		return v.shortest()
	}
}

// free reports whether neither a wall nor a solid enemy is in a step's way.
func (v mover) free(d grid.Direction) bool {
	to, open := v.ground.m.Step(v.at, d)
	return open && v.vacant(to)
}

// vacant reports whether no solid enemy keeps the member from moving to a cell.
func (v mover) vacant(to grid.Cell) bool {
	return v.t.obstacles == nil || v.t.obstacles.room(v.ground, v.at, to)
}

func (v mover) firstFree(steps ...grid.Direction) grid.Direction {
	for _, d := range steps {
		if d != grid.Stay && v.free(d) {
			return d
		}
	}
	return grid.Stay
}

// toward returns the horizontal and the vertical step toward the quarry, each
// Stay where there is no difference to shrink.
func (v mover) toward() (across, along grid.Direction) {
	pick := func(difference int, less, more grid.Direction) grid.Direction {
		switch {
		case difference < 0:
			return less
		case difference > v.ground.extra:
			return more
		}
		return grid.Stay
	}
	return pick(v.quarry.X-v.at.X, grid.Left, grid.Right), pick(v.quarry.Y-v.at.Y, grid.Up, grid.Down)
}

// slant returns the diagonal step toward the quarry, if the team takes such steps
// and there is one.
func (v mover) slant() grid.Direction {
	if !v.t.options.Diagonal {
		return grid.Stay
	}
	across, along := v.toward()
	for d := grid.UpRight; d <= grid.DownRight; d++ {
		if v.at.Add(d) == v.at.Add(across).Add(along) {
			return d
		}
	}
	return grid.Stay
}

func (v mover) greedy() grid.Direction {
	across, along := v.toward()
	if across != grid.Stay {
		return v.firstFree(v.slant(), across)
	}
	return v.firstFree(along)
}

func (v mover) teeth() grid.Direction {
	across, along := v.toward()
	if dx, dy := v.quarry.X-v.at.X, v.quarry.Y-v.at.Y; dx*dx > dy*dy {
		return v.firstFree(v.slant(), across, along)
	}
	return v.firstFree(v.slant(), along, across)
}

func (v mover) remembering() grid.Direction {
	fresh := func(d grid.Direction) bool {
		to, _ := v.ground.m.Step(v.at, d)
		return d != grid.Stay && v.free(d) && !slices.Contains(v.trail, to)
	}
	if d := v.slant(); fresh(d) {
		return d
	}
	across, along := v.toward()
	fallback := grid.Stay
	for _, d := range v.priority {
		if !fresh(d) {
			continue
		}
		if d == across || d == along {
			return d
		}
		if fallback == grid.Stay {
			fallback = d
		}
	}
	return fallback
}

// shortest goes round other solid enemies. Where they bar every route, it
// queues behind them.
func (v mover) shortest() grid.Direction {
	t := v.t
	if d := v.detour(); d != grid.Stay {
		return d
	}
	if t.obstacles != nil && v.ground.plain {
		routes := t.obstacles.routes(t)
		if distance, ok := routes.Distance(v.at); ok {
			return v.downhill(routes, distance)
		}
	}
	return walk.Downhill(v.ground.m, v.ground.toward(t.players), v.at, t.options.Diagonal, v.vacant)
}

// detour returns a solid enemy's first step on a route that passes no other, or Stay.
func (v mover) detour() grid.Direction {
	if v.t.obstacles == nil || !v.ground.plain {
		return grid.Stay
	}
	return v.downhill(v.t.obstacles.detours(v.t), math.Inf(1))
}

// downhill returns the free step that starts the cheapest route, if that costs no
// more than limit.
func (v mover) downhill(routes routing, limit float64) grid.Direction {
	const rounding = 1e-6
	m, best := v.t.m, grid.Stay
	for d := grid.Right; d <= walk.Last(v.t.options.Diagonal); d++ {
		to, open := m.Step(v.at, d)
		if !open || v.t.obstacles.taken(to) {
			continue
		}
		price := float64(m.Weight(to))
		if d > grid.Down {
			price *= math.Sqrt2
		}
		if distance, ok := routes.Distance(to); ok && distance+price <= limit+rounding {
			best, limit = d, distance+price-2*rounding
		}
	}
	return best
}
