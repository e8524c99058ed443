package guard

import (
	"fmt"

	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
)

// patrol returns the step of an undisturbed guard. Where a door has shut or
// someone stands in the way, it goes as near as it can and then on to the next cell.
func (t *Team) patrol(g *member) grid.Direction {
	if len(g.Patrol) == 0 {
		d, _ := g.route.Toward(t.finder, g.Ground, g.cell, walk.Goal{Cell: g.post}, t.free)
		if g.cell == g.post && g.Facing != grid.Stay {
			g.facing = g.Facing
		}
		return d
	}
	goal, _ := g.route.Goal()
	if here := g.Patrol[g.waypoint]; g.cell == here || goal == here && g.route.Stuck(g.cell) {
		g.waypoint = (g.waypoint + 1) % len(g.Patrol)
	}
	d, blocked := g.route.Toward(t.finder, g.Ground, g.cell, walk.Goal{Cell: g.Patrol[g.waypoint]}, t.free)
	if blocked {
		g.waypoint = (g.waypoint + 1) % len(g.Patrol)
	}
	return d
}

func (t *Team) checkPatrol(g Guard) error {
	for i, c := range g.Patrol {
		if err := t.m.Check(c); err != nil {
			return fmt.Errorf("its patrol: %w", err)
		}
		if !g.Ground.Open(c) {
			return fmt.Errorf("its patrol goes through the wall at %v", c)
		}
		if i > 0 && !t.joined(g.Ground, g.Patrol[i-1], c) {
			return fmt.Errorf("walls close every way from %v to %v on its patrol", g.Patrol[i-1], c)
		}
	}
	return nil
}

// Check returns an error if a guard, starting on its cell, is not on the floor or
// has no way to its patrol. [Team.Step] puts up with both, since doors shut.
func (t *Team) Check(i int, start grid.Cell) error {
	if i < 0 || i >= len(t.members) {
		return fmt.Errorf("a team of %d has no guard %d", len(t.members), i)
	}
	g := &t.members[i]
	if err := t.m.Check(start); err != nil {
		return fmt.Errorf("guard %d: %w", i+1, err)
	}
	if !g.Ground.Open(start) {
		return fmt.Errorf("guard %d: it starts in the wall at %v", i+1, start)
	}
	if len(g.Patrol) > 0 && !t.joined(g.Ground, start, g.Patrol[0]) {
		return fmt.Errorf("guard %d: walls close every way from its start at %v to %v on its patrol", i+1, start, g.Patrol[0])
	}
	return nil
}

func (t *Team) joined(m *grid.Map, from, to grid.Cell) bool {
	_, found := t.finder.Find(m, from, walk.Query{
		Ahead: func(c grid.Cell) int { return t.finder.Least(m, c, walk.Goal{Cell: to}) },
		End:   func(c grid.Cell) int { return walk.EndIf(c == to) },
	})
	return found
}
