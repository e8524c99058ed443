package sight

import (
	"math"
	"slices"
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

// plainClear tests every cell of the rectangle against the line.
func plainClear(m *grid.Map, a, b grid.Cell) bool {
	abs := func(n int) int { return max(n, -n) }
	dx, dy := b.X-a.X, b.Y-a.Y
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			if 2*abs((x-a.X)*dy-(y-a.Y)*dx) <= abs(dx)+abs(dy) && !m.Open(grid.Cell{X: x, Y: y}) {
				return false
			}
		}
	}
	return true
}

func plainSees(m *grid.Map, e Eye, c grid.Cell) bool {
	x, y := e.Facing.Delta()
	fx, fy, dx, dy := float64(x), float64(y), float64(c.X-e.At.X), float64(c.Y-e.At.Y)
	angle := math.Atan2(math.Abs(dx*fy-dy*fx), dx*fx+dy*fy) * 180 / math.Pi
	inCone := e.Cone == 0 || e.Facing == grid.Stay || c == e.At || angle <= float64(e.Cone)/2+1e-9
	return inCone && math.Hypot(dx, dy) <= float64(e.Radius) && plainClear(m, e.At, c)
}

func TestEveryWayOfLookingAgreesWithTheDefinition(t *testing.T) {
	dice := rng.New(1)
	for round := range 300 {
		width, height := 1+dice.IntN([]int{12, 30, 140}[round%3]), 1+dice.IntN(20)
		m, _ := grid.New(width, height)
		view := NewView(m)
		anywhere := func() grid.Cell { return grid.Cell{X: dice.IntN(width), Y: dice.IntN(height)} }
		for range 5 {
			for range dice.IntN(1 + width*height/16) {
				_ = m.SetWall(anywhere(), dice.IntN(4) > 0)
			}
			eye := Eye{
				At: anywhere(), Radius: []int{0, 3, 5, 13, math.MaxInt}[dice.IntN(5)],
				Cone: []int{0, 90, 180, 270, 360, 1 + dice.IntN(359)}[dice.IntN(6)], Facing: grid.Direction(dice.IntN(9)),
			}
			var want []grid.Cell
			for c := range m.Floor() {
				sees := plainSees(m, eye, c)
				if sees {
					want = append(want, c)
				}
				if eye.Sees(m, c) != sees || Clear(m, c, eye.At) != plainClear(m, eye.At, c) {
					t.Fatalf("%+v is wrong about %v on\n%v", eye, c, m)
				}
			}
			scanned := 0
			eye.Scan(m, func(_, left, right int) { scanned += right - left + 1 })
			view.Look(eye)
			if got := slices.Collect(view.Cells()); !slices.Equal(got, want) || scanned != len(want) {
				t.Fatalf("%+v scans %d and sees %v, want %v on\n%v", eye, scanned, got, want, m)
			}
		}
	}
}

func TestTheLongestMapsDoNotOverflow(t *testing.T) {
	for _, size := range []grid.Cell{{X: grid.MaxSide, Y: 3}, {X: 3, Y: grid.MaxSide}} {
		m, _ := grid.New(size.X, size.Y)
		_ = m.SetWall(grid.Cell{X: size.X - 2, Y: size.Y - 2}, true)
		view, eye := NewView(m), Eye{Radius: Unlimited}
		view.Look(eye)
		for i := range 9 {
			if c := (grid.Cell{X: size.X - 1 - i%3, Y: size.Y - 1 - i/3}); view.Sees(c) != plainClear(m, eye.At, c) {
				t.Errorf("wrong about %v", c)
			}
		}
	}
}

func TestLookingAllocatesNothing(t *testing.T) {
	m, _ := grid.New(40, 40)
	_ = m.SetWall(grid.Cell{X: 22, Y: 23}, true)
	view, eye := NewView(m), Eye{At: grid.Cell{X: 20, Y: 20}, Radius: 15, Cone: 90, Facing: grid.Down}
	if n := testing.AllocsPerRun(5, func() { view.Look(eye, eye) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
