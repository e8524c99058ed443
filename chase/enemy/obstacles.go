package enemy

import (
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// obstacles knows where solid enemies stand during a round.
type obstacles struct {
	m     *grid.Map
	count []int32 // by cell; above one only if the caller put enemies together

	// For enemies that follow routes: a copy of the map in which everyone's cell
	// at the start of the round is a wall, and a field on it.
	crowded *grid.Map
	version uint64
	walled  []grid.Cell
	field   *route.Field
}

func newObstacles(m *grid.Map, enemies int, routes bool) *obstacles {
	o := &obstacles{m: m, count: make([]int32, m.Width()*m.Height())}
	if routes {
		o.crowded, o.version, o.walled = m.Clone(), m.Version(), make([]grid.Cell, 0, enemies)
		// A map's list of edits grows until it is full, and must not do so in a tick.
		for kept := true; kept; _, kept = o.crowded.EditsSince(o.version) {
			_ = o.crowded.SetWall(grid.Cell{}, m.Open(grid.Cell{}))
			o.copyCell(grid.Cell{})
		}
		o.field = route.NewField(o.crowded)
	}
	return o
}

// place puts the team's members down for a round, and lift takes them up.
func (o *obstacles) place(t *Team, enemies []grid.Cell) {
	o.tally(t, enemies, 1)
	if o.crowded == nil {
		return
	}
	o.catchUp()
	for i, c := range enemies {
		if t.present(i, c) && c != t.player {
			_ = o.crowded.SetWall(c, true) // present means on the map
			o.walled = append(o.walled, c)
		}
	}
}

func (o *obstacles) lift(t *Team, enemies []grid.Cell) { o.tally(t, enemies, -1) }

func (o *obstacles) tally(t *Team, enemies []grid.Cell, n int32) {
	for i, c := range enemies {
		if t.present(i, c) {
			o.count[indexOf(o.m, c)] += n
		}
	}
}

func (o *obstacles) shift(from, to grid.Cell) {
	o.count[indexOf(o.m, from)]--
	o.count[indexOf(o.m, to)]++
}

func (o *obstacles) taken(c grid.Cell) bool { return o.count[indexOf(o.m, c)] > 0 }

// detours returns the field of the routes that pass no enemy.
func (o *obstacles) detours(player grid.Cell) *route.Field {
	o.field.Fill(player)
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
