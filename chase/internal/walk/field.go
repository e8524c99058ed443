package walk

import (
	"github.com/petak/petak/grid"
)

// Field is what a route.Field tells.
type Field interface {
	Next(grid.Cell) grid.Cell
	Distance(grid.Cell) (float64, bool)
}

// Downhill returns the step that a field gives on a cell. If free, unless it is
// nil, says that someone is in the way, it returns the best other step that gets
// nearer, or else Stay.
func Downhill(m *grid.Map, field Field, c grid.Cell, diagonal bool, free func(grid.Cell) bool) grid.Direction {
	next := field.Next(c)
	if next == c || free == nil || free(next) {
		return Between(m, c, next)
	}
	best := grid.Stay
	least, _ := field.Distance(c)
	for d := grid.Right; d <= Last(diagonal); d++ {
		to, open := m.Step(c, d)
		if distance, ok := field.Distance(to); open && ok && distance < least && free(to) {
			best, least = d, distance
		}
	}
	return best
}
