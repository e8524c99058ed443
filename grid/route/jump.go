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

// scan returns the number of steps from u along line v to the next jump point,
// or 0 if a wall comes first.
func (w *view) scan(u, v int) int {
	i := w.index(u, v)
	win := w.windows[i]
	steps, walls, turns := 0, win.walls>>(u&31), win.turns>>(u&31)&^1
	if walls|turns == 0 {
		return w.scanOn(u, i)
	}
	if turns&(walls-1)&^walls == 0 {
		return 0
	}
	return steps + bits.TrailingZeros64(turns)
}

// scanOn finishes a scan from u that found nothing in window i.
func (w *view) scanOn(u, i int) int {
	for steps := 32 - u&31; ; steps += 32 {
		i += w.lines
		if win := w.windows[i]; win.walls|win.turns != 0 {
			if win.turns&(win.walls-1)&^win.walls == 0 {
				return 0
			}
			return steps + bits.TrailingZeros64(win.turns)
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
		for d := grid.Right; d <= grid.Down; d++ {
			s.jumpStraight(x, y, n.cost, d)
		}
		for _, across := range [...]grid.Direction{grid.Right, grid.Left} {
			s.jumpDiagonal(x, y, n.cost, across, grid.Up)
			s.jumpDiagonal(x, y, n.cost, across, grid.Down)
		}
		return
	}
	w := &s.lanes.views[n.arrival]
	lower, higher := w.sides(w.place(x, y))
	s.jumpStraight(x, y, n.cost, n.arrival)
	if lower {
		side := lowerSide[n.arrival]
		s.jumpStraight(x, y, n.cost, side)
		s.jumpDiagonal(x, y, n.cost, n.arrival, side)
	}
	if higher {
		side := lowerSide[n.arrival].Reverse()
		s.jumpStraight(x, y, n.cost, side)
		s.jumpDiagonal(x, y, n.cost, n.arrival, side)
	}
}

// lowerSide is, for each direction of travel, the direction in which v falls.
var lowerSide = [...]grid.Direction{grid.Right: grid.Up, grid.Left: grid.Up, grid.Up: grid.Left, grid.Down: grid.Left}

func (s *Searcher) jumpStraight(x, y int, cost int64, d grid.Direction) {
	w := &s.lanes.views[d]
	if steps := w.scan(w.place(x, y)); steps > 0 {
		s.offer(x+steps*w.dx, y+steps*w.dy, cost+int64(steps)*straight, d)
	}
}

// jumpDiagonal walks between two straight directions, and scans along both from
// every cell on the way.
func (s *Searcher) jumpDiagonal(x, y int, cost int64, first, second grid.Direction) {
	a, b := &s.lanes.views[first], &s.lanes.views[second]
	ua, va := a.place(x, y)
	ub, vb := b.place(x, y)
	dx, dy := a.dx+b.dx, a.dy+b.dy
	for (a.windows[a.index(ua, va)].walls>>(ua&31)|b.windows[b.index(ub, vb)].walls>>(ub&31))&2 == 0 {
		ua, va, ub, vb = ua+1, va+b.dx+b.dy, ub+1, vb+a.dx+a.dy
		if a.windows[a.index(ua, va)].walls>>(ua&31)&1 != 0 {
			return
		}
		x, y, cost = x+dx, y+dy, cost+diagonal
		if x == s.goal.X && y == s.goal.Y {
			s.offer(x, y, cost, first)
			return
		}
		if steps := a.scan(ua, va); steps > 0 {
			s.offer(x+steps*a.dx, y+steps*a.dy, cost+int64(steps)*straight, first)
		}
		if steps := b.scan(ub, vb); steps > 0 {
			s.offer(x+steps*b.dx, y+steps*b.dy, cost+int64(steps)*straight, second)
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
