package route

import (
	"context"
	"fmt"
	"math"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/sight"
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
	// Smooth lets a route run at any angle, in legs that are clear lines as package
	// sight has them. A leg costs its length times the mean weight of the cells that
	// it enters. The route is never dearer than one with Diagonal, and is close to
	// the cheapest, but takes about as long to find as with AStar.
	Smooth bool
}

// Result is a route.
type Result struct {
	// Found reports whether the route reaches the goal.
	Found bool
	// Cost is the sum of the steps' prices.
	Cost float64
	// Path holds both ends and every turning point; between two of them the route
	// runs straight or at 45°, unless it is smooth. Where it crosses a wrapped edge,
	// the cells on both sides are there too. It is empty when there is no route. The
	// memory is the Searcher's, and holds until its next search.
	Path []grid.Cell
	// Expanded counts the cells whose neighbours the search examined.
	Expanded int
}

// Searcher finds routes on one map for one kind of unit. It takes about eleven
// bytes for each cell, nine more on terrain, and a list that grows to fit the
// largest search so far. Once that has grown, a search allocates nothing and
// clears nothing.
type Searcher struct {
	options Options
	body    *Footprint
	m       *grid.Map // open where the unit fits
	regions regions

	lanes    *lanes    // nil until a jump point search needs them
	turnings *turnings // nil until one on terrain does
	prepared *Prepared
	climber  *climber // nil unless there is a hierarchy

	frontier
	path    []grid.Cell
	heading grid.Cell // of the path's latest leg; zero if it may not be prolonged
	watch   func()    // during Trace, called before each expansion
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
	if options.Smooth {
		// The estimate must not exceed a straight line, so a diagonal counts as 1.
		s.saving, s.guide = straight, crowFlies{s.m}
	}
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
		if result, err = s.find(ctx, from, to); result.Found || err != nil {
			return result, err
		}
		s.regions.relabel() // a new wall has parted them; the next answer comes at once
	}
	if s.options.Nearest {
		result, err = s.find(ctx, from, s.regions.nearest(from, to))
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

// find is search, with whatever preparation still holds.
func (s *Searcher) find(ctx context.Context, from, to grid.Cell) (Result, error) {
	p := s.prepared
	switch {
	case s.options.Smooth && !s.m.Weighted() && !s.m.Wraps() && from != to && sight.Clear(s.m, from, to):
		s.path = append(s.path[:0], from, to)
		return Result{Found: true, Cost: math.Sqrt(float64(squared(from, to))), Path: s.path}, nil
	case p == nil || p.landmarks == nil || p.version != p.m.Version():
	case s.climber != nil:
		stops, expanded := s.climber.find(from, to)
		s.traceStops(stops)
		return Result{Found: true, Cost: s.pathCost(), Path: s.path, Expanded: expanded}, nil
	default:
		s.guide = p.landmarks
		defer func() { s.guide = nil }()
	}
	return s.search(ctx, from, to)
}

// readyToJump brings what jumps need up to date with the map.
func (s *Searcher) readyToJump() {
	if s.lanes == nil {
		s.lanes = newLanes(s.m)
	}
	s.lanes.catchUp()
	if s.m.Weighted() {
		if s.turnings == nil {
			s.turnings = newTurnings(s.m, s.options.Diagonal)
		}
		s.turnings.catchUp()
	}
}

// search is A*, over every cell or over jump points alone.
func (s *Searcher) search(ctx context.Context, from, to grid.Cell) (Result, error) {
	jumping, weighted := !s.options.AStar && !s.options.Smooth && !s.m.Wraps(), s.m.Weighted()
	if jumping {
		s.readyToJump()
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
		case s.options.Smooth:
			s.expandSmoothly()
		case !jumping:
			s.expandNeighbours()
		case weighted:
			s.expandTerrain()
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
	if s.options.Smooth {
		cost := s.traceSmoothly(last)
		return Result{Found: true, Cost: cost, Path: s.path, Expanded: expanded}, nil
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
			s.offer(to.X, to.Y, here.cost+prices[d]*int64(s.m.Weight(to)), d)
		}
	}
}
