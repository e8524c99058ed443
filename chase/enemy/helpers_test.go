package enemy

import (
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/lib/rng"
)

func at(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// draw reads a map whose rows are parted by spaces.
func draw(rows string) *mapfile.Level {
	return must(mapfile.Parse(strings.ReplaceAll(rows, " ", "\n")))
}

func teamOf(t *testing.T, m *grid.Map, options Options, lineup ...Enemy) *Team {
	return must(NewTeam(t.Context(), m, lineup, options))
}

func step(t *testing.T, team *Team, player grid.Cell, enemies []grid.Cell) {
	t.Helper()
	if err := team.Step(player, enemies); err != nil {
		t.Fatal(err)
	}
}

// trails spells each enemy's steps after a still player, until the catch.
func trails(t *testing.T, team *Team, level *mapfile.Level, turns int) string {
	enemies, letters := slices.Clone(level.Enemies), make([]string, len(level.Enemies))
	for ; turns > 0 && !slices.Contains(enemies, level.Player); turns-- {
		before := slices.Clone(enemies)
		step(t, team, level.Player, enemies)
		for i := range enemies {
			letters[i] += walk.Between(level.Map, before[i], enemies[i]).String()[:1]
		}
	}
	return strings.Join(letters, " ")
}

// hunt returns the turn of the catch, or 0. The player's cell comes first in start.
func hunt(t *testing.T, team *Team, player *Player, start []grid.Cell, turns int) int {
	team.Reset()
	c, enemies := start[0], slices.Clone(start[1:])
	for turn := 1; turn <= turns; turn++ {
		if step(t, team, c, enemies); !slices.Contains(enemies, c) {
			c, _ = team.m.Step(c, player.Step(c, enemies))
		}
		if slices.Contains(enemies, c) {
			return turn
		}
	}
	return 0
}

// randomMap has a quarter of its cells walled, and the largest of a few regions
// that it tries, which it returns too.
func randomMap(dice *rng.Source, width, height int, wrap bool) (m *grid.Map, region []grid.Cell) {
	m = must(grid.New(width, height))
	m.SetWrap(wrap)
	for range width * height / 4 {
		_ = m.SetWall(at(dice.IntN(width), dice.IntN(height)), true)
	}
	for x := range width {
		if cells := Territory(m, at(x, height/2), nil); len(cells) > len(region) {
			region = cells
		}
	}
	return m, region
}

// deal returns n different cells.
func deal(dice *rng.Source, cells []grid.Cell, n int) []grid.Cell {
	rng.Shuffle(dice, cells)
	return slices.Clone(cells[:n])
}

// plainSteps returns the steps from a cell to each that it can reach.
func plainSteps(m *grid.Map, from grid.Cell) map[grid.Cell]int {
	steps := map[grid.Cell]int{from: 0}
	for queue := []grid.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for d := grid.Right; d <= grid.Down; d++ {
			to, _ := m.Step(queue[0], d)
			if _, seen := steps[to]; !seen {
				steps[to], queue = steps[queue[0]]+1, append(queue, to)
			}
		}
	}
	return steps
}
