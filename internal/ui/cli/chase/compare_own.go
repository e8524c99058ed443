package chase

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/grid"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/ui/cli/learnverb"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// mostCellsSent keeps a line with the map in it short enough for step to read.
const mostCellsSent = 512 * 512

// ownTeam is a student's program in the place of a team.
type ownTeam struct {
	*learnverb.Program
	m          *grid.Map
	solid      bool
	game, turn int
}

// ownRequest is a line for step. The first of a game has the map too, which step ignores.
type ownRequest struct {
	Player  grid.Cell   `json:"player"`
	Enemies []grid.Cell `json:"enemies"`
	New     bool        `json:"new,omitempty"`
	Wrap    bool        `json:"wrap,omitempty"`
	Rows    []string    `json:"rows,omitempty"`
}

func (t *ownTeam) step(ctx context.Context, first bool, player grid.Cell, enemies []grid.Cell) error {
	request := ownRequest{Player: player, Enemies: enemies}
	if first {
		t.game, t.turn = t.game+1, 0
		request.New, request.Wrap = true, t.m.Wraps()
		if t.m.Width()*t.m.Height() <= mostCellsSent {
			request.Rows = strings.Fields(t.m.String())
		}
	}
	t.turn++
	line, _ := json.Marshal(request) // cells and strings cannot fail
	var answer struct{ Enemies []grid.Cell }
	err := t.Ask(ctx, string(line), &answer)
	if err == nil {
		err = t.check(enemies, answer.Enemies)
	}
	if err != nil {
		return t.Blame(fmt.Sprintf("in turn %d of game %d", t.turn, t.game), err)
	}
	copy(enemies, answer.Enemies)
	return nil
}

// check holds an answer to the rules of a turn.
func (t *ownTeam) check(before, after []grid.Cell) error {
	if after == nil {
		return errors.New(`its answer has no "enemies"`)
	}
	if len(after) != len(before) {
		return fmt.Errorf("it gave %s for %s", verb.Plural(len(after), "cell", "cells"), verb.Plural(len(before), "enemy", "enemies"))
	}
	for i, to := range after {
		if err := t.checkStep(before[i], to); err != nil {
			return fmt.Errorf("enemy %d cannot go from %v to %v: %w", i+1, before[i], to, err)
		}
		if !t.solid {
			continue
		}
		if j := slices.Index(after[:i], to); j >= 0 {
			return fmt.Errorf("enemies %d and %d are solid, and cannot share %v", j+1, i+1, to)
		}
		if j := slices.Index(before[:i], to); j >= 0 && after[j] == before[i] {
			return fmt.Errorf("enemies %d and %d are solid, and cannot swap places", j+1, i+1)
		}
	}
	return nil
}

func (t *ownTeam) checkStep(from, to grid.Cell) error {
	if err := answers.CheckFloor(t.m, to); err != nil {
		return err
	}
	for d := grid.Stay; d <= grid.Down; d++ {
		if next, _ := t.m.Step(from, d); next == to {
			return nil
		}
	}
	return errors.New("that is not one step right, left, up or down")
}
