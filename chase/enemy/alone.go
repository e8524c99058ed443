package enemy

import (
	"math"
	"slices"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// choose returns the step of member i. Only a step planned by the pack may be
// blocked.
func (t *Team) choose(i int, enemies []grid.Cell) grid.Direction {
	m, c := &t.members[i], enemies[i]
	switch {
	case m.mode == chase.Frightened:
		return t.steer(m, c, t.player, away)
	case m.mode == chase.Scattering || m.kind == Ghost:
		return t.steer(m, c, t.target(i, t.player, enemies), near)
	case m.kind == Greedy:
		return t.greedy(c)
	case m.kind == Teeth:
		return t.teeth(c)
	case m.kind == Memory:
		return t.remembering(m, c)
	case m.kind == Shortest:
		return t.shortest(c)
	}
	return m.plan
}

// toward returns the horizontal and the vertical step toward the player, each
// Stay where there is no difference to shrink.
func (t *Team) toward(c grid.Cell) (across, along grid.Direction) {
	pick := func(difference int, less, more grid.Direction) grid.Direction {
		switch {
		case difference < 0:
			return less
		case difference > 0:
			return more
		}
		return grid.Stay
	}
	return pick(t.player.X-c.X, grid.Left, grid.Right), pick(t.player.Y-c.Y, grid.Up, grid.Down)
}

func (t *Team) firstFree(c grid.Cell, steps ...grid.Direction) grid.Direction {
	for _, d := range steps {
		if d != grid.Stay && t.free(c, d) {
			return d
		}
	}
	return grid.Stay
}

func (t *Team) greedy(c grid.Cell) grid.Direction {
	across, along := t.toward(c)
	if across != grid.Stay {
		return t.firstFree(c, across)
	}
	return t.firstFree(c, along)
}

func (t *Team) teeth(c grid.Cell) grid.Direction {
	across, along := t.toward(c)
	if dx, dy := t.player.X-c.X, t.player.Y-c.Y; dx*dx > dy*dy {
		return t.firstFree(c, across, along)
	}
	return t.firstFree(c, along, across)
}

func (t *Team) remembering(m *member, c grid.Cell) grid.Direction {
	across, along := t.toward(c)
	fallback := grid.Stay
	for _, d := range m.priority {
		if to, _ := t.m.Step(c, d); !t.free(c, d) || slices.Contains(m.trail, to) {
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
func (t *Team) shortest(c grid.Cell) grid.Direction {
	if d := t.detour(c); d != grid.Stay {
		return d
	}
	t.field.Fill(t.player)
	if cost, ok := t.field.Cost(c); ok && t.obstacles != nil {
		return t.downhill(t.field, c, cost)
	}
	return t.firstFree(c, stepBetween(t.m, c, t.field.Next(c)))
}

// detour returns a solid enemy's first step on a route that passes no other, or Stay.
func (t *Team) detour(c grid.Cell) grid.Direction {
	if t.obstacles == nil {
		return grid.Stay
	}
	return t.downhill(t.obstacles.detours(t.player), c, math.MaxInt)
}

// downhill returns the free step that starts the cheapest route in a field, if
// that costs no more than limit.
func (t *Team) downhill(field *route.Field, c grid.Cell, limit int) grid.Direction {
	best := grid.Stay
	for d := grid.Right; d <= grid.Down; d++ {
		to, _ := t.m.Step(c, d)
		if cost, ok := field.Cost(to); ok && cost+t.m.Weight(to) <= limit && t.free(c, d) {
			best, limit = d, cost+t.m.Weight(to)-1
		}
	}
	return best
}
