package guard

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/grid/sight"
)

// Team is some guards on one map, with what they know.
type Team struct {
	m       *grid.Map // what they see over
	grounds []*ground
	options Options
	members []member
	finder  *walk.Finder
	search  *search
	noises  []grid.Cell          // made since the last tick
	crowd   []int32              // by cell: the guards there while they step; nil unless solid
	free    func(grid.Cell) bool // nil if only walls are in anyone's way
}

// ground is a map that some guards walk on.
type ground struct {
	m       *grid.Map
	version uint64       // of m, when their routes last heeded it
	field   *route.Field // to the origins of a search
}

// member is what a team keeps for one guard.
type member struct {
	Guard
	walker
	ground  *ground
	view    view
	present bool      // it was on the map in the latest tick
	posted  bool      // it has been on the map
	post    grid.Cell // where it first was
	alert   int       // ticks left to search, this one among them
	trail   int       // ticks left to follow a player whom it saw itself
	saw     bool      // in either look of this tick
	sees    bool      // in the latest look
	player  grid.Cell // whom it saw last
	claim   grid.Cell // the cell that it is on its way to search
	claims  bool
}

// walker is all that decides how an undisturbed guard goes on.
type walker struct {
	cell     grid.Cell
	facing   grid.Direction
	waypoint int
	pace     walk.Pace
	route    walk.Route
}

// NewTeam returns a team with a member for each of guards, and takes all the
// memory that it will need. It fails if a patrol has a cell that is not floor, or
// walls part two of its cells.
func NewTeam(m *grid.Map, guards []Guard, options Options) (*Team, error) {
	t, err := newPatrols(m, guards, options)
	if err != nil {
		return nil, err
	}
	t.search = newSearch(m, options.Diagonal)
	for _, g := range t.grounds {
		if g.field, err = route.NewFieldFor(g.m, route.Options{Diagonal: options.Diagonal, Nearest: true}); err != nil {
			return nil, err
		}
		g.field.Fill(make([]grid.Cell, fewOrigins)...) // so that it has room for as many
	}
	if options.Solid {
		t.crowd = make([]int32, m.Width()*m.Height())
	}
	if options.Solid || options.Blocked != nil {
		t.free = t.vacant
	}
	return t, nil
}

// newPatrols returns a team that can only patrol.
func newPatrols(m *grid.Map, guards []Guard, options Options) (*Team, error) {
	if m == nil || m.Width() == 0 {
		return nil, errors.New("guards need a map, from grid.New or a file")
	}
	if options.Earshot < 0 {
		return nil, errors.New("the earshot cannot be negative")
	}
	options.Earshot = min(cmp.Or(options.Earshot, sight.Unlimited), sight.Unlimited)
	t := &Team{
		m: m, options: options, members: make([]member, len(guards)),
		finder: walk.NewFinder(m, options.Diagonal), noises: make([]grid.Cell, 0, fewOrigins),
	}
	for i, g := range guards {
		if err := t.enlist(&t.members[i], g); err != nil {
			return nil, fmt.Errorf("guard %d: %w", i+1, err)
		}
	}
	return t, nil
}

func (t *Team) enlist(into *member, g Guard) (err error) {
	if g, err = g.withDefaults(); err != nil {
		return err
	}
	if g.Ground = cmp.Or(g.Ground, t.m); g.Ground.Width() != t.m.Width() || g.Ground.Height() != t.m.Height() {
		return errors.New("the ground that it walks on must be as large as the map")
	}
	g.Patrol = slices.Clone(g.Patrol)
	*into = member{Guard: g, ground: t.groundOf(g.Ground), walker: walker{pace: walk.Pace{Speed: g.Speed}}}
	into.forget()
	return t.checkPatrol(g)
}

func (t *Team) groundOf(m *grid.Map) *ground {
	if i := slices.IndexFunc(t.grounds, func(g *ground) bool { return g.m == m }); i >= 0 {
		return t.grounds[i]
	}
	t.grounds = append(t.grounds, &ground{m: m, version: m.Version()})
	return t.grounds[len(t.grounds)-1]
}

func (g *member) forget() {
	pace := g.pace
	pace.Reset()
	*g = member{Guard: g.Guard, ground: g.ground, walker: walker{pace: pace, facing: cmp.Or(g.Facing, grid.Down)}}
}

// Len returns the number of guards.
func (t *Team) Len() int { return len(t.members) }

// Reset starts a new game: everyone forgets everything, posts included.
func (t *Team) Reset() {
	for i := range t.members {
		t.search.release(&t.members[i])
		t.members[i].forget()
	}
	t.noises = t.noises[:0]
	t.search.begin(nil, false)
}

// Hear makes a noise on a cell, which the guards within earshot hear in the next
// tick. A player in sight matters more.
func (t *Team) Hear(noise grid.Cell) error {
	if err := t.m.Check(noise); err != nil {
		return fmt.Errorf("the noise: %w", err)
	}
	if !slices.Contains(t.noises, noise) {
		t.noises = append(t.noises, noise)
	}
	return nil
}

// SetSpeed changes the speed of guard i. At 0 it stands and looks.
func (t *Team) SetSpeed(i, speed int) error {
	if i < 0 || i >= len(t.members) {
		return fmt.Errorf("a team of %d has no guard %d", len(t.members), i)
	}
	if err := walk.CheckSpeed(speed); err != nil {
		return err
	}
	t.members[i].pace.Speed = speed
	return nil
}

// Status returns how guard i stands, or the zero Status if there is none.
func (t *Team) Status(i int) Status {
	if i < 0 || i >= len(t.members) {
		return Status{}
	}
	g := &t.members[i]
	status := Status{Eye: g.eye()}
	switch {
	case g.saw:
		status.State, status.Player = Hunting, g.player
		status.Shot = g.sees && g.Range > 0 && within(g.cell, g.player, g.Range)
	case g.alert > 0:
		status.State = Searching
	}
	return status
}

// Progress returns the latest step of guard i, and how much of it is done, from
// 0 to 1. Step gives the cell where a step ends as soon as it begins, so draw a
// slow guard 1-done of a step back from its cell.
func (t *Team) Progress(i int) (step grid.Direction, done float64) {
	if i < 0 || i >= len(t.members) {
		return grid.Stay, 1
	}
	return t.members[i].pace.Progress()
}

// Suspects reports whether the guards are searching, and for all that they know
// a player could be on a cell.
func (t *Team) Suspects(c grid.Cell) bool {
	return t.search.active() && t.m.Contains(c) && t.search.could.has(c)
}

func (g *member) eye() sight.Eye {
	return sight.Eye{At: g.cell, Radius: g.Radius, Cone: g.Cone, Facing: g.facing}
}

func squaredDistance(a, b grid.Cell) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

func within(a, b grid.Cell, radius int) bool { return squaredDistance(a, b) <= radius*radius }

func (t *Team) vacant(c grid.Cell) bool {
	if t.crowd != nil && t.crowd[c.Y*t.m.Width()+c.X] > 0 {
		return false
	}
	return t.options.Blocked == nil || !t.options.Blocked(c)
}
