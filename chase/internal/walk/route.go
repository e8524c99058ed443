package walk

import (
	"math"

	"github.com/petak/petak/chase/internal/saved"
	"github.com/petak/petak/grid"
)

const (
	// keptSteps is how much of a route is remembered. The rest is found again.
	keptSteps = 64
	// detourCells bounds the search for a way round someone.
	detourCells = 256
)

// Goal is a cell to be covered by a square unit, which is placed by its top left cell.
type Goal struct {
	Cell  grid.Cell
	Extra int // the unit's side, less one
}

// gap returns how far a unit on a cell is from covering the goal, along each axis.
func (g Goal) gap(m *grid.Map, c grid.Cell) (dx, dy int) {
	along := func(ahead, span int) int {
		if !m.Wraps() {
			return max(0, -ahead, ahead-g.Extra)
		}
		ahead = (ahead%span + span) % span
		return min(span-ahead, max(0, ahead-g.Extra))
	}
	return along(g.Cell.X-c.X, m.Width()), along(g.Cell.Y-c.Y, m.Height())
}

// Covered reports whether a unit on a cell covers the goal.
func (g Goal) Covered(m *grid.Map, c grid.Cell) bool {
	dx, dy := g.gap(m, c)
	return dx+dy == 0
}

// Least returns the least that a way from a cell to the goal can cost.
func (f *Finder) Least(m *grid.Map, c grid.Cell, goal Goal) int {
	dx, dy := goal.gap(m, c)
	if f.last == grid.Down {
		return Straight * (dx + dy)
	}
	return Straight*max(dx, dy) + (slanted-Straight)*min(dx, dy)
}

// Route is the next steps of someone's way to a goal. The zero value has none.
// It is part of a saved state, since finding it again might choose another.
type Route struct {
	goal        grid.Cell
	at          grid.Cell // where the next step starts
	steps       [keptSteps]grid.Direction
	next, count uint8
	price       int  // of the whole way, when it was found
	planned     bool // the other fields mean something
	whole       bool // the steps go all the way
	short       bool // that way ends short of the goal, which cannot be reached
}

// Goal returns where the route leads, if anywhere.
func (r *Route) Goal() (grid.Cell, bool) { return r.goal, r.planned }

// Stuck reports whether someone on a cell is as near to the goal as can be, and not there.
func (r *Route) Stuck(c grid.Cell) bool {
	return r.planned && r.short && r.whole && r.next == r.count && r.at == c
}

// Choose finds a route to the cheapest cell of a query. If there is none, the
// route stays as it was.
func (r *Route) Choose(f *Finder, m *grid.Map, from grid.Cell, q Query) bool {
	end, found := f.Find(m, from, q)
	if found {
		r.keep(f, m, from, end, end)
	}
	return found
}

func (r *Route) keep(f *Finder, m *grid.Map, from, end, goal grid.Cell) {
	length := 0
	for c := end; c != from; length++ {
		c, _ = f.before(m, c)
	}
	*r = Route{
		goal: goal, at: from, count: uint8(min(length, keptSteps)), planned: true, whole: length <= keptSteps,
		price: int(min(f.price[end.Y*m.Width()+end.X], math.MaxInt32)),
	}
	for c := end; c != from; {
		var d grid.Direction
		c, d = f.before(m, c)
		if length--; length < keptSteps {
			r.steps[length] = d
		}
	}
}

// Toward takes the next step from a cell of the map to a goal, or else to the
// nearest cell that can be reached. It goes round whoever is on the next cell, as
// free tells unless it is nil. If there is no short way round, it is blocked.
func (r *Route) Toward(f *Finder, m *grid.Map, from grid.Cell, goal Goal, free func(grid.Cell) bool) (d grid.Direction, blocked bool) {
	if goal.Covered(m, from) {
		return grid.Stay, false
	}
	q := Query{
		Ahead: func(c grid.Cell) int { return f.Least(m, c, goal) },
		End:   func(c grid.Cell) int { return EndIf(goal.Covered(m, c)) },
	}
	if !r.leads(m, from, goal.Cell) {
		end, found := f.Find(m, from, q)
		if !found {
			end = f.nearest(m, goal)
		}
		r.keep(f, m, from, end, goal.Cell)
		r.short = !found
	}
	if r.next == r.count {
		return grid.Stay, false
	}
	if to, _ := m.Step(from, r.steps[r.next]); free != nil && !free(to) && !r.goRound(f, m, free) {
		return grid.Stay, true
	}
	d = r.steps[r.next]
	r.at, _ = m.Step(from, d)
	r.next++
	return d, false
}

// EndIf is the End of a query that sets no price on its cells.
func EndIf(allowed bool) int {
	if allowed {
		return 0
	}
	return No
}

// leads reports whether the route still says what to do on a cell.
func (r *Route) leads(m *grid.Map, from, goal grid.Cell) bool {
	if !r.planned || r.goal != goal || r.at != from {
		return false
	}
	if r.next == r.count {
		return r.whole
	}
	_, open := m.Step(from, r.steps[r.next])
	return open
}

// goRound replaces the route with one that keeps off the next cell and rejoins it
// a few steps on.
func (r *Route) goRound(f *Finder, m *grid.Map, free func(grid.Cell) bool) bool {
	const rejoin = 4
	taken, _ := m.Step(r.at, r.steps[r.next])
	join := Goal{Cell: r.at}
	for _, d := range r.steps[r.next:min(r.next+rejoin, r.count)] {
		join.Cell, _ = m.Step(join.Cell, d)
	}
	const shunned = 4 * detourCells * Straight
	end, found := f.Find(m, r.at, Query{
		Ahead: func(c grid.Cell) int {
			if c == taken {
				return shunned
			}
			return f.Least(m, c, join)
		},
		End:  func(c grid.Cell) int { return EndIf(c == join.Cell && c != taken && c != r.at) },
		Free: free, Limit: detourCells,
	})
	for c := end; found && c != r.at; c, _ = f.before(m, c) {
		found = c != taken
	}
	if found {
		r.keep(f, m, r.at, end, r.goal)
		r.whole = false
	}
	return found
}

// Heed forgets the route if edits, as [grid.Map.EditsSince] gives them, may have
// changed what is best: if a way by one of the cells could be as cheap.
func (r *Route) Heed(f *Finder, m *grid.Map, extra int, edits []grid.Cell, known bool) {
	stale := !known
	for i := 0; i < len(edits) && r.planned && !stale; i++ {
		by := f.Least(m, r.at, Goal{Cell: edits[i]}) + f.Least(m, edits[i], Goal{r.goal, extra})
		stale = r.short || by-2*Straight <= r.price // a wall beside a diagonal step bars it too
	}
	if stale {
		*r = Route{}
	}
}

// Fields lists the route's part of a saved state.
func (r *Route) Fields(c *saved.Codec, m *grid.Map) {
	c.Bool(&r.planned)
	if !r.planned {
		*r = Route{}
		return
	}
	c.Cell(m, &r.goal)
	c.Cell(m, &r.at)
	c.Bool(&r.whole)
	c.Bool(&r.short)
	saved.Int(c, &r.price, 0, math.MaxInt32)
	if c.Reading() {
		r.next = 0
	}
	left := r.count - r.next
	saved.Int(c, &left, 0, keptSteps)
	r.count = r.next + left
	for i := r.next; i < r.count; i++ {
		c.Direction(&r.steps[i])
	}
}
