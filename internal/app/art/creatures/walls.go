package creatures

import (
	"fmt"
	"strings"

	"github.com/petak/petak/grid"
)

// CellSize is the side of a cell in the units of [Walls].
const CellSize = 10

// Walls returns path data that joins the centres of neighbouring walls. Stroke it
// with round caps, at least half a cell wide, and blocks of wall come out solid.
func Walls(m *grid.Map) string {
	wall := func(x, y int) bool { c := grid.Cell{X: x, Y: y}; return m.Contains(c) && !m.Open(c) }
	const half = CellSize / 2
	var path strings.Builder
	for y := range m.Height() {
		runs(m.Width(), func(x int) bool { return wall(x, y) }, func(x, n int) {
			if n > 1 || !wall(x, y-1) && !wall(x, y+1) {
				fmt.Fprintf(&path, "M%d %dh%d", x*CellSize+half, y*CellSize+half, (n-1)*CellSize)
			}
		})
		// Between two rows of wall, a stroke fills the gaps of the lattice.
		runs(m.Width(), func(x int) bool { return wall(x, y) && wall(x, y+1) }, func(x, n int) {
			if n > 1 {
				fmt.Fprintf(&path, "M%d %dh%d", x*CellSize+half, (y+1)*CellSize, (n-1)*CellSize)
			}
		})
	}
	for x := range m.Width() {
		runs(m.Height(), func(y int) bool { return wall(x, y) }, func(y, n int) {
			if n > 1 {
				fmt.Fprintf(&path, "M%d %dv%d", x*CellSize+half, y*CellSize+half, (n-1)*CellSize)
			}
		})
	}
	return path.String()
}

// runs calls found with the start and the length of each stretch of the numbers
// below n that pass a test.
func runs(n int, test func(int) bool, found func(start, length int)) {
	start := 0
	for i := range n + 1 {
		if i < n && test(i) {
			continue
		}
		if i > start {
			found(start, i-start)
		}
		start = i + 1
	}
}
