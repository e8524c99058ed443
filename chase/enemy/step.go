package enemy

import (
	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
)

// Step plays one tick: it replaces each member's cell in enemies with its next.
// The cells need not be where the last tick left them. An enemy that is off the
// map is left alone, which suits a dead one; one inside a wall steps out; and
// one that has reached the player stays.
//
// Step fails, and moves nobody, if the player is off the map or there is not one
// cell for each member.
func (t *Team) Step(player grid.Cell, enemies []grid.Cell) error {
	if err := t.checkCells(player, enemies); err != nil {
		return err
	}
	t.watch(player)
	if t.unusual == 0 && t.crowd != nil && !t.m.Weighted() {
		t.moveCrowd(enemies)
		return nil
	}
	for i := range t.members {
		m := &t.members[i]
		m.credit = min(m.credit, fullSpeed-1) + m.speed
	}
	for t.callRound(enemies) {
		t.playRound(enemies)
	}
	return nil
}

func (t *Team) moveCrowd(enemies []grid.Cell) {
	if t.m.Wraps() {
		t.field.Fill(t.player)
		t.field.Advance(enemies)
		return
	}
	t.crowd.advance(t.player, enemies, func(c grid.Cell) grid.Cell {
		t.field.Fill(t.player)
		return t.field.Next(c)
	})
}

// watch learns which way the player faces from its steps.
func (t *Team) watch(player grid.Cell) {
	if t.started && player != t.player {
		t.facing = stepBetween(t.m, t.player, player)
	}
	t.player, t.started = player, true
}

// callRound marks the members that have saved up for a step, and reports
// whether there is one. A tick has several rounds if some enemy is fast.
func (t *Team) callRound(enemies []grid.Cell) (anyone bool) {
	for i, c := range enemies {
		m := &t.members[i]
		arrived := c == t.player && m.mode != chase.Frightened
		m.due = m.credit >= fullSpeed && !m.held && !arrived && t.present(i, c)
		anyone = anyone || m.due
	}
	return anyone
}

// present reports whether member i, at that cell, takes part in the game.
func (t *Team) present(i int, c grid.Cell) bool {
	return t.members[i].mode != chase.Asleep && t.m.Contains(c)
}

// playRound moves the members that are due, in order. One whose planned cell is
// taken waits for the rest, since the plan may have it vacated.
func (t *Team) playRound(enemies []grid.Cell) {
	if t.obstacles != nil {
		t.obstacles.place(t, enemies)
		defer t.obstacles.lift(t, enemies)
	}
	t.plan(enemies)
	for moved, waiting := true, true; moved && waiting; {
		moved, waiting = false, false
		for i := range t.members {
			if !t.members[i].due {
				continue
			}
			if d := t.choose(i, enemies); d == grid.Stay || t.free(enemies[i], d) {
				t.move(i, enemies, d)
				moved = true
			} else {
				waiting = true
			}
		}
	}
	for i := range t.members {
		if t.members[i].due {
			t.move(i, enemies, grid.Stay)
		}
	}
}

// plan settles the steps of the members that hunt together. The table has the
// last word, and if it speaks for all of them the pack need not think.
func (t *Team) plan(enemies []grid.Cell) {
	if t.pack == nil || t.oracle != nil && t.oracle.plan(t, enemies) == t.hunters {
		return
	}
	t.pack.plan(enemies)
	if t.oracle != nil {
		t.oracle.plan(t, enemies)
	}
}

func (t *Team) move(i int, enemies []grid.Cell, d grid.Direction) {
	m, from := &t.members[i], enemies[i]
	m.took(from, d)
	m.due = false
	if d == grid.Stay {
		m.credit -= fullSpeed
		return
	}
	enemies[i], _ = t.m.Step(from, d)
	m.credit -= fullSpeed * t.m.Weight(enemies[i])
	if t.obstacles != nil {
		t.obstacles.shift(from, enemies[i])
	}
}

// free reports whether neither a wall nor a solid enemy is in a step's way.
func (t *Team) free(from grid.Cell, d grid.Direction) bool {
	to, open := t.m.Step(from, d)
	return open && (t.obstacles == nil || !t.obstacles.taken(to))
}

// stepBetween returns the step from a cell to its neighbour, or else Stay.
func stepBetween(m *grid.Map, from, to grid.Cell) grid.Direction {
	for d := grid.Right; d <= grid.Down && from != to; d++ {
		if next, _ := m.Step(from, d); next == to {
			return d
		}
	}
	return grid.Stay
}

// indexOf numbers a map's cells in reading order.
func indexOf(m *grid.Map, c grid.Cell) int { return c.Y*m.Width() + c.X }

// threatens reports whether the pack may count on member i, at that cell, to
// bar the player's way. The kinds that a wall can stop for good do not count.
func (t *Team) threatens(i int, c grid.Cell) bool {
	m := &t.members[i]
	return m.mode == chase.Chasing && m.kind >= Ghost && t.m.Open(c)
}
