package enemy

import (
	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/internal/saved"
	"github.com/petak/petak/grid"
)

const stateFormat = "petak team 1"

// ErrState marks a saved state that is damaged, or is for another team or map.
var ErrState = saved.ErrState

// AppendBinary appends all that the team remembers to buf, for a save game or a
// rollback: modes, speeds, targets and the guards' search among it. Everyone's
// cells and the map are the game's to save. Later versions of Petak will restore
// it. It never fails.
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
	err := saved.Restore(state, stateFormat, t.fields)
	t.countUnusual()
	return err
}

func (t *Team) fields(c *saved.Codec) {
	c.Size(t.m)
	c.Same("the number of enemies", len(t.members))
	for i := range t.members {
		t.memberFields(c, &t.members[i])
	}
	c.Bool(&t.inBulk)
	c.Cells(t.m, &t.players, grid.MaxCells)
	if len(t.facings) != len(t.players) {
		t.facings = make([]grid.Direction, len(t.players), cap(t.players))
	}
	for i := range t.facings {
		c.Direction(&t.facings[i])
	}
	if t.pack != nil {
		t.pack.search.fields(c)
	}
	if t.guards != nil {
		c.Nested(t.guards)
	}
}

func (t *Team) memberFields(c *saved.Codec, m *member) {
	c.Same("the number of an enemy's kind", int(m.kind))
	c.Same("an enemy's size", m.ground.side())
	saved.Int(c, &m.mode, chase.Chasing, chase.Asleep)
	c.Direction(&m.heading)
	m.pace.Fields(c)
	c.Cells(t.m, &m.trail, cap(m.trail))
	if c.Bool(&m.blocked); m.blocked {
		c.Cell(t.m, &m.blocker)
	}
	m.blocked = m.blocked && m.breaks
	aimed := m.aimed()
	if c.Bool(&aimed); aimed {
		e := t.errandOf(m)
		e.active = true
		c.Cell(t.m, &e.target)
		e.route.Fields(c, t.m)
	} else if m.errand != nil {
		*m.errand = errand{}
	}
}

// fields holds the tick too, since it decides which entries share a place in the table.
func (s *search) fields(c *saved.Codec) {
	c.Word(&s.tick)
	c.Word(&s.ticks)
	recent := s.recent[:min(s.ticks, recentTicks)]
	for i := range recent {
		saved.Int(c, &recent[i], 0, 1<<slotBits-1)
	}
	if c.Reading() {
		clear(s.table[:])
		clear(s.repeats[:])
		for _, slot := range recent {
			s.repeats[slot]++
		}
	}
}
