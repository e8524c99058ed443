package mapfile

import (
	"math"
	"slices"

	"github.com/petak/petak/grid"
)

// point is a place in an editor's pixels, or in cells once it is on a map.
type point struct{ X, Y float64 }

// cell returns the cell that holds the point.
func (p point) cell() grid.Cell { return grid.Cell{X: floor(p.X), Y: floor(p.Y)} }

// floor forgives the rounding of a turned shape, and keeps any number within 32 bits.
func floor(x float64) int {
	if math.IsNaN(x) {
		return -maxOffset
	}
	return int(math.Floor(min(max(x+1e-9, -maxOffset), maxOffset)))
}

// shape is a polygon in cells, on a map of some size. A cell belongs to it if the
// cell's centre does.
type shape struct {
	corners       []point
	width, height int
}

func box(left, top, width, height float64) []point {
	return []point{{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}}
}

func ellipse(width, height float64) (corners []point) {
	const sides = 32
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		corners = append(corners, point{(1 + cos) * width / 2, (1 + sin) * height / 2})
	}
	return corners
}

// centres returns the cells along one axis whose centres lie from low to high.
func centres(low, high float64) (first, end int) { return -floor(0.5 - low), -floor(0.5 - high) }

// bounds returns the cells around the shape, on the map. A shape that is thin
// passes between two rows or columns of centres, and takes the one that it is in.
func (s shape) bounds() (least, end grid.Cell, thin bool) {
	if len(s.corners) == 0 {
		return least, end, false
	}
	low, high := s.corners[0], s.corners[0]
	for _, p := range s.corners {
		low, high = point{min(low.X, p.X), min(low.Y, p.Y)}, point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	span := func(low, high float64, size int) (first, end int) {
		if first, end = centres(low, high); first == end {
			first, thin = floor((low+high)/2), true
			end = first + 1
		}
		return min(max(first, 0), size), min(max(end, 0), size)
	}
	least.X, end.X = span(low.X, high.X, s.width)
	least.Y, end.Y = span(low.Y, high.Y, s.height)
	return least, end, thin
}

// work is about the number of steps that cells takes.
func (s shape) work() int64 {
	least, end, _ := s.bounds()
	return int64(end.Y-least.Y) * int64(end.X-least.X+len(s.corners))
}

// cells yields the shape's cells in reading order.
func (s shape) cells(yield func(grid.Cell) bool) {
	least, end, thin := s.bounds()
	for y := least.Y; y < end.Y; y++ {
		edges := []float64{float64(least.X), float64(end.X)}
		if !thin {
			edges = s.crossings(float64(y) + 0.5)
		}
		for ; len(edges) > 1; edges = edges[2:] {
			first, last := centres(edges[0], edges[1])
			for x := max(first, least.X); x < min(last, end.X); x++ {
				if !yield(grid.Cell{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// crossings returns where the outline crosses a level line, from the left.
func (s shape) crossings(y float64) (xs []float64) {
	a := s.corners[len(s.corners)-1]
	for _, b := range s.corners {
		if (a.Y <= y) != (b.Y <= y) {
			xs = append(xs, a.X+(y-a.Y)/(b.Y-a.Y)*(b.X-a.X))
		}
		a = b
	}
	slices.Sort(xs)
	return xs
}
