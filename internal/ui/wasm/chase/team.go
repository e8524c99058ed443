//go:build js

package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/ui/wasm/calls"
)

// newTeam has the team's number as the call's input.
func (w world) newTeam(_ context.Context, m *loaded, c *calls.Call) (any, error) {
	settings := &answers.Team{
		Kinds:  calls.List[enemy.Kind](&c.Options, "enemy", fmt.Sprintf("the kinds %s", enemy.Kinds())),
		Speeds: speeds(c), Priority: priority(c), Solid: c.Bool("solid"),
		Memory: c.Int("memory", 0, 1, enemy.MaxMemory), Size: c.Int("size", 0, 1, route.MaxSize),
		Guard: guard.Guard{
			Radius: c.Int("radius", 0, 0, farthest), Cone: c.Int("cone", 0, 1, 360),
			Patience: c.Int("patience", 0, 0, guard.MaxPatience), Range: c.Int("range", 0, 0, farthest),
		},
		Given: c.Given,
	}
	c.Get("patrol", "a list of cells for each guard, such as [[[1, 2], [3, 4]]]", &settings.Patrols)
	options := enemy.Options{Diagonal: diagonal(c), Earshot: c.Int("earshot", 0, 1, farthest)}
	if err := c.Err(); err != nil {
		return nil, err
	}
	id, err := strconv.Atoi(c.Input)
	w.teams[id] = m.walls.NewStepper(settings, options)
	return nil, err
}

func speeds(c *calls.Call) []int {
	form := fmt.Sprintf("whole numbers from 1 to %d", enemy.MaxSpeed)
	all := calls.List[int](&c.Options, "speed", form)
	if len(all) > 0 && (slices.Min(all) < 1 || slices.Max(all) > enemy.MaxSpeed) {
		c.Refuse("speed", form)
	}
	return all
}

func priority(c *calls.Call) []grid.Direction {
	const form = "right, left, up and down, each at most once"
	all := calls.List[grid.Direction](&c.Options, "priority", form)
	for i, d := range all {
		if d < grid.Right || d > grid.Down || slices.Contains(all[:i], d) {
			c.Refuse("priority", form)
		}
	}
	return all
}

func (w world) step(ctx context.Context, c *calls.Call) (any, error) {
	team, ok := w.teams[c.ID]
	if !ok {
		return nil, errors.New("this team is no longer loaded")
	}
	return team.Step(ctx, c.Input)
}
