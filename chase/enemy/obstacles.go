package enemy

import (
	"slices"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// obstacles knows where solid enemies stand during a round.
type obstacles struct {
	m     *grid.Map
	count []int32 // by cell; above one only if the caller put enemies together

	// For enemies that follow routes, in straight steps after one player on a map
	// without weights or joined edges.
	through, round *ripple
	rippling       bool

	// And otherwise: a copy of the map in which everyone's cell at the start of the
	// round is a wall, and a field on it.
	crowded *grid.Map
	version uint64
	walled  []grid.Cell
	field   *route.Field
}

// routing tells how far the players are, by some routes.
type routing interface {
	Distance(grid.Cell) (float64, bool)
}

func newObstacles(t *Team) *obstacles {
	m := t.m
	o := &obstacles{m: m, count: make([]int32, m.Width()*m.Height())}
	if t.grounds[0].field == nil {
		return o
	}
	cells := 0
	for i := range t.members {
		side := t.members[i].ground.side()
		cells += side * side
	}
	o.crowded, o.version, o.walled = m.Clone(), m.Version(), make([]grid.Cell, 0, min(cells, len(o.count)))
	// A map's list of edits grows until it is full, and must not do so in a tick.
	for kept := true; kept; _, kept = o.crowded.EditsSince(o.version) {
		_ = o.crowded.SetWall(grid.Cell{}, m.Open(grid.Cell{}))
		o.copyCell(grid.Cell{})
	}
	o.field = newField(o.crowded, route.Options{Diagonal: t.options.Diagonal}, 1)
	if !t.options.Diagonal {
		o.through, o.round = newRipples(m)
	}
	return o
}

// place puts the team's members down for a round, and lift takes them up.
func (o *obstacles) place(t *Team, enemies []grid.Cell) {
	o.tally(t, enemies, 1)
	if o.crowded == nil {
		return
	}
	if o.rippling = o.round != nil && len(t.players) == 1 && !o.m.Weighted() && !o.m.Wraps(); o.rippling {
		clear(o.round.shut)
		clear(o.round.watched)
		o.through.target, o.through.started = t.player, false
		o.round.target, o.round.started = t.player, false
	} else {
		o.catchUp()
	}
	for i, place := range enemies {
		g := t.members[i].ground
		for n := 0; n < g.side()*g.side() && t.present(i, place); n++ {
			if c := g.under(place, n); o.m.Contains(c) {
				o.shut(c, !slices.Contains(t.players, c))
			}
		}
	}
}

// shut notes a cell under an enemy, which is a wall to detours unless a player is there too.
func (o *obstacles) shut(c grid.Cell, wall bool) {
	if o.rippling {
		o.round.watch(c)
		if tile, bit := o.round.locate(c); wall {
			o.round.shut[tile] |= 1 << bit
		}
	} else if wall && o.crowded.Open(c) {
		_ = o.crowded.SetWall(c, true) // it is on the map
		o.walled = append(o.walled, c)
	}
}

func (o *obstacles) lift(t *Team, enemies []grid.Cell) { o.tally(t, enemies, -1) }

func (o *obstacles) tally(t *Team, enemies []grid.Cell, n int32) {
	for i, c := range enemies {
		if t.present(i, c) {
			o.cover(t.members[i].ground, c, n)
		}
	}
}

// cover adds to the count of each cell under a unit that is placed on the map.
func (o *obstacles) cover(g *ground, place grid.Cell, n int32) {
	o.count[indexOf(o.m, place)] += n
	for i := 1; i < g.side()*g.side(); i++ {
		if c := g.under(place, i); o.m.Contains(c) {
			o.count[indexOf(o.m, c)] += n
		}
	}
}

func (o *obstacles) taken(c grid.Cell) bool { return o.count[indexOf(o.m, c)] > 0 }

// room reports whether nobody else is where a unit would be after a move to a
// place where it fits.
func (o *obstacles) room(g *ground, from, to grid.Cell) bool {
	if g.extra == 0 {
		return !o.taken(to)
	}
	for i := range g.side() * g.side() {
		if c := g.under(to, i); o.taken(c) && !g.covers(from, c) {
			return false
		}
	}
	return true
}

// routes returns the distances by routes that take no heed of enemies.
func (o *obstacles) routes(t *Team) routing {
	if o.rippling {
		return o.through
	}
	return t.grounds[0].toward(t.players)
}

// detours returns the distances by routes that pass no enemy.
func (o *obstacles) detours(t *Team) routing {
	if o.rippling {
		return o.round
	}
	o.field.Fill(t.players...)
	return o.field
}

// catchUp makes the copy the same as the map again.
func (o *obstacles) catchUp() {
	edits, ok := o.m.EditsSince(o.version)
	if !ok {
		o.crowded.SetWrap(o.m.Wraps())
		for i := range o.count {
			o.copyCell(grid.Cell{X: i % o.m.Width(), Y: i / o.m.Width()})
		}
	}
	for _, c := range edits {
		o.copyCell(c)
	}
	for _, c := range o.walled {
		o.copyCell(c)
	}
	o.version, o.walled = o.m.Version(), o.walled[:0]
}

// copyCell cannot fail, since the two maps have one size.
func (o *obstacles) copyCell(c grid.Cell) {
	_ = o.crowded.SetWall(c, !o.m.Open(c))
	_ = o.crowded.SetWeight(c, o.m.Weight(c))
}
