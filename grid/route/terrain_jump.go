package route

import (
	"math/bits"

	"github.com/petak/petak/grid"
)

// expandTerrain jumps in each direction that is worth taking. A jump passes only
// cells that are no border, so every step of it has the weight of its last cell.
//
// Unlike on plain maps, a diagonal ends at each cell from which a scan finds
// something. A border has many such cells in sight, and the open list then spares
// most of them.
func (s *Searcher) expandTerrain() {
	n := s.nodes[s.current]
	x, y := int(n.x), int(n.y)
	for left := s.turnings.steps(n.cell(), n.arrival); left != 0; left &= left - 1 {
		d := grid.Direction(bits.TrailingZeros8(left) + 1)
		var steps int
		switch {
		case d > grid.Down:
			steps = s.lanes.slideSteps(x, y, d)
		case d >= grid.Up && !s.options.Diagonal:
			steps = s.lanes.climbSteps(x, y, d)
		default:
			steps = s.lanes.views[d].scan(x, y)
		}
		if steps != 0 {
			dx, dy := d.Delta()
			to := grid.Cell{X: x + steps*dx, Y: y + steps*dy}
			s.offer(to.X, to.Y, n.cost+int64(steps*s.m.Weight(to))*prices[d], d)
		}
	}
}

// scan returns the number of steps to the next jump point, or 0 if a wall comes first.
func (w *view) scan(x, y int) int {
	u, v := w.place(x, y)
	if steps := w.ahead(u, v).reach(); steps != far {
		return steps
	}
	return w.scanOn(u, v)
}

// halves holds the two straight directions of each diagonal.
var halves = [...][2]grid.Direction{
	grid.UpRight: {grid.Up, grid.Right}, grid.DownLeft: {grid.Down, grid.Left},
	grid.UpLeft: {grid.Up, grid.Left}, grid.DownRight: {grid.Down, grid.Right},
}

// slideSteps returns the length of a diagonal jump whose first step is open, or 0.
func (l *lanes) slideSteps(x, y int, d grid.Direction) int {
	a, b := &l.views[halves[d][0]], &l.views[halves[d][1]]
	ua, va := a.place(x, y)
	ub, vb := b.place(x, y)
	steps := slide(a, b, ua, va, ub, vb, b.dx, a.dy)
	if !l.m.Open(grid.Cell{X: x + steps*b.dx, Y: y + steps*a.dy}) {
		return 0
	}
	return steps
}

// climbSteps is slideSteps for the vertical jump of a unit without diagonals.
func (l *lanes) climbSteps(x, y int, d grid.Direction) int {
	right, left, dy := &l.views[grid.Right], &l.views[grid.Left], l.views[d].dy
	for steps := 1; l.m.Open(grid.Cell{X: x, Y: y + steps*dy}); steps++ {
		if row := y + steps*dy; right.haltsAt(x, row) || left.haltsAt(x, row) {
			return steps
		}
	}
	return 0
}

func (w *view) haltsAt(x, y int) bool {
	u, v := w.place(x, y)
	return w.halts[w.index(u, v)]>>(u&31)&1 != 0
}
