package route

import (
	"context"
	"fmt"

	"github.com/petak/petak/grid"
)

// MaxSize is the side of the largest unit.
const MaxSize = 1024

// pollEvery is how many expansions, a millisecond or less, pass between looks at the context.
// It is a power of two.
const pollEvery = 4096

// Options describe the unit that moves. The zero value is a unit of one cell
// that steps right, left, up and down.
type Options struct {
	// Diagonal allows diagonal steps. One costs √2, and needs both cells beside
	// it open.
	Diagonal bool
	// Size is the side of a square unit; 0 means 1. The unit is placed by its top
	// left cell, and pays the highest weight under it.
	Size int
	// Nearest answers an unreachable goal with the route to the reachable cell
	// closest to it in a straight line.
	Nearest bool
	// AStar uses A* even where jump point search would serve. The costs are the
	// same; it is there for comparison.
	AStar bool
}

// Result is a route.
type Result struct {
	// Found reports whether the route reaches the goal.
	Found bool
	// Cost is the sum of the steps' prices.
	Cost float64
	// Path holds both ends and every turning point; between two of them the route
	// runs straight or at 45°. Where it crosses a wrapped edge, the cells on both
	// sides are there too. It is empty when there is no route. The memory is the
	// Searcher's, and holds until its next search.
	Path []grid.Cell
	// Expanded counts the cells whose neighbours the search examined.
	Expanded int
}

// Searcher finds routes on one map for one kind of unit. It takes about eleven
// bytes for each cell, and a list that grows to fit the largest search so far.
// Once that has grown, a search allocates nothing and clears nothing.
type Searcher struct {
	options Options
	body    *Footprint
	m       *grid.Map // open where the unit fits
	regions regions
	lanes   *lanes // nil until a jump point search needs them

	frontier
	path  []grid.Cell
	watch func() // during Trace, called before each expansion
}

// NewSearcher returns a Searcher that follows the map through its edits.
func NewSearcher(m *grid.Map, options Options) (*Searcher, error) {
	body, err := NewFootprint(m, options.Size)
	if err != nil {
		return nil, err
	}
	s := &Searcher{options: options, body: body, m: body.Map()}
	s.regions = newRegions(s.m)
	s.frontier = newFrontier(m, options.Diagonal)
	return s, nil
}

// Find returns a cheapest route. That there is none is a Result, not an error,
// also when either end is in a wall. It fails with [grid.ErrOutside], or with the
// context's error if that ends during a long search.
func (s *Searcher) Find(ctx context.Context, from, to grid.Cell) (result Result, err error) {
	if err := s.m.Check(from); err != nil {
		return Result{}, fmt.Errorf("the start %w", err)
	}
	if err := s.m.Check(to); err != nil {
		return Result{}, fmt.Errorf("the goal %w", err)
	}
	if !s.Fits(from) {
		return Result{}, nil
	}
	if s.regions.mayJoin(from, to) {
		if result, err = s.search(ctx, from, to); result.Found || err != nil {
			return result, err
		}
		s.regions.relabel() // a new wall has parted them; the next answer comes at once
	}
	if s.options.Nearest {
		result, err = s.search(ctx, from, s.regions.nearest(from, to))
		result.Found = false
	}
	return result, err
}

// Fits reports whether the unit can stand on the cell.
func (s *Searcher) Fits(c grid.Cell) bool {
	return s.body.Map().Open(c)
}

// Connected reports whether there is a route. It takes constant time, except
// that the first call after a wall was added labels the map's regions afresh.
func (s *Searcher) Connected(from, to grid.Cell) bool {
	return s.Fits(from) && s.Fits(to) && s.regions.join(from, to)
}

// search is A*, over every cell or over jump points alone.
func (s *Searcher) search(ctx context.Context, from, to grid.Cell) (Result, error) {
	jumping := !s.options.AStar && !s.m.Weighted() && !s.m.Wraps()
	if jumping {
		if s.lanes == nil {
			s.lanes = newLanes(s.m)
		}
		s.lanes.catchUp()
		s.lanes.markGoal(to)
		defer s.lanes.refresh(to)
	}
	s.begin(from, to, s.m.Wraps())
	expanded, unpolled := 0, s.pollMask()
	for s.pop() {
		if expanded++; expanded&unpolled == 0 {
			if err := s.poll(ctx); err != nil {
				return Result{}, err
			}
		}
		switch {
		case !jumping:
			s.expandNeighbours()
		case s.options.Diagonal:
			s.expandJumps8()
		default:
			s.expandJumps4()
		}
	}
	last, found := s.nodeAt(to)
	if !found {
		return Result{Expanded: expanded}, nil
	}
	s.trace(last)
	return Result{Found: true, Cost: s.pathCost(), Path: s.path, Expanded: expanded}, nil
}

// expandNeighbours is the textbook step: offer each neighbour of the current cell.
func (s *Searcher) expandNeighbours() {
	here := s.nodes[s.current]
	last := grid.Down
	if s.options.Diagonal {
		last = grid.DownRight
	}
	for d := grid.Right; d <= last; d++ {
		if to, ok := s.m.Step(here.cell(), d); ok {
			price := int64(straight)
			if d > grid.Down {
				price = diagonal
			}
			s.offer(to.X, to.Y, here.cost+price*int64(s.m.Weight(to)), d)
		}
	}
}
