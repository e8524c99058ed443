package enemy

import (
	"fmt"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/internal/walk"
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
	one := [1]grid.Cell{player}
	return t.StepAll(one[:], enemies)
}

// StepAll is [Team.Step] for any number of players. Each enemy goes for the
// nearest: by its route if its kind knows routes, and else in a straight line.
// With several players a pack still surrounds them, but neither looks ahead nor
// uses a table. With none, only guards and enemies with targets move.
func (t *Team) StepAll(players, enemies []grid.Cell) error {
	if err := t.checkCells(players, enemies); err != nil {
		return err
	}
	t.watch(players)
	if t.inBulk = t.unusual == 0 && t.crowd != nil && !t.m.Weighted(); t.inBulk {
		t.moveCrowd(enemies)
		return nil
	}
	t.heedEdits()
	t.moveGuards(enemies)
	for i := range t.members {
		t.members[i].pace.Tick()
	}
	for t.callRound(enemies) {
		t.playRound(enemies)
	}
	return nil
}

func (t *Team) checkCells(players, enemies []grid.Cell) error {
	if len(enemies) != len(t.members) {
		return fmt.Errorf("%d cells for a team of %d", len(enemies), len(t.members))
	}
	for _, player := range players {
		if err := t.m.Check(player); err != nil {
			return fmt.Errorf("the player: %w", err)
		}
	}
	return nil
}

func (t *Team) moveCrowd(enemies []grid.Cell) {
	if t.m.Wraps() || len(t.players) != 1 {
		t.grounds[0].toward(t.players).Advance(enemies)
		return
	}
	t.crowd.advance(t.player, enemies, func(c grid.Cell) grid.Cell { return t.grounds[0].toward(t.players).Next(c) })
}

// watch learns which way the players face from their steps.
func (t *Team) watch(players []grid.Cell) {
	if len(players) != len(t.players) {
		t.players, t.facings = append(t.players[:0], players...), t.facings[:0]
		for range players {
			t.facings = append(t.facings, grid.Stay)
		}
	}
	for i, c := range players {
		if c != t.players[i] {
			t.players[i], t.facings[i] = c, walk.Between(t.m, t.players[i], c)
		}
	}
	if len(players) > 0 {
		t.player = players[0]
	}
}

// callRound marks the members that have saved up for a step, and reports
// whether there is one. A tick has several rounds if some enemy is fast.
func (t *Team) callRound(enemies []grid.Cell) (anyone bool) {
	for i, c := range enemies {
		m := &t.members[i]
		m.due = m.pace.Due() && !m.held && !m.guards() && t.present(i, c) && t.hasWayToGo(m, c)
		anyone = anyone || m.due
	}
	return anyone
}

// hasWayToGo reports whether a member has someone to run from, or somewhere to
// get to and is not there.
func (t *Team) hasWayToGo(m *member, c grid.Cell) bool {
	switch {
	case m.mode == chase.Frightened:
		return len(t.players) > 0
	case m.aimed() && m.mode == chase.Chasing:
		return !m.ground.covers(c, m.errand.target)
	}
	for _, player := range t.players {
		if m.ground.covers(c, player) {
			return false
		}
	}
	return len(t.players) > 0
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
			if d := t.choose(i, enemies); d == grid.Stay || t.mover(i, enemies[i]).free(d) {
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
	exact := t.oracle != nil && len(t.players) == 1
	if t.pack == nil || exact && t.oracle.plan(t, enemies) == t.hunters {
		return
	}
	t.pack.plan(enemies)
	if exact {
		t.oracle.plan(t, enemies)
	}
}

func (t *Team) move(i int, enemies []grid.Cell, d grid.Direction) {
	m, from := &t.members[i], enemies[i]
	if m.breaks {
		m.blocker, m.blocked = m.ground.wallAhead(t.m, from, d)
	}
	if m.blocked {
		d = grid.Stay
	} else {
		m.took(from, d)
	}
	m.due, enemies[i] = false, m.pace.Take(m.ground.m, from, d)
	if t.obstacles != nil && d != grid.Stay {
		t.obstacles.cover(m.ground, from, -1)
		t.obstacles.cover(m.ground, enemies[i], 1)
	}
}

// indexOf numbers a map's cells in reading order.
func indexOf(m *grid.Map, c grid.Cell) int { return c.Y*m.Width() + c.X }

// threatens reports whether the pack may count on member i, at that cell, to
// bar the player's way. The kinds that a wall can stop for good do not count.
func (t *Team) threatens(i int, c grid.Cell) bool {
	m := &t.members[i]
	return m.chases() && m.kind >= Ghost && m.kind != Guard && t.m.Open(c)
}
