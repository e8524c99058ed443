package route

import (
	"math/bits"

	"github.com/petak/petak/grid"
)

// Jump point search (Harabor and Grastien, 2011 and 2014) looks only at routes
// that take their diagonal steps as early as they can. Such a route leaves a
// straight line only where a wall alongside ends, so those cells, and the goal,
// are the only ones that enter the open list. Without diagonals, vertical steps
// play their part.

// ahead returns the cells from u onwards along line v: at least 32 of them, then zeros.
func (w *view) ahead(u, v int) window {
	win := w.windows[w.index(u, v)]
	return window{win.walls >> (u & 31), win.turns >> (u & 31) &^ 1}
}

// far is the reach of a window that shows neither wall nor jump point.
const far = 64

// reach returns the number of steps to the first jump point, or 0 if a wall comes first.
func (win window) reach() int {
	steps := bits.TrailingZeros64(win.walls | win.turns)
	return steps &^ -int(win.walls>>(steps&63)&1)
}

// scanOn finishes a scan from u whose reach is far.
func (w *view) scanOn(u, v int) int {
	for steps := 32 - u&31; ; steps += 32 {
		if reach := w.windows[w.index(u+steps, v)].reach(); reach == 0 {
			return 0
		} else if reach != far {
			return steps + reach
		}
	}
}

// sides reports on which sides of u a wall has just ended: towards lower v, and
// towards higher.
func (w *view) sides(u, v int) (lower, higher bool) {
	i, shift := w.index(u-1, v), (u-1)&31
	return w.windows[i-1].walls>>shift&3 == 1, w.windows[i+1].walls>>shift&3 == 1
}

func (s *Searcher) expandJumps8() {
	n := s.nodes[s.current]
	x, y := int(n.x), int(n.y)
	if n.arrival == grid.Stay {
		s.turn(x, y, n.cost, grid.Right, grid.Up)
		s.turn(x, y, n.cost, grid.Up, grid.Left)
		s.turn(x, y, n.cost, grid.Left, grid.Down)
		s.turn(x, y, n.cost, grid.Down, grid.Right)
		return
	}
	w := &s.lanes.views[n.arrival]
	u, v := w.place(x, y)
	lower, higher := w.sides(u, v)
	if steps := w.ahead(u, v).reach(); steps != 0 {
		s.land(x, y, n.cost, n.arrival, steps)
	}
	if lower {
		s.turn(x, y, n.cost, n.arrival, lowerSide[n.arrival])
	}
	if higher {
		s.turn(x, y, n.cost, n.arrival, lowerSide[n.arrival].Reverse())
	}
}

// lowerSide is, for each direction of travel, the direction in which v falls.
var lowerSide = [...]grid.Direction{grid.Right: grid.Up, grid.Left: grid.Up, grid.Up: grid.Left, grid.Down: grid.Left}

func (s *Searcher) jumpStraight(x, y int, cost int64, d grid.Direction) {
	w := &s.lanes.views[d]
	if steps := w.ahead(w.place(x, y)).reach(); steps != 0 {
		s.land(x, y, cost, d, steps)
	}
}

// land offers the jump point that a scan's first window reaches, if there is one.
func (s *Searcher) land(x, y int, cost int64, d grid.Direction, steps int) {
	w := &s.lanes.views[d]
	if steps == far {
		if steps = w.scanOn(w.place(x, y)); steps == 0 {
			return
		}
	}
	s.offer(x+steps*w.dx, y+steps*w.dy, cost+int64(steps)*straight, d)
}

// turn goes round a corner from one straight direction to a second. It scans
// along the second, then walks the diagonal between them and scans along both
// from the cells on the way.
func (s *Searcher) turn(x, y int, cost int64, first, second grid.Direction) {
	a, b := &s.lanes.views[first], &s.lanes.views[second]
	ua, va := a.place(x, y)
	ub, vb := b.place(x, y)
	dva, dvb := b.dx+b.dy, a.dx+a.dy
	wa, wb := a.ahead(ua, va), b.ahead(ub, vb)
	for {
		if steps := wb.reach(); steps != 0 {
			s.land(x, y, cost, second, steps)
		}
		if (wa.walls|wb.walls)&2 != 0 {
			return
		}
		steps := slide(a, b, ua, va, ub, vb, dva, dvb)
		ua, va, ub, vb = ua+steps, va+steps*dva, ub+steps, vb+steps*dvb
		if wa, wb = a.ahead(ua, va), b.ahead(ub, vb); wa.walls&1 != 0 {
			return
		}
		x, y, cost = x+steps*(a.dx+b.dx), y+steps*(a.dy+b.dy), cost+int64(steps)*diagonal
		if x == s.goal.X && y == s.goal.Y {
			s.offer(x, y, cost, first)
			return
		}
		if steps := wa.reach(); steps != 0 {
			s.land(x, y, cost, first, steps)
		}
	}
}

// slide returns the number of diagonal steps to the next cell that halts in either view.
func slide(a, b *view, ua, va, ub, vb, dva, dvb int) (steps int) {
	for {
		steps, ua, va, ub, vb = steps+1, ua+1, va+dva, ub+1, vb+dvb
		if (a.halts[a.index(ua, va)]>>(ua&31)|b.halts[b.index(ub, vb)]>>(ub&31))&1 != 0 {
			return steps
		}
	}
}

func (s *Searcher) expandJumps4() {
	n := s.nodes[s.current]
	x, y := int(n.x), int(n.y)
	up, down := true, true
	if n.arrival == grid.Stay {
		s.jumpStraight(x, y, n.cost, grid.Right)
		s.jumpStraight(x, y, n.cost, grid.Left)
	} else {
		w := &s.lanes.views[n.arrival]
		up, down = w.sides(w.place(x, y))
		s.jumpStraight(x, y, n.cost, n.arrival)
	}
	if up {
		s.jumpVertical(x, y, n.cost, -1)
	}
	if down {
		s.jumpVertical(x, y, n.cost, 1)
	}
}

// jumpVertical walks up or down, and scans right and left from every cell.
func (s *Searcher) jumpVertical(x, y int, cost int64, dy int) {
	for y += dy; s.m.Open(grid.Cell{X: x, Y: y}); y += dy {
		cost += straight
		if x == s.goal.X && y == s.goal.Y {
			s.offer(x, y, cost, grid.Right)
			return
		}
		s.jumpStraight(x, y, cost, grid.Right)
		s.jumpStraight(x, y, cost, grid.Left)
	}
}
