package capture

import (
	"iter"
	"slices"

	"github.com/petak/petak/grid"
)

// graph is a map's floor as numbered cells. They are numbered breadth first from
// a far corner (after Cuthill and McKee), which keeps neighbours' numbers close.
type graph struct {
	width, height int
	cells         []grid.Cell
	numbers       []int32   // for each cell of the map, its number plus one; 0 if left out
	near          [][]int32 // where one may be a turn later: stay, right, left, up, down
}

// newGraph numbers the regions that hold the given open cells.
func newGraph(m *grid.Map, seeds iter.Seq[grid.Cell]) *graph {
	g := &graph{width: m.Width(), height: m.Height(), numbers: make([]int32, m.Width()*m.Height())}
	g.cells = make([]grid.Cell, 0, m.FloorCount())
	for c := range seeds {
		if _, numbered := g.number(c); numbered {
			continue
		}
		// The last cell that a search reaches is a good one to start from.
		first := len(g.cells)
		g.flood(m, c)
		corner := g.cells[len(g.cells)-1]
		for _, c := range g.cells[first:] {
			g.numbers[c.Y*g.width+c.X] = 0
		}
		g.cells = g.cells[:first]
		g.flood(m, corner)
	}
	return g
}

func (g *graph) flood(m *grid.Map, from grid.Cell) {
	add := func(c grid.Cell) {
		g.cells = append(g.cells, c)
		g.numbers[c.Y*g.width+c.X] = int32(len(g.cells))
	}
	add(from)
	for i := len(g.cells) - 1; i < len(g.cells); i++ {
		for d := grid.Right; d <= grid.Down; d++ {
			to, _ := m.Step(g.cells[i], d)
			if _, numbered := g.number(to); !numbered {
				add(to)
			}
		}
	}
}

// link fills in near, which is worth its memory only once the table is known to fit.
func (g *graph) link(m *grid.Map) {
	g.near = make([][]int32, len(g.cells))
	for i, c := range g.cells {
		for d := grid.Stay; d <= grid.Down; d++ {
			to, _ := m.Step(c, d)
			if n, _ := g.number(to); !slices.Contains(g.near[i], n) {
				g.near[i] = append(g.near[i], n)
			}
		}
	}
}

func (g *graph) number(c grid.Cell) (int32, bool) {
	if uint(c.X) >= uint(g.width) || uint(c.Y) >= uint(g.height) {
		return 0, false
	}
	n := g.numbers[c.Y*g.width+c.X]
	return n - 1, n > 0
}

// position numbers the player's cell and the enemies', if they are all in the graph.
func (g *graph) position(player grid.Cell, enemies []grid.Cell) (cell int32, p placement, ok bool) {
	if len(enemies) > len(p) {
		return 0, p, false
	}
	for i, c := range enemies {
		if p[i], ok = g.number(c); !ok {
			return 0, p, false
		}
	}
	cell, ok = g.number(player)
	return cell, p, ok
}

// words is the length of a bitset of cells.
func words(cells int) int { return (cells + 63) / 64 }
