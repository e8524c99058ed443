package route

import (
	"context"
	"slices"

	"github.com/petak/petak/grid"
)

// hierarchy is the contracted graph of a map's subgoals. They are numbered from
// the most important down, and the arcs of each lead to more important ones. Those
// that were never taken out are the core, and have their arcs to each other.
type hierarchy struct {
	*subgoals
	landmarks *landmarks
	rows      []int32 // of the landmarks, for each subgoal
	core      int32   // the number of subgoals in it
	first     []int32 // where each one's arcs begin
	arcs      []arc
	shortcuts []shortcut
}

func newHierarchy(ctx context.Context, m *grid.Map, marks *landmarks, work int) (*hierarchy, error) {
	g := newSubgoals(m)
	arcs := make([][]arc, len(g.cells))
	var found []arc
	for v, cell := range g.cells {
		found = g.inReach(found[:0], cell)
		arcs[v] = slices.Clone(found)
	}
	c, err := contract(ctx, arcs, work)
	if err != nil {
		return nil, err
	}
	h := &hierarchy{subgoals: g, landmarks: marks, shortcuts: c.shortcuts}
	h.renumber(c)
	for _, cell := range h.cells {
		h.rows = append(h.rows, marks.row(cell)...)
	}
	return h, nil
}

// renumber puts the important subgoals, which every search meets, side by side.
func (h *hierarchy) renumber(c *contractor) {
	count := int32(len(h.cells))
	number, old := make([]int32, count), make([]int32, count)
	for i, v := range c.order {
		number[v] = count - int32(i) // one too many, to tell it from the core's 0
	}
	for v := range number {
		if number[v] == 0 {
			h.core++
			number[v] = h.core
		}
		number[v]--
		old[number[v]] = int32(v)
	}
	cells := slices.Clone(h.cells)
	for i, v := range old {
		h.cells[i], h.number[h.index(cells[v])] = cells[v], int32(i)
		h.first = append(h.first, int32(len(h.arcs)))
		for _, a := range c.arcs[v] {
			h.arcs = append(h.arcs, arc{a.cost, number[a.to], a.shortcut})
		}
	}
	h.first = append(h.first, int32(len(h.arcs)))
	for i := 1; i < len(h.shortcuts); i++ {
		s := &h.shortcuts[i]
		s.middle, s.first = number[s.middle], number[s.first]
	}
}

// ascent is a search from one end of a route up through a hierarchy.
type ascent struct {
	reached []reach // for each subgoal
	touched []int32
	open    queue
	aim     grid.Cell // the other end
	aimRow  []int32
}

type reach struct {
	cost     int64 // noCost until it is reached
	rest     int64 // at least, to the other end
	parent   int32 // -1 at the start
	shortcut int32
}

// climber finds routes in a hierarchy, by an ascent from each end.
type climber struct {
	*hierarchy
	ascents [2]ascent
	best    int64
	summit  int32 // where the ascents meet at that cost
	found   []arc
	stops   []grid.Cell
}

func newClimber(h *hierarchy) *climber {
	c := &climber{hierarchy: h}
	for side := range c.ascents {
		c.ascents[side].reached = slices.Repeat([]reach{{cost: noCost}}, len(h.cells))
	}
	return c
}

// find returns the stops of a cheapest route between two connected cells. From
// each to the next, the way that takes its diagonal steps first is free.
func (c *climber) find(from, to grid.Cell) (stops []grid.Cell, expanded int) {
	c.stops = append(c.stops[:0], from)
	if !isFree(c.m, from, to) {
		expanded = c.climb(from, to)
		c.descend(0)
		slices.Reverse(c.stops[1:])
		c.descend(1)
	}
	c.stops = append(c.stops, to)
	return c.stops, expanded
}

func (c *climber) climb(from, to grid.Cell) (expanded int) {
	c.best = noCost
	for side := range c.ascents {
		a := &c.ascents[side]
		for _, v := range a.touched {
			a.reached[v].cost = noCost
		}
		a.touched, a.open = a.touched[:0], a.open[:0]
	}
	c.begin(0, from, to)
	c.begin(1, to, from)
	for {
		side := bit(c.ascents[1].open.least() < c.ascents[0].open.least())
		a := &c.ascents[side]
		if a.open.least() >= c.best {
			return expanded
		}
		next := a.open.pop()
		if at := &a.reached[next.item]; next.key == at.cost+at.rest {
			expanded++
			c.relax(side, next.item, at.cost, c.arcs[c.first[next.item]:c.first[next.item+1]])
		}
	}
}

func (c *climber) begin(side int, from, to grid.Cell) {
	c.ascents[side].aim, c.ascents[side].aimRow = to, c.landmarks.row(to)
	if v := c.number[c.index(from)]; v >= 0 {
		c.found = append(c.found[:0], arc{to: v})
	} else {
		c.found = c.inReach(c.found[:0], from)
	}
	c.relax(side, -1, 0, c.found)
}

func (c *climber) relax(side int, parent int32, sofar int64, arcs []arc) {
	a, other := &c.ascents[side], c.ascents[1-side].reached
	for _, arc := range arcs {
		at, cost := &a.reached[arc.to], sofar+arc.cost
		if cost >= at.cost {
			continue
		}
		if at.cost == noCost {
			a.touched = append(a.touched, arc.to)
			row := c.rows[int(arc.to)*len(a.aimRow):][:len(a.aimRow)]
			at.rest = max(c.landmarks.between(row, a.aimRow), octile(c.cells[arc.to], a.aim))
		}
		at.cost, at.parent, at.shortcut = cost, parent, arc.shortcut
		if other[arc.to].cost < c.best-cost {
			c.best, c.summit = cost+other[arc.to].cost, arc.to
		}
		// One ascent across the core is enough.
		if cost+at.rest < c.best && (side == 0 || arc.to >= c.core) {
			a.open.push(cost+at.rest, arc.to)
		}
	}
}

func octile(a, b grid.Cell) int64 {
	dx, dy := abs(a.X-b.X), abs(a.Y-b.Y)
	return int64(abs(dx-dy))*straight + int64(min(dx, dy))*diagonal
}

// descend appends the subgoals from the summit down to one end.
func (c *climber) descend(side int) {
	reached := c.ascents[side].reached
	c.stops = append(c.stops, c.cells[c.summit])
	for v := c.summit; reached[v].parent >= 0; v = reached[v].parent {
		c.unpack(v, reached[v].parent, reached[v].shortcut)
	}
}

// unpack appends the subgoals along an edge, but for the first.
func (c *climber) unpack(from, to, number int32) {
	for number != 0 {
		s := c.shortcuts[number]
		near := bit(s.first != from)
		c.unpack(from, s.middle, s.halves[near])
		from, number = s.middle, s.halves[1-near]
	}
	c.stops = append(c.stops, c.cells[to])
}
