package guard

import (
	"github.com/petak/petak/chase/internal/saved"
	"github.com/petak/petak/grid"
)

const stateFormat = "petak guards 1"

// AppendBinary appends all that the team knows to buf, for a save game or a
// rollback. The guards' cells and the map are the game's to save. Later versions
// of Petak will restore it. It never fails.
func (t *Team) AppendBinary(buf []byte) ([]byte, error) {
	t.heedEdits()
	return saved.Append(buf, stateFormat, t.fields), nil
}

// MarshalBinary is [Team.AppendBinary] to a new slice.
func (t *Team) MarshalBinary() ([]byte, error) { return t.AppendBinary(nil) }

// UnmarshalBinary makes the team go on as the one that was saved would have. The
// team must have been made as that one was, and the map be as it was then. It
// fails with [ErrState], and changes nothing, if the state is damaged or does not fit.
func (t *Team) UnmarshalBinary(state []byte) error {
	t.heedEdits()
	return saved.Restore(state, stateFormat, t.fields)
}

func (t *Team) fields(c *saved.Codec) {
	c.Size(t.m)
	c.Same("the number of guards", len(t.members))
	for i := range t.members {
		g := &t.members[i]
		t.search.countClaim(g, -1)
		g.fields(c, t.m)
		t.search.countClaim(g, 1)
	}
	c.Cells(t.m, &t.noises, grid.MaxCells)

	s := t.search
	c.Cells(t.m, &s.origins, grid.MaxCells)
	c.Bool(&s.sighted)
	c.Bool(&s.stuck)
	saved.Int(c, &s.age, 0, stale)
	for _, p := range [...]plane{s.could, s.looked, s.zone} {
		c.Words(p.words)
	}
}

func (s *search) countClaim(g *member, n int32) {
	if g.claims {
		s.count(g.claim, n)
	}
}

func (g *member) fields(c *saved.Codec, m *grid.Map) {
	c.Same("the length of a patrol", len(g.Patrol))
	saved.Int(c, &g.waypoint, 0, max(len(g.Patrol)-1, 0))
	for _, flag := range [...]*bool{&g.posted, &g.saw, &g.sees, &g.claims} {
		c.Bool(flag)
	}
	for _, cell := range [...]*grid.Cell{&g.cell, &g.post, &g.player, &g.claim} {
		c.Cell(m, cell)
	}
	c.Direction(&g.facing)
	saved.Int(c, &g.alert, 0, MaxPatience+1)
	saved.Int(c, &g.trail, 0, 1<<16)
	g.pace.Fields(c)
	g.route.Fields(c, m)
}
