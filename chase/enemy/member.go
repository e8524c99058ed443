package enemy

import (
	"cmp"
	"slices"

	"github.com/petak/petak/chase"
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
	speed    int
	credit   int         // hundredths of a step saved up; negative in heavy ground
	trail    []grid.Cell // cells left, oldest first; the capacity is its memory
}

func newMember(e Enemy, role int) member {
	m := member{kind: e.Kind, role: uint8(role % roles), speed: cmp.Or(e.Speed, fullSpeed)}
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

// forget leaves the member just short of a step, so that at any speed it moves
// in its first tick.
func (m *member) forget() {
	m.heading, m.trail, m.credit = grid.Stay, m.trail[:0], fullSpeed-1
}

// hunts reports whether the member chooses its steps with the pack.
func (m *member) hunts() bool { return m.kind >= Pack && m.mode == chase.Chasing }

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
