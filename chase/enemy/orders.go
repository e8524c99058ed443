package enemy

import (
	"cmp"
	"fmt"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
)

// SetMode changes what member i is about. Whatever its kind, a scattering enemy
// circles a corner of the map as a ghost would, a frightened one runs from the
// player, and one that is asleep neither moves nor blocks.
func (t *Team) SetMode(i int, mode chase.Mode) error {
	if mode > chase.Asleep {
		return fmt.Errorf("there is no mode %d", uint8(mode))
	}
	if err := t.checkMember(i); err != nil {
		return err
	}
	t.setMode(i, mode)
	return nil
}

func (t *Team) setMode(i int, mode chase.Mode) {
	if m := &t.members[i]; m.mode != mode {
		t.unusual -= t.oddity(i)
		m.mode, m.heading, m.trail = mode, grid.Stay, m.trail[:0]
		t.unusual += t.oddity(i)
	}
}

// SetSpeed changes the steps that member i takes in 100 ticks. At 0 it stands
// still, unlike an [Enemy] whose Speed is left out.
func (t *Team) SetSpeed(i, speed int) error {
	if err := cmp.Or(t.checkMember(i), walk.CheckSpeed(speed)); err != nil {
		return err
	}
	t.unusual -= t.oddity(i)
	t.members[i].pace.Speed = speed
	t.unusual += t.oddity(i)
	return nil
}

// SetTarget gives member i a cell to go to in place of the players, until
// [Team.ClearTarget]. Set it at every tick to follow something that moves. The
// kinds from Shortest on take a cheapest route, or go as near as they can; the
// others keep their rules. A member's first target allocates.
func (t *Team) SetTarget(i int, target grid.Cell) error {
	if err := t.checkMember(i); err != nil {
		return err
	}
	if err := t.m.Check(target); err != nil {
		return fmt.Errorf("the target of enemy %d: %w", i+1, err)
	}
	t.unusual -= t.oddity(i)
	e := t.errandOf(&t.members[i])
	e.active, e.target = true, target
	t.unusual += t.oddity(i)
	return nil
}

func (t *Team) errandOf(m *member) *errand {
	if t.finder == nil {
		t.finder = walk.NewFinder(t.m, t.options.Diagonal)
	}
	if m.errand == nil {
		m.errand = new(errand)
	}
	return m.errand
}

// ClearTarget sends member i after the players again, or a guard back on duty.
func (t *Team) ClearTarget(i int) error {
	err := t.checkMember(i)
	if err == nil && t.members[i].aimed() {
		t.unusual -= t.oddity(i)
		*t.members[i].errand = errand{}
		t.unusual += t.oddity(i)
	}
	return err
}

// Progress returns the latest step of member i, and how much of it is done, from
// 0 to 1. Step gives the cell where a step ends as soon as it begins, so draw a
// slow enemy 1-done of a step back from its cell. A step that is done may be
// given as Stay.
func (t *Team) Progress(i int) (step grid.Direction, done float64) {
	switch {
	case t.checkMember(i) != nil || t.inBulk:
		return grid.Stay, 1
	case t.members[i].guards():
		return t.guards.Progress(i)
	}
	return t.members[i].pace.Progress()
}

// Blocker returns the wall that member i, which [Enemy.Breaks] walls, is waiting
// for the game to remove.
func (t *Team) Blocker(i int) (wall grid.Cell, waiting bool) {
	if t.checkMember(i) != nil || !t.members[i].blocked || t.m.Open(t.members[i].blocker) {
		return grid.Cell{}, false
	}
	return t.members[i].blocker, true
}

func (t *Team) checkMember(i int) error {
	if i < 0 || i >= len(t.members) {
		return fmt.Errorf("a team of %d has no member %d", len(t.members), i)
	}
	return nil
}
