package route_test

import (
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/lib/rng"
)

func TestFieldLeadsToTheNearestTarget(t *testing.T) {
	for seed := range uint64(150) {
		r := rng.New(seed)
		m := randomMap(t, &r)
		m.SetWrap(r.IntN(3) == 0)
		weights := r.IntN(2) == 0
		f := route.NewField(m)
		targets := []grid.Cell{randomCell(&r, m), randomCell(&r, m), randomCell(&r, m)}[:1+r.IntN(3)]
		for range 5 {
			edit(t, &r, m, weights)
			if r.IntN(2) == 0 {
				targets[0] = randomCell(&r, m)
			}
			f.Fill(targets...)
			for range 3 {
				checkField(t, f, m, randomCell(&r, m), targets)
			}
		}
	}
}

func checkField(t *testing.T, f *route.Field, m *grid.Map, from grid.Cell, targets []grid.Cell) {
	t.Helper()
	costs := plain{m: m}.costs(from)
	want, reachable := 0, false
	for _, target := range targets {
		if cost, ok := costs[target]; ok && (!reachable || int(cost) < want) {
			want, reachable = int(cost), true
		}
	}
	if got, ok := f.Cost(from); got != want || ok != reachable {
		t.Fatalf("from %v to %v: cost %d, %v; want %d, %v\n%v", from, targets, got, ok, want, reachable, m)
	}
	next := from
	for d := grid.Down; d >= grid.Right && want > 0; d-- {
		to, open := m.Step(from, d)
		if rest, _ := f.Cost(to); open && rest+m.Weight(to) == want {
			next = to
		}
	}
	if got := f.Next(from); got != next && m.Open(from) {
		t.Fatalf("from %v to %v: next %v, want %v\n%v", from, targets, got, next, m)
	}
}

func TestFieldOffTheFloor(t *testing.T) {
	level, err := mapfile.Parse(".#.P##")
	must(t, err)
	f := route.NewField(level.Map)
	f.Fill(level.Player, grid.Cell{X: -4}, grid.Cell{X: 5})
	for x, want := range map[int]int{-1: -1, 0: 0, 1: 2, 4: 3, 5: 5, 6: 6} {
		if got := f.Next(grid.Cell{X: x}); got != (grid.Cell{X: want}) {
			t.Errorf("from %d,0: got %v, want %d,0", x, got, want)
		}
		if _, ok := f.Cost(grid.Cell{X: x}); ok {
			t.Errorf("%d,0 has a cost", x)
		}
	}
}

func TestFieldAllocatesNothing(t *testing.T) {
	for _, weight := range []int{1, 7} {
		r := rng.New(1)
		m := scattered(t, &r, 40, 40, 10)
		must(t, m.SetWeight(grid.Cell{}, weight))
		f, crowd := route.NewField(m), make([]grid.Cell, 10)
		if n := testing.AllocsPerRun(50, func() { f.Fill(randomCell(&r, m)); f.Advance(crowd) }); n > 0 {
			t.Errorf("weight %d: %v allocations", weight, n)
		}
	}
}
