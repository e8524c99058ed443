package route_test

import (
	"math"
	"slices"
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/grid/sight"
	"github.com/petak/petak/internal/lib/rng"
)

func length(a, b grid.Cell) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// shortestLegs tries every clear leg until no cost improves.
func shortestLegs(m *grid.Map, from grid.Cell) map[grid.Cell]float64 {
	costs := map[grid.Cell]float64{from: 0}
	for queue := []grid.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for to := range m.Floor() {
			cost := costs[queue[0]] + length(queue[0], to)
			if old, ok := costs[to]; (!ok || cost < old-1e-9) && sight.Clear(m, queue[0], to) {
				costs[to], queue = cost, append(queue, to)
			}
		}
	}
	return costs
}

func TestSmoothRoutesAreClearAndNearlyShortest(t *testing.T) {
	excess, count := 0.0, 0.0
	for seed := range uint64(12) {
		r := rng.New(seed)
		m := scattered(t, &r, 16, 12, pick(&r, 5, 12, 25))
		s, err := route.NewSearcher(m, route.Options{Smooth: true})
		must(t, err)
		from := pick(&r, slices.Collect(m.Floor())...)
		for to, least := range shortestLegs(m, from) {
			got, _ := s.Find(t.Context(), from, to)
			total := 0.0
			for i, c := range got.Path[1:] {
				if total += length(got.Path[i], c); !sight.Clear(m, got.Path[i], c) {
					t.Fatalf("seed %d: %v is not clear\n%v", seed, got.Path, m)
				}
			}
			if math.Abs(total-got.Cost) > 1e-9 || sight.Clear(m, from, to) && got.Cost > least+1e-9 {
				t.Fatalf("seed %d: got %+v; the shortest is %v\n%v", seed, got, least, m)
			}
			excess, count = excess+(got.Cost-least)/max(least, 1), count+1
		}
	}
	if excess/count > 0.01 {
		t.Errorf("on average they are %.2f%% too long", 100*excess/count)
	}
}

func TestSmoothRoutesAreWalkableAndNeverDearer(t *testing.T) {
	for seed := range uint64(150) {
		r := rng.New(seed)
		m := randomMap(t, &r)
		if m.SetWrap(seed%4 == 0); seed%3 == 0 {
			paint(t, &r, m)
		}
		p := plain{m, route.Options{Smooth: true, Diagonal: true, Size: pick(&r, 1, 1, 2)}}
		s, err := route.NewSearcher(m, p.Options)
		must(t, err)
		from := randomCell(&r, m)
		costs := p.costs(from)
		for range 10 {
			to := randomCell(&r, m)
			stepped, reachable := costs[to]
			got, _ := s.Find(t.Context(), from, to)
			if got.Found != reachable || reachable && (got.Cost > stepped+1e-3 || math.IsInf(p.walk(slices.Collect(s.Cells(got.Path))), 1)) {
				t.Fatalf("seed %d, %v to %v: got %+v, where steps cost %v\n%v", seed, from, to, got, stepped, m)
			}
		}
	}
}
