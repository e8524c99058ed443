package route

import (
	"github.com/petak/petak/grid"
)

// subgoals are the cells at the outer corners of walls. A cheapest route of eight
// directions need turn at no others, and between two of them it runs as if there
// were no walls (Uras, Koenig and Hernández, 2013).
type subgoals struct {
	m      *grid.Map
	cells  []grid.Cell
	number []int32 // for each cell of the map, or -1
	// runs holds, for each cell and straight direction from Right on, twice the steps
	// that are free of walls and subgoals, plus 1 if a subgoal follows them.
	runs [][4]uint16
}

func newSubgoals(m *grid.Map) *subgoals {
	width := m.Width()
	g := &subgoals{m: m, number: make([]int32, width*m.Height()), runs: make([][4]uint16, width*m.Height())}
	for i := range g.number {
		g.number[i] = -1
	}
	for c := range m.Floor() {
		for d := grid.UpRight; d <= grid.DownRight; d++ {
			if !m.Open(c.Add(d)) && m.Open(c.Add(halves[d][0])) && m.Open(c.Add(halves[d][1])) {
				g.number[g.index(c)], g.cells = int32(len(g.cells)), append(g.cells, c)
				break
			}
		}
	}
	for i := range g.runs {
		g.measure(i, grid.Left)
		g.measure(i, grid.Up)
		g.measure(len(g.runs)-1-i, grid.Right)
		g.measure(len(g.runs)-1-i, grid.Down)
	}
	return g
}

func (g *subgoals) index(c grid.Cell) int { return c.Y*g.m.Width() + c.X }

// measure works out a run from that of the next cell.
func (g *subgoals) measure(i int, d grid.Direction) {
	switch next := (grid.Cell{X: i % g.m.Width(), Y: i / g.m.Width()}).Add(d); {
	case !g.m.Open(next):
	case g.number[g.index(next)] >= 0:
		g.runs[i][d-1] = 1
	default:
		g.runs[i][d-1] = g.runs[g.index(next)][d-1] + 2
	}
}

// inReach appends the subgoals to which every shortest way from a cell is free of
// walls and of other subgoals, each with its distance.
func (g *subgoals) inReach(found []arc, c grid.Cell) []arc {
	width, start := g.m.Width(), g.index(c)
	offsets := [4]int{1, -1, -width, width}
	for d, run := range g.runs[start] {
		if steps := int(run/2 + 1); run&1 != 0 {
			found = append(found, arc{to: g.number[start+steps*offsets[d]], cost: int64(steps) * straight})
		}
	}
	for d := grid.UpRight; d <= grid.DownRight; d++ {
		sides := [2]int{int(halves[d][0] - 1), int(halves[d][1] - 1)}
		runs, i := &g.runs[start], start
		// A run further along the diagonal counts only if it is shorter than all before it.
		limits := [2]uint16{runs[sides[0]] &^ 1, runs[sides[1]] &^ 1}
		for cost := int64(diagonal); runs[sides[0]] != 0 && runs[sides[1]] != 0; cost += diagonal {
			if g.runs[i+offsets[sides[0]]][sides[1]] == 0 {
				break
			}
			i += offsets[sides[0]] + offsets[sides[1]]
			if g.number[i] >= 0 {
				found = append(found, arc{to: g.number[i], cost: cost})
				break
			}
			runs = &g.runs[i]
			for k, side := range sides {
				if run := runs[side]; run < limits[k] {
					limits[k] = run &^ 1
					if steps := int(run/2 + 1); run&1 != 0 {
						found = append(found, arc{to: g.number[i+steps*offsets[side]], cost: cost + int64(steps)*straight})
					}
				}
			}
		}
	}
	return found
}

// isFree reports whether the way that takes its diagonal steps first has no wall.
func isFree(m *grid.Map, from, to grid.Cell) bool {
	for from != to {
		next := towards(from, to)
		if !m.Open(next) || !m.Open(grid.Cell{X: from.X, Y: next.Y}) || !m.Open(grid.Cell{X: next.X, Y: from.Y}) {
			return false
		}
		from = next
	}
	return true
}
