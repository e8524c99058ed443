package route_test

import (
	"math"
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

func TestFieldForAnyUnit(t *testing.T) {
	for seed := range uint64(300) {
		r := rng.New(seed)
		m := randomMap(t, &r)
		m.SetWrap(r.IntN(3) == 0)
		p := plain{m, route.Options{Diagonal: r.IntN(3) > 0, Size: pick(&r, 1, 1, 2, 3), Nearest: r.IntN(2) == 0}}
		f, err := route.NewFieldFor(m, p.Options)
		must(t, err)
		for range 4 {
			edit(t, &r, m, seed%2 == 0)
			targets := []grid.Cell{randomCell(&r, m), randomCell(&r, m)}[:1+r.IntN(2)]
			f.Fill(targets...)
			if from := randomCell(&r, m); p.fits(from) {
				p.checkFieldWalk(t, f, from, targets)
			}
		}
	}
}

// checkFieldWalk follows a field to its end, which must be the cheapest to reach
// of the cells that are closest to a target.
func (p plain) checkFieldWalk(t *testing.T, f *route.Field, from grid.Cell, targets []grid.Cell) {
	t.Helper()
	gap, want := math.MaxInt, 0.0
	for c, cost := range p.costs(from) {
		for _, target := range targets {
			if g := p.gap(c, target); g < gap || g == gap && cost < want {
				gap, want = g, cost
			}
		}
	}
	if gap > 0 && !p.Nearest {
		want = 0
	}
	cells := []grid.Cell{from}
	for at := from; f.Next(at) != at && len(cells) < 1e4; at = f.Next(at) {
		cells = append(cells, f.Next(at))
	}
	distance, ok := f.Distance(from)
	if math.Abs(p.walk(cells)-want) > 1e-6 || ok != (gap == 0) || ok && math.Abs(distance-want) > 1e-6 {
		t.Fatalf("%+v to %v: walked %v at distance %v, %v; want a cost of %v\n%v", p.Options, targets, cells, distance, ok, want, p.m)
	}
}

func TestFieldOffTheFloor(t *testing.T) {
	level, err := mapfile.Parse(".#.P##")
	must(t, err)
	diagonal, err := route.NewFieldFor(level.Map, route.Options{Diagonal: true})
	must(t, err)
	checkOffTheFloor(t, route.NewField(level.Map), level.Player)
	checkOffTheFloor(t, diagonal, level.Player)
}

func checkOffTheFloor(t *testing.T, f *route.Field, player grid.Cell) {
	t.Helper()
	f.Fill(player, grid.Cell{X: -4}, grid.Cell{X: 5})
	for x, want := range map[int]int{-1: -1, 0: 0, 1: 2, 4: 3, 5: 5, 6: 6} {
		if got := f.Next(grid.Cell{X: x}); got != (grid.Cell{X: want}) {
			t.Errorf("from %d,0: got %v, want %d,0", x, got, want)
		}
		if _, ok := f.Cost(grid.Cell{X: x}); ok {
			t.Errorf("%d,0 has a cost", x)
		}
	}
}

func TestFieldLeavesAShutDoorOnTheTargetsSide(t *testing.T) {
	level, err := mapfile.Parse("P..#.")
	must(t, err)
	for _, diagonal := range []bool{false, true} {
		f, err := route.NewFieldFor(level.Map, route.Options{Diagonal: diagonal, Nearest: true})
		must(t, err)
		if f.Fill(level.Player); f.Next(grid.Cell{X: 3}) != (grid.Cell{X: 2}) {
			t.Errorf("diagonal %v: it steps to %v", diagonal, f.Next(grid.Cell{X: 3}))
		}
	}
}

func TestFieldAllocatesNothing(t *testing.T) {
	for _, weight := range []int{1, 7} {
		r := rng.New(1)
		m := scattered(t, &r, 40, 40, 10)
		must(t, m.SetWeight(grid.Cell{}, weight))
		for _, options := range []route.Options{{}, {Diagonal: true, Nearest: true, Size: 2}} {
			f, err := route.NewFieldFor(m, options)
			must(t, err)
			crowd := make([]grid.Cell, 10)
			if n := testing.AllocsPerRun(50, func() { f.Fill(randomCell(&r, m)); f.Advance(crowd) }); n > 0 {
				t.Errorf("weight %d, %+v: %v allocations", weight, options, n)
			}
		}
	}
}
