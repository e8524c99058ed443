package enemy

import (
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
)

// Guards returns the team's guards, or nil if it has none. They keep their numbers
// as members. Use them for noises and for each one's status; the team steps, paces
// and saves them.
func (t *Team) Guards() *guard.Team { return t.guards }

func (t *Team) addGuards(lineup []Enemy) (err error) {
	options := guard.Options{Diagonal: t.options.Diagonal, Solid: t.options.Solid, Earshot: t.options.Earshot}
	guards := make([]guard.Guard, len(lineup))
	for i, e := range lineup {
		if e.Kind == Guard {
			guards[i] = e.Guard
			guards[i].Ground = t.members[i].ground.m
		}
	}
	if t.options.Solid {
		options.Blocked = func(c grid.Cell) bool { return t.obstacles.taken(c) }
	}
	t.guardCells = make([]grid.Cell, len(lineup))
	t.guards, err = guard.NewTeam(t.m, guards, options)
	return err
}

// moveGuards plays the guards' tick, before the others move.
func (t *Team) moveGuards(enemies []grid.Cell) {
	if t.guards == nil {
		return
	}
	for i, c := range enemies {
		m := &t.members[i]
		if t.guardCells[i] = c; !m.guards() {
			t.guardCells[i].X = -1
		}
		speed := m.pace.Speed
		if m.held {
			speed = 0
		}
		_ = t.guards.SetSpeed(i, speed) // it has been checked
	}
	t.tallyOthers(enemies, 1)
	_ = t.guards.Step(t.players, t.guardCells) // and so have these
	t.tallyOthers(enemies, -1)
	for i, c := range t.guardCells {
		if t.members[i].guards() {
			enemies[i] = c
		}
	}
}

// tallyOthers puts the solid members that are not on guard down, or takes them up.
func (t *Team) tallyOthers(enemies []grid.Cell, n int32) {
	for i := 0; i < len(enemies) && t.obstacles != nil; i++ {
		if m := &t.members[i]; !m.guards() && t.present(i, enemies[i]) {
			t.obstacles.cover(m.ground, enemies[i], n)
		}
	}
}
