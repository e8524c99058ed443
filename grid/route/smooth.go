package route

import (
	"iter"
	"math"
	"slices"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/sight"
)

// crowFlies bounds a route at any angle by the straight line.
type crowFlies struct{ m *grid.Map }

func (g crowFlies) atLeast(from, to grid.Cell) int64 {
	dx, dy := abs(from.X-to.X), abs(from.Y-to.Y)
	if g.m.Wraps() {
		dx, dy = min(dx, g.m.Width()-dx), min(dy, g.m.Height()-dy)
	}
	return int64(math.Sqrt(float64(dx*dx+dy*dy)) * straight)
}

// expandSmoothly is the step of Theta* (Nash, Daniel, Koenig and Felner, 2007): a
// neighbour may come straight from the current cell's parent. It may also come by
// the ordinary step, so the route is never dearer than one of eight directions.
func (s *Searcher) expandSmoothly() {
	current := s.current
	here := s.nodes[current]
	for d := grid.Right; d <= grid.DownRight; d++ {
		to, ok := s.m.Step(here.cell(), d)
		if !ok {
			continue
		}
		s.current = current
		cost := here.cost + prices[d]*int64(s.m.Weight(to))
		if direct, ok := s.shortcut(here.parent, to, cost); ok {
			s.current, cost = here.parent, direct
		}
		s.offer(to.X, to.Y, cost, d)
	}
}

// shortcut returns the cost of reaching a cell straight from a node, if that is
// clear and worth while.
func (s *Searcher) shortcut(parent int32, to grid.Cell, limit int64) (int64, bool) {
	// Costs are rounded, so those of one straight line differ a little.
	const slack = straight >> 16
	if parent < 0 {
		return 0, false
	}
	limit += slack
	if i, ok := s.nodeAt(to); ok {
		if s.nodes[i].parent == parent {
			return 0, false
		}
		limit = min(limit, s.nodes[i].cost-slack)
	}
	from, sofar := s.nodes[parent].cell(), s.nodes[parent].cost
	length := math.Sqrt(float64(squared(from, to))) * straight
	if sofar+int64(length) > limit || !sight.Clear(s.m, from, to) {
		return 0, false
	}
	cost := sofar + int64(length*s.meanWeight(from, to))
	return cost, cost <= limit
}

// meanWeight is that of the cells that a leg enters.
func (s *Searcher) meanWeight(from, to grid.Cell) float64 {
	if !s.m.Weighted() || from == to {
		return 1
	}
	sum, count := 0, 0
	for c := range crossed(from, to) {
		sum, count = sum+s.m.Weight(c), count+1
	}
	return float64(sum) / float64(count)
}

// crossed yields the cells that the segment between two centres enters, in order.
// Through a corner it steps diagonally.
func crossed(from, to grid.Cell) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		h, dx, dy := headingOf(from, to), abs(to.X-from.X), abs(to.Y-from.Y)
		// lead is positive while the segment meets the next column before the next row.
		for lead := dx - dy; from != to; {
			across, down := lead >= 0, lead <= 0
			if across {
				from.X, lead = from.X+h.X, lead-2*dy
			}
			if down {
				from.Y, lead = from.Y+h.Y, lead+2*dx
			}
			if !yield(from) {
				return
			}
		}
	}
}

// traceSmoothly sets s.path to the corners on the way to a node, and returns its cost.
func (s *Searcher) traceSmoothly(last int32) (cost float64) {
	s.path = s.path[:0]
	for i := last; i >= 0; i = s.nodes[i].parent {
		s.path = append(s.path, s.nodes[i].cell())
	}
	slices.Reverse(s.path)
	for i := 1; i < len(s.path)-1; i++ {
		if s.tighten(i) {
			i = max(i-2, 0) // the corner before may now give way too
		}
	}
	for i, to := range s.path[1:] {
		cost += s.legCost(s.path[i], to)
	}
	return cost
}

// tighten drops a corner of s.path, or moves it a little, if that is cheaper.
// Theta* leaves some slack, since it tries only one earlier corner for each cell.
func (s *Searcher) tighten(i int) bool {
	const reach, rounding = 2, 1e-9
	before, corner, after := s.path[i-1], s.path[i], s.path[i+1]
	least := s.legCost(before, corner) + s.legCost(corner, after)
	if s.legCost(before, after) < least+rounding {
		s.path = slices.Delete(s.path, i, i+1)
		return true
	}
	for y := corner.Y - reach; y <= corner.Y+reach; y++ {
		for x := corner.X - reach; x <= corner.X+reach; x++ {
			c := grid.Cell{X: x, Y: y}
			if cost := s.legCost(before, c) + s.legCost(c, after); cost < least-rounding {
				s.path[i], least = c, cost
			}
		}
	}
	return s.path[i] != corner
}

// legCost is infinite for a leg that is not clear.
func (s *Searcher) legCost(from, to grid.Cell) float64 {
	// The conversions keep a product from being fused with the caller's sum.
	switch {
	case s.m.Wraps() && s.m.Open(from) && s.oneStep(from, to):
		return float64(math.Sqrt(float64(bit(from.X != to.X)+bit(from.Y != to.Y))) * float64(s.m.Weight(to)))
	case s.m.Open(from) && s.m.Open(to) && sight.Clear(s.m, from, to):
		return float64(math.Sqrt(float64(squared(from, to))) * s.meanWeight(from, to))
	}
	return math.Inf(1)
}
