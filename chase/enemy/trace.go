package enemy

import (
	"fmt"
	"slices"

	"github.com/petak/petak/grid"
)

// Reason says what became of a direction that an enemy tried.
type Reason string

// The reasons.
const (
	Taken      Reason = "taken"
	Blocked    Reason = "blocked"    // by a wall or the map's edge
	Remembered Reason = "remembered" // it leads to a cell lately left
	NotToward  Reason = "not-toward" // it does not lead toward the player
)

// Try is a direction that an enemy considered.
type Try struct {
	Direction grid.Direction
	Reason    Reason
	// Fallback marks the second round of a Memory enemy, in which any direction will do.
	Fallback bool
}

// Tries is the plain twin of [Team.Step] for a Greedy, Teeth or Memory member on
// a cell: the directions in the order that its rule tries them, up to the one
// that it would take. If none is taken it would wait. Other enemies, speeds and
// modes play no part, and nothing changes that the team does.
func (t *Team) Tries(i int, player, from grid.Cell) ([]Try, error) {
	if err := t.checkMember(i); err != nil {
		return nil, err
	}
	m := &t.members[i]
	order := []grid.Direction{grid.Right, grid.Left, grid.Up, grid.Down}
	dx, dy := player.X-from.X, player.Y-from.Y
	switch {
	case m.kind == Memory:
		order = m.priority[:]
	case m.kind == Teeth && dx*dx <= dy*dy:
		order = []grid.Direction{grid.Up, grid.Down, grid.Right, grid.Left}
	case m.kind != Greedy && m.kind != Teeth:
		return nil, fmt.Errorf("only greedy, teeth and memory try one direction at a time, not %v", m.kind)
	}
	var tries []Try
	for _, d := range order {
		reason := t.reasonFor(m, from, d)
		if x, y := d.Delta(); x*dx+y*dy <= 0 {
			reason = NotToward
		}
		tries = append(tries, Try{Direction: d, Reason: reason})
		if reason == Taken || reason == Blocked && m.kind == Greedy {
			return tries, nil
		}
	}
	for i := 0; m.kind == Memory && i < len(order) && tries[len(tries)-1].Reason != Taken; i++ {
		tries = append(tries, Try{order[i], t.reasonFor(m, from, order[i]), true})
	}
	return tries, nil
}

func (t *Team) reasonFor(m *member, from grid.Cell, d grid.Direction) Reason {
	switch to, open := t.m.Step(from, d); {
	case !open:
		return Blocked
	case slices.Contains(m.trail, to):
		return Remembered
	}
	return Taken
}
