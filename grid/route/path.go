package route

import (
	"iter"
	"math"
	"slices"

	"github.com/petak/petak/grid"
)

// trace sets s.path to the turning points on the way to a node.
func (s *Searcher) trace(last int32) {
	n := &s.nodes[last]
	s.path, s.heading = append(s.path[:0], n.cell()), grid.Cell{}
	for ; n.parent >= 0; n = &s.nodes[n.parent] {
		from, to := s.nodes[n.parent].cell(), n.cell()
		if s.wrap && (abs(from.X-to.X) > 1 || abs(from.Y-to.Y) > 1) {
			s.path, s.heading = append(s.path, from), grid.Cell{}
			continue
		}
		s.extend(s.bend(from, to))
		s.extend(from)
	}
	slices.Reverse(s.path)
}

// traceStops sets s.path to the turning points of a route through some cells.
func (s *Searcher) traceStops(stops []grid.Cell) {
	s.path, s.heading = append(s.path[:0], stops[0]), grid.Cell{}
	for i, to := range stops[1:] {
		s.extend(s.bend(stops[i], to))
		s.extend(to)
	}
}

// extend adds a leg to s.path, or prolongs the latest if that has the same heading.
func (s *Searcher) extend(to grid.Cell) {
	at := &s.path[len(s.path)-1]
	if to == *at {
		return
	}
	if h := headingOf(*at, to); h == s.heading {
		*at = to
	} else {
		s.path, s.heading = append(s.path, to), h
	}
}

// bend returns the cell where a jump turns. With diagonals a jump runs at 45°
// and then straight; without, up or down and then across.
func (s *Searcher) bend(from, to grid.Cell) grid.Cell {
	if !s.options.Diagonal {
		return grid.Cell{X: from.X, Y: to.Y}
	}
	h, steps := headingOf(from, to), min(abs(to.X-from.X), abs(to.Y-from.Y))
	return grid.Cell{X: from.X + h.X*steps, Y: from.Y + h.Y*steps}
}

func headingOf(from, to grid.Cell) grid.Cell {
	return grid.Cell{X: bit(to.X > from.X) - bit(to.X < from.X), Y: bit(to.Y > from.Y) - bit(to.Y < from.Y)}
}

// pathCost adds up s.path. Counting the two kinds of step apart gives equal
// routes the very same number, whichever search found them.
func (s *Searcher) pathCost() float64 {
	var prices [2]int64 // of the straight steps and the diagonal ones
	if s.wrap || s.m.Weighted() {
		at := s.path[0]
		for c := range s.Cells(s.path) {
			if c != at {
				prices[bit(c.X != at.X && c.Y != at.Y)] += int64(s.m.Weight(c))
			}
			at = c
		}
	} else {
		for i, c := range s.path[1:] {
			dx, dy := abs(c.X-s.path[i].X), abs(c.Y-s.path[i].Y)
			prices[bit(dx == dy)] += int64(max(dx, dy))
		}
	}
	// The conversion rounds the product, which some processors would fuse with the sum.
	return float64(prices[0]) + float64(float64(prices[1])*math.Sqrt2)
}

// Cells yields every cell along a [Result.Path] of this Searcher, both ends
// included.
func (s *Searcher) Cells(path []grid.Cell) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for i, to := range path {
			if i == 0 || s.oneStep(path[i-1], to) {
				if !yield(to) {
					return
				}
				continue
			}
			for c := range crossed(path[i-1], to) {
				if !yield(c) {
					return
				}
			}
		}
	}
}

func towards(from, to grid.Cell) grid.Cell {
	h := headingOf(from, to)
	return grid.Cell{X: from.X + h.X, Y: from.Y + h.Y}
}

// oneStep reports whether a leg is a single step, perhaps across a wrapped edge.
// A cheapest route never runs the long way between two such cells.
func (s *Searcher) oneStep(from, to grid.Cell) bool {
	if !s.m.Wraps() {
		return squared(from, to) <= 2
	}
	for d := grid.Right; d <= grid.DownRight; d++ {
		if c, ok := s.m.Step(from, d); ok && c == to {
			return true
		}
	}
	return false
}
