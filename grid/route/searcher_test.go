package route_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/lib/rng"
)

func TestRoutesAreCheapestThroughEdits(t *testing.T) {
	for seed := range uint64(600) {
		r := rng.New(seed)
		m := randomMap(t, &r)
		m.SetWrap(r.IntN(5) == 0)
		weights := r.IntN(2) == 0
		p := plain{m, route.Options{
			Diagonal: r.IntN(3) > 0, Size: pick(&r, 0, 1, 1, 1, 2, 3), Nearest: r.IntN(2) == 0, AStar: r.IntN(6) == 0,
		}}
		if weights {
			paint(t, &r, m)
		}
		s, err := route.NewSearcher(m, p.Options)
		must(t, err)
		if seed%2 == 0 {
			ready, err := route.Prepare(t.Context(), m, p.Options)
			must(t, err)
			s = ready.NewSearcher()
		}
		for range 5 {
			from := randomCell(&r, m)
			costs := p.costs(from)
			for range 8 {
				to := randomCell(&r, m)
				if err := p.check(s, from, to, costs, r.IntN(4) == 0); err != nil {
					t.Fatalf("seed %d, %v to %v, %+v, wrap %v: %v\n%v", seed, from, to, p.Options, m.Wraps(), err, m)
				}
			}
			edit(t, &r, m, weights)
		}
	}
}

func (p plain) check(s *route.Searcher, from, to grid.Cell, costs map[grid.Cell]float64, askFirst bool) error {
	_, reachable := costs[to]
	if askFirst && s.Connected(from, to) != reachable {
		return fmt.Errorf("Connected should be %v", reachable)
	}
	got, err := s.Find(context.Background(), from, to)
	if err != nil || got.Found != reachable {
		return fmt.Errorf("got %+v and error %v, but reachable is %v", got, err != nil, reachable)
	}
	if wantPath := reachable || p.Nearest && costs != nil; wantPath != (len(got.Path) > 0) {
		return fmt.Errorf("the path is %v", got.Path)
	} else if !wantPath {
		return nil
	}
	end := got.Path[len(got.Path)-1]
	for c := range costs {
		if p.gap(c, to) < p.gap(end, to) {
			return fmt.Errorf("the path ends at %v, but %v is nearer", end, c)
		}
	}
	walked := p.walk(slices.Collect(s.Cells(got.Path)))
	if got.Path[0] != from || math.Abs(got.Cost-costs[end]) > 1e-6 || math.Abs(walked-got.Cost) > 1e-6 {
		return fmt.Errorf("got %+v, which costs %v to walk; the cheapest costs %v", got, walked, costs[end])
	}
	return nil
}

// walk returns the cost of visiting the cells in order: infinite if a step is illegal.
func (p plain) walk(cells []grid.Cell) (total float64) {
	for i, c := range cells[1:] {
		least := math.Inf(1)
		p.steps(cells[i], func(to grid.Cell, price float64) {
			if to == c {
				least = min(least, price)
			}
		})
		total += least
	}
	return total
}

func TestJumpsAgreeWithAStarOnLargeMaps(t *testing.T) {
	for seed := range uint64(24) {
		r := rng.New(seed)
		m := scattered(t, &r, 100+r.IntN(100), 100+r.IntN(100), pick(&r, 0, 0, 1, 3, 10, 25, 40))
		if seed%2 == 0 {
			paint(t, &r, m)
		}
		jumps, err := route.NewSearcher(m, route.Options{Diagonal: seed%3 > 0})
		must(t, err)
		textbook, err := route.NewSearcher(m, route.Options{Diagonal: seed%3 > 0, AStar: true})
		must(t, err)
		for range 40 {
			if c := randomCell(&r, m); r.IntN(2) == 0 {
				must(t, m.SetWall(c, m.Open(c)))
			}
			from, to := randomCell(&r, m), randomCell(&r, m)
			got, _ := jumps.Find(t.Context(), from, to)
			want, _ := textbook.Find(t.Context(), from, to)
			if got.Found != want.Found || got.Cost != want.Cost {
				t.Fatalf("seed %d, %v to %v: cost %v, want %v", seed, from, to, got.Cost, want.Cost)
			}
		}
	}
}

