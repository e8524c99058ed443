package route_test

import (
	"math"
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/lib/rng"
)

// plain states the rules of movement in the most obvious way.
type plain struct {
	m *grid.Map
	route.Options
}

func (p plain) wrapped(x, y int) grid.Cell {
	if p.m.Wraps() {
		x, y = (x+p.m.Width())%p.m.Width(), (y+p.m.Height())%p.m.Height()
	}
	return grid.Cell{X: x, Y: y}
}

func (p plain) fits(c grid.Cell) bool {
	for dy := range max(p.Size, 1) {
		for dx := range max(p.Size, 1) {
			if !p.m.Open(p.wrapped(c.X+dx, c.Y+dy)) {
				return false
			}
		}
	}
	return true
}

func (p plain) weight(c grid.Cell) (highest int) {
	for dy := range max(p.Size, 1) {
		for dx := range max(p.Size, 1) {
			highest = max(highest, p.m.Weight(p.wrapped(c.X+dx, c.Y+dy)))
		}
	}
	return highest
}

// steps calls visit with each cell one step away, and that step's price.
func (p plain) steps(c grid.Cell, visit func(to grid.Cell, price float64)) {
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			to := p.wrapped(c.X+dx, c.Y+dy)
			if to != c && (p.Diagonal || dx*dy == 0) && p.fits(to) && p.fits(p.wrapped(c.X+dx, c.Y)) && p.fits(p.wrapped(c.X, c.Y+dy)) {
				visit(to, math.Hypot(float64(dx), float64(dy))*float64(p.weight(to)))
			}
		}
	}
}

// costs improves on the costs from a cell until none can be improved.
func (p plain) costs(from grid.Cell) map[grid.Cell]float64 {
	if !p.fits(from) {
		return nil
	}
	costs := map[grid.Cell]float64{from: 0}
	for queue := []grid.Cell{from}; len(queue) > 0; queue = queue[1:] {
		cost := costs[queue[0]]
		p.steps(queue[0], func(to grid.Cell, price float64) {
			if old, ok := costs[to]; !ok || cost+price < old-1e-9 {
				costs[to], queue = cost+price, append(queue, to)
			}
		})
	}
	return costs
}

// gap is the square of the distance in a straight line.
func (p plain) gap(a, b grid.Cell) int {
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	if p.m.Wraps() {
		dx, dy = min(dx, p.m.Width()-dx), min(dy, p.m.Height()-dy)
	}
	return dx*dx + dy*dy
}

func pick[T any](r *rng.Source, items ...T) T { return items[r.IntN(len(items))] }

func randomCell(r *rng.Source, m *grid.Map) grid.Cell {
	return grid.Cell{X: r.IntN(m.Width()), Y: r.IntN(m.Height())}
}

// randomMap has sides that straddle the words of a bit row.
func randomMap(t testing.TB, r *rng.Source) *grid.Map {
	width, height := pick(r, 1, 2, 3, 5, 9, 14, 20, 31, 32, 33, 63, 64, 65, 97, 129), 1+r.IntN(14)
	if r.IntN(2) == 0 {
		width, height = height, width
	}
	return scattered(t, r, width, height, pick(r, 0, 1, 5, 15, 30, 45))
}

func scattered(t testing.TB, r *rng.Source, width, height, wallsInHundred int) *grid.Map {
	m, err := grid.New(width, height)
	must(t, err)
	for range width * height * wallsInHundred / 100 {
		must(t, m.SetWall(randomCell(r, m), true))
	}
	return m
}

// disc calls visit with the cells of a random disc, on the map or off it.
func disc(r *rng.Source, m *grid.Map, visit func(grid.Cell)) {
	centre, radius := randomCell(r, m), 1+r.IntN(2+max(m.Width(), m.Height())/5)
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			if dx*dx+dy*dy < radius*radius {
				visit(grid.Cell{X: centre.X + dx, Y: centre.Y + dy})
			}
		}
	}
}

// paint lays patches of heavy ground.
func paint(t testing.TB, r *rng.Source, m *grid.Map) {
	for range 1 + r.IntN(8) {
		weight := pick(r, 1, 2, 3, 3, 9, grid.MaxWeight)
		disc(r, m, func(c grid.Cell) {
			if m.Contains(c) {
				must(t, m.SetWeight(c, weight))
			}
		})
	}
}

// edit changes a few walls or weights, and now and then more than the map remembers.
func edit(t testing.TB, r *rng.Source, m *grid.Map, weights bool) {
	for range pick(r, 0, 1, 1, 3, 10) {
		c := randomCell(r, m)
		must(t, m.SetWall(c, m.Open(c)))
		for range 3 {
			if weights {
				must(t, m.SetWeight(randomCell(r, m), pick(r, 1, 2, 3, 9, grid.MaxWeight)))
			}
		}
	}
	switch r.IntN(20) {
	case 0:
		m.SetWrap(!m.Wraps())
	case 1:
		for c, n := randomCell(r, m), 0; n < 1101; n++ {
			must(t, m.SetWall(c, m.Open(c)))
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
