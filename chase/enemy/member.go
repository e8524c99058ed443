package enemy

import (
	"cmp"
	"slices"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
)

// member is what a team keeps for one enemy.
type member struct {
	kind     Kind
	mode     chase.Mode
	role     uint8          // which of the four ghosts, and which corner
	heading  grid.Direction // its last step; Stay leaves it free to turn back
	plan     grid.Direction // the step that the pack chose for it
	due      bool           // it has a step to take in this round
	held     bool           // a game's rules make it rest in this tick
	priority [4]grid.Direction
	pace     walk.Pace
	ground   *ground
	trail    []grid.Cell // cells left, oldest first; the capacity is its memory
	errand   *errand     // nil until it has a target of its own
	breaks   bool
	blocked  bool // it waits for a wall to be broken
	blocker  grid.Cell
}

// errand is a member's own target, and its way there.
type errand struct {
	active bool
	target grid.Cell
	route  walk.Route
}

func newMember(e Enemy, role int, g *ground) member {
	m := member{kind: e.Kind, role: uint8(role % roles), ground: g, breaks: e.Breaks}
	if m.pace.Speed = cmp.Or(e.Speed, fullSpeed); e.Kind == Guard {
		m.pace.Speed = cmp.Or(e.Speed, e.Guard.Speed, fullSpeed)
	}
	n := copy(m.priority[:], e.Priority)
	for d := grid.Right; d <= grid.Down; d++ {
		if !slices.Contains(m.priority[:n], d) {
			m.priority[n] = d
			n++
		}
	}
	if e.Kind == Memory {
		m.trail = make([]grid.Cell, 0, max(e.Memory, 1))
	}
	m.forget()
	return m
}

func (m *member) forget() {
	m.heading, m.trail, m.blocked = grid.Stay, m.trail[:0], false
	m.pace.Reset()
	if m.errand != nil {
		*m.errand = errand{}
	}
}

// aimed reports whether the member has a target of its own.
func (m *member) aimed() bool { return m.errand != nil && m.errand.active }

// chases reports whether the member is after the players.
func (m *member) chases() bool { return m.mode == chase.Chasing && !m.aimed() }

// hunts reports whether the member chooses its steps with the pack.
func (m *member) hunts() bool {
	return (m.kind == Pack || m.kind == Perfect) && m.chases() && m.ground.plain
}

// guards reports whether the team's guards move the member.
func (m *member) guards() bool { return m.kind == Guard && m.chases() }

// took notes a step from a cell. Having to stay wipes a memory.
func (m *member) took(from grid.Cell, d grid.Direction) {
	if d == grid.Stay {
		m.trail = m.trail[:0]
		return
	}
	m.heading = d
	if cap(m.trail) == 0 {
		return
	}
	if len(m.trail) == cap(m.trail) {
		m.trail = slices.Delete(m.trail, 0, 1)
	}
	m.trail = append(m.trail, from)
}
