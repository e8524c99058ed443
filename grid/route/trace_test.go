package route_test

import (
	"math"
	"slices"
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/lib/rng"
)

func TestTracesAgreeWithFind(t *testing.T) {
	dice := rng.New(17)
	for round := range 150 {
		m := scattered(t, &dice, 14, 9, 20)
		m.SetWrap(round%5 == 0)
		for range round % 3 * 5 {
			edit(t, &dice, m, round%3 == 2)
		}
		options := route.Options{Diagonal: round%2 == 0}
		s, err := route.NewSearcher(m, options)
		must(t, err)
		from, to := randomCell(&dice, m), randomCell(&dice, m)
		best, err := s.Find(t.Context(), from, to)
		must(t, err)
		best.Path = slices.Clone(best.Path)
		for _, algorithm := range route.Algorithms() {
			result := traceHonestly(t, s, algorithm, from, to)
			exact := algorithm != route.DepthFirst && algorithm != route.Greedy &&
				(algorithm != route.BreadthFirst || !options.Diagonal && !m.Weighted())
			if result.Found != best.Found || result.Cost < best.Cost-1e-9 || exact && math.Abs(result.Cost-best.Cost) > 1e-9 {
				t.Fatalf("%s from %v to %v: %+v, and Find has %+v\n%v", algorithm, from, to, result, best, m)
			}
			if algorithm == route.JumpPoints && !slices.Equal(result.Path, best.Path) {
				t.Fatalf("watched, the search goes by %v and not %v\n%v", result.Path, best.Path, m)
			}
		}
	}
}

// traceHonestly fails unless each cell that is visited was opened at that cost, and the goal comes last.
func traceHonestly(t *testing.T, s *route.Searcher, algorithm route.Algorithm, from, to grid.Cell) route.Result {
	opened, visits := map[grid.Cell]float64{from: 0}, 0
	var last route.Step
	result, err := s.Trace(t.Context(), algorithm, from, to, func(step route.Step) {
		if cost, ok := opened[step.Cell]; !ok || cost != step.Cost {
			t.Fatalf("%s visits %+v, opened at %v (%v)", algorithm, step, cost, ok)
		}
		for _, next := range step.Opened {
			opened[next.Cell] = next.Cost
		}
		last, visits = step, visits+1
	})
	must(t, err)
	if result.Expanded != visits || result.Found && (last.Cell != to || math.Abs(last.Cost-result.Cost) > 1e-5) {
		t.Fatalf("%s ends with %+v after %d visits, the last %+v", algorithm, result, visits, last)
	}
	return result
}
