package route

import (
	"context"
	"fmt"
	"math"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/halt"
)

// Algorithm names a search for [Searcher.Trace].
type Algorithm string

// The first four are the textbook's, and differ only in which open cell they
// take next. The last two are the searches of [Searcher.Find].
const (
	BreadthFirst Algorithm = "bfs"      // the oldest: fewest steps, whatever they cost
	DepthFirst   Algorithm = "dfs"      // the newest: any route
	Dijkstra     Algorithm = "dijkstra" // the cheapest so far: a cheapest route
	Greedy       Algorithm = "greedy"   // the nearest to the goal: any route
	AStar        Algorithm = "astar"    // the least sum of those two: a cheapest route
	JumpPoints   Algorithm = "jps"      // A* over jump points, wherever Find would use them
)

// Algorithms returns the searches that can be traced, from the plainest on.
func Algorithms() []Algorithm {
	return []Algorithm{BreadthFirst, DepthFirst, Dijkstra, Greedy, AStar, JumpPoints}
}

// Reached is a cell as the open list holds it. Its costs are rounded to six decimals.
type Reached struct {
	Cell     grid.Cell `json:"cell"`
	Cost     float64   `json:"cost"`     // from the start
	Estimate float64   `json:"estimate"` // to the goal, were there no walls
}

// Step is the visit of one cell: it leaves the open list, and others join it.
type Step struct {
	Reached
	Parent grid.Cell // the start is its own
	Opened []Reached
}

// Trace searches by an algorithm, and shows each visit to watch, the goal's last.
// Result.Expanded counts them. Unlike [Searcher.Find] it searches for a goal
// that cannot be reached too, and it ignores Options.Nearest and Options.AStar.
// It ends with the context's error if that ends first.
func (s *Searcher) Trace(ctx context.Context, algorithm Algorithm, from, to grid.Cell, watch func(Step)) (Result, error) {
	if err := s.m.Check(from); err != nil {
		return Result{}, fmt.Errorf("the start %w", err)
	}
	if err := s.m.Check(to); err != nil {
		return Result{}, fmt.Errorf("the goal %w", err)
	}
	if watch == nil {
		watch = func(Step) {}
	}
	rank, plain := ranks[algorithm]
	switch {
	case !plain && algorithm != AStar && algorithm != JumpPoints:
		return Result{}, fmt.Errorf("there is no algorithm %q", algorithm)
	case !s.Fits(from) || !s.Fits(to):
		return Result{}, nil
	case plain:
		return s.searchPlainly(ctx, rank, from, to, watch)
	}
	defer func(asked bool) { s.options.AStar, s.watch = asked, nil }(s.options.AStar)
	s.options.AStar = algorithm == AStar
	return s.watchSearch(ctx, from, to, watch)
}

// pollMask and poll let a trace ride on the search's looks at the context, so
// that a search without one does no more work.
func (s *Searcher) pollMask() int {
	if s.watch != nil {
		return 0
	}
	return pollEvery - 1
}

func (s *Searcher) poll(ctx context.Context) error {
	if s.watch != nil {
		s.watch()
	}
	return halt.Err(ctx)
}

// watchSearch shows each visit of the fast search once the next begins, when
// the nodes that it added are known.
func (s *Searcher) watchSearch(ctx context.Context, from, to grid.Cell, watch func(Step)) (Result, error) {
	visiting, known, visits := int32(-1), 0, 0
	turnTo := func(next int32) {
		if visiting >= 0 {
			watch(s.stepOf(s.nodes, visiting, known))
			visits++
		}
		visiting, known = next, len(s.nodes)
	}
	s.watch = func() { turnTo(s.current) }
	result, err := s.search(ctx, from, to)
	if err != nil {
		return Result{}, err
	}
	if goal, found := s.nodeAt(to); found {
		turnTo(goal)
	}
	turnTo(-1)
	result.Expanded = visits
	return result, nil
}

// stepOf describes the visit of a node, which added those from firstChild on.
func (s *Searcher) stepOf(nodes []node, visited int32, firstChild int) Step {
	inSteps := func(cost int64) float64 { return math.Round(float64(cost)/straight*1e6) / 1e6 }
	reached := func(n node) Reached {
		return Reached{n.cell(), inSteps(n.cost), inSteps(s.estimate(int(n.x), int(n.y)))}
	}
	step := Step{Reached: reached(nodes[visited]), Parent: nodes[max(nodes[visited].parent, 0)].cell()}
	for _, child := range nodes[firstChild:] {
		step.Opened = append(step.Opened, reached(child))
	}
	return step
}
