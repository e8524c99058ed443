package sight

import "github.com/petak/petak/grid"

// Clear reports whether the segment between the centres of two cells touches no
// wall, not even at a corner. Both cells must be floor.
func Clear(m *grid.Map, a, b grid.Cell) bool {
	if m == nil || !m.Open(a) || !m.Open(b) {
		return false
	}
	dx, stepX := magnitude(b.X - a.X)
	dy, stepY := magnitude(b.Y - a.Y)
	// lead is positive while the segment leaves a cell by its side, negative if by
	// its top or bottom, and zero at a corner.
	for lead := dx - dy; a != b; {
		switch {
		case lead > 0:
			a.X, lead = a.X+stepX, lead-2*dy
		case lead < 0:
			a.Y, lead = a.Y+stepY, lead+2*dx
		case m.Open(grid.Cell{X: a.X + stepX, Y: a.Y}) && m.Open(grid.Cell{X: a.X, Y: a.Y + stepY}):
			a.X, a.Y, lead = a.X+stepX, a.Y+stepY, 2*(dx-dy)
		default:
			return false
		}
		if !m.Open(a) {
			return false
		}
	}
	return true
}

func magnitude(n int) (size, sign int) {
	if n < 0 {
		return -n, -1
	}
	return n, 1
}
