package enemy

import (
	"cmp"

	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// ground is the map as the members of one size and one terrain cross it.
type ground struct {
	terrain   *grid.Map
	extra     int              // the unit's side, less one
	plain     bool             // it is the team's own map, for units of one cell
	footprint *route.Footprint // nil for units of one cell
	m         *grid.Map        // open where the unit's top left cell may stand
	version   uint64           // of m, when the members' own routes last heeded it
	field     *route.Field     // to the players; nil if none of its members follows routes
	aims      []grid.Cell
}

func (t *Team) groundFor(e Enemy) (*ground, error) {
	terrain, extra := cmp.Or(e.Map, t.m), max(e.Size, 1)-1
	for _, g := range t.grounds {
		if g.terrain == terrain && g.extra == extra {
			return g, nil
		}
	}
	g := &ground{terrain: terrain, extra: extra, m: terrain}
	if extra > 0 {
		var err error
		if g.footprint, err = route.NewFootprint(terrain, g.side()); err != nil {
			return nil, err
		}
		g.m, g.aims = g.footprint.Map(), make([]grid.Cell, 0, fewPlayers*g.side()*g.side())
	}
	t.grounds = append(t.grounds, g)
	return g, nil
}

// newField returns a field with room for a few players' targets, so many for each.
func newField(m *grid.Map, options route.Options, each int) *route.Field {
	field, _ := route.NewFieldFor(m, options) // it fails only for a size
	field.Fill(make([]grid.Cell, fewPlayers*each)...)
	return field
}

func (g *ground) side() int { return g.extra + 1 }

func (g *ground) goal(c grid.Cell) walk.Goal { return walk.Goal{Cell: c, Extra: g.extra} }

// covers reports whether a unit, placed on one cell, lies on another.
func (g *ground) covers(place, c grid.Cell) bool {
	return place == c || g.extra > 0 && g.goal(c).Covered(g.m, place)
}

// under returns the ith of the cells that a unit lies on, in reading order.
func (g *ground) under(place grid.Cell, i int) grid.Cell {
	return walk.Onto(g.m, grid.Cell{X: place.X + i%g.side(), Y: place.Y + i/g.side()})
}

// toward returns the field of the routes to wherever a unit covers a player.
func (g *ground) toward(players []grid.Cell) *route.Field {
	if g.extra == 0 {
		g.field.Fill(players...)
		return g.field
	}
	g.aims = g.aims[:0]
	for _, player := range players {
		for i := range g.side() * g.side() {
			g.aims = append(g.aims, g.under(grid.Cell{X: player.X - g.extra, Y: player.Y - g.extra}, i))
		}
	}
	g.field.Fill(g.aims...)
	return g.field
}

// wallAhead returns a wall of the world that a unit would touch in taking a step.
func (g *ground) wallAhead(world *grid.Map, from grid.Cell, d grid.Direction) (grid.Cell, bool) {
	to, _ := g.m.Step(from, d)
	for _, place := range [...]grid.Cell{{X: to.X, Y: from.Y}, {X: from.X, Y: to.Y}, to} {
		for i := range g.side() * g.side() {
			if c := g.under(place, i); !g.covers(from, c) && world.Contains(c) && !world.Open(c) {
				return c, true
			}
		}
	}
	return grid.Cell{}, false
}

// heedEdits brings every ground up to date, and the members' own routes on it.
func (t *Team) heedEdits() {
	for _, g := range t.grounds {
		if g.footprint != nil {
			g.m = g.footprint.Map()
		}
		edits, known := g.m.EditsSince(g.version)
		for i := 0; i < len(t.members) && t.finder != nil && g.version != g.m.Version(); i++ {
			if m := &t.members[i]; m.ground == g && m.errand != nil {
				m.errand.route.Heed(t.finder, g.m, g.extra, edits, known)
			}
		}
		g.version = g.m.Version()
	}
}