func TestPreparedRoutesAgreeWithJumps(t *testing.T) {
	for seed := range uint64(60) {
		r := rng.New(seed)
		m := scattered(t, &r, 10+r.IntN(60), 10+r.IntN(60), pick(&r, 0, 1, 3, 10, 25, 40))
		for range r.IntN(8) {
			disc(&r, m, func(c grid.Cell) { _ = m.SetWall(c, true) })
		}
		if seed%4 == 0 {
			paint(t, &r, m)
		}
		p := plain{m, route.Options{Diagonal: seed%5 > 0}}
		jumps, err := route.NewSearcher(m, p.Options)
		must(t, err)
		ready, err := route.PrepareWithin(t.Context(), m, p.Options, pick(&r, 0, 10_000, 100_000, math.MaxInt32))
		must(t, err)
		s := ready.NewSearcher()
		for range 60 {
			from, to := randomCell(&r, m), randomCell(&r, m)
			want, _ := jumps.Find(t.Context(), from, to)
			got, _ := s.Find(t.Context(), from, to)
			if got.Found != want.Found || got.Cost != want.Cost || got.Found && math.Abs(p.walk(slices.Collect(s.Cells(got.Path)))-want.Cost) > 1e-6 {
				t.Fatalf("seed %d, %v to %v: got %+v, want %+v\n%v", seed, from, to, got, want, m)
			}
		}
	}
}

func TestPathHoldsOnlyTurningPoints(t *testing.T) {
	for _, test := range []struct {
		drawing string
		wrap    bool
		options route.Options
		want    string
	}{
		{"E....\n.#.#P", false, route.Options{}, "[0,0 4,0 4,1]"},
		{"E....\n.#.#P", false, route.Options{AStar: true}, "[0,0 4,0 4,1]"},
		{"E..#\n....\n#...\n##.P", false, route.Options{Diagonal: true}, "[0,0 3,3]"},
		{"..E#P..", true, route.Options{}, "[2,0 0,0 6,0 4,0]"},
		{"E.#P", false, route.Options{Nearest: true}, "[0,0 1,0]"},
	} {
		level, err := mapfile.Parse(test.drawing)
		must(t, err)
		level.Map.SetWrap(test.wrap)
		s, err := route.NewSearcher(level.Map, test.options)
		must(t, err)
		got, err := s.Find(t.Context(), level.Enemies[0], level.Player)
		if err != nil || fmt.Sprint(got.Path) != test.want {
			t.Errorf("%q: got %v, %v; want %s", test.drawing, got.Path, err, test.want)
		}
	}
}

func TestNoRouteNeedsNoSearch(t *testing.T) {
	level, err := mapfile.Parse("E.#..\n....P\n..#..")
	must(t, err)
	s, err := route.NewSearcher(level.Map, route.Options{})
	must(t, err)
	must(t, level.Map.SetWall(grid.Cell{X: 2, Y: 1}, true))
	for i, searched := range []bool{true, false} {
		if got, _ := s.Find(t.Context(), level.Enemies[0], level.Player); got.Found || (got.Expanded > 0) != searched {
			t.Errorf("search %d after the door shut: %+v", i+1, got)
		}
	}
}

func TestBadInputIsAnError(t *testing.T) {
	m, err := grid.New(3, 2)
	must(t, err)
	for _, size := range []int{-1, route.MaxSize + 1} {
		if _, err := route.NewSearcher(m, route.Options{Size: size}); err == nil {
			t.Errorf("size %d was accepted", size)
		}
	}
	s, err := route.NewSearcher(m, route.Options{})
	must(t, err)
	for _, c := range []grid.Cell{{X: -1}, {X: 3}, {Y: 2}, {X: math.MinInt, Y: math.MaxInt}} {
		_, errFrom := s.Find(t.Context(), c, grid.Cell{})
		_, errTo := s.Find(t.Context(), grid.Cell{}, c)
		if !errors.Is(errFrom, grid.ErrOutside) || !errors.Is(errTo, grid.ErrOutside) || s.Connected(c, c) {
			t.Errorf("%v: got %v and %v", c, errFrom, errTo)
		}
	}
}

func TestSearcherServesAgainAfterACancelledSearch(t *testing.T) {
	m, err := grid.New(5000, 1)
	must(t, err)
	s, err := route.NewSearcher(m, route.Options{AStar: true})
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Find(ctx, grid.Cell{}, grid.Cell{X: 4999}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if got, err := s.Find(t.Context(), grid.Cell{X: 4999}, grid.Cell{}); err != nil || got.Cost != 4999 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	for _, options := range []route.Options{{}, {Diagonal: true, Nearest: true}, {Size: 2, Nearest: true}, {AStar: true}} {
		for _, wrap := range []bool{false, true} {
			r := rng.New(1)
			m := scattered(t, &r, 40, 40, 10)
			m.SetWrap(wrap)
			s, err := route.NewSearcher(m, options)
			must(t, err)
			// The first run, which is not counted, lets the lists grow.
			allocations := testing.AllocsPerRun(1, func() {
				for i := range 2400 {
					door := grid.Cell{X: 20, Y: i % 40}
					_ = m.SetWall(door, m.Open(door))
					_, _ = s.Find(t.Context(), grid.Cell{X: 15, Y: i % 40}, grid.Cell{X: 25, Y: 20})
				}
			})
			if allocations > 0 {
				t.Errorf("%+v, wrap %v: %v allocations", options, wrap, allocations)
			}
		}
	}
}
