package chase

import (
	"slices"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase"
)

var steering = map[string]grid.Direction{
	"right": grid.Right, "d": grid.Right, "l": grid.Right,
	"left": grid.Left, "a": grid.Left, "h": grid.Left,
	"up": grid.Up, "w": grid.Up, "k": grid.Up,
	"down": grid.Down, "s": grid.Down, "j": grid.Down,
}

func (g *game) Key(key string) bool {
	key = strings.ToLower(key)
	d, steers := steering[key]
	switch {
	case steers:
		g.step(d)
	case !g.view.Next.IsZero() && (key == "enter" || key == "space"):
		g.table.Report(g.table.Do(chase.Next.With(play.None{})))
	case g.realTime() && (key == "space" || key == "p"):
		g.table.Pause(!g.table.State().Paused)
	case key == "space" || key == ".":
		g.step(grid.Stay)
	case key == "ctrl+p":
		return false
	case len(key) == 1 && key >= "a" && key <= "z":
		// A finger that misses its key must not open the typed line.
	default:
		g.hold()
		return false
	}
	return true
}

// step ignores the keys that are still held when a maze ends.
func (g *game) step(d grid.Direction) {
	if g.ongoing() {
		g.table.Report(g.table.Steer(d.String()))
	}
}

// stepToward goes along the longer way to a cell, or turn by turn along the
// other if a wall denies that.
func (g *game) stepToward(cell grid.Cell) {
	dx, dy := cell.X-g.view.Player.X, cell.Y-g.view.Player.Y
	first, second := along(dx, grid.Left, grid.Right), along(dy, grid.Up, grid.Down)
	if dy*dy > dx*dx {
		first, second = second, first
	}
	open := slices.ContainsFunc(g.view.Steps, func(s chase.Step) bool { return s.Direction == first })
	if !open && !g.realTime() && second != grid.Stay {
		first = second
	}
	g.step(first)
}

func along(distance int, back, forth grid.Direction) grid.Direction {
	switch {
	case distance < 0:
		return back
	case distance > 0:
		return forth
	}
	return grid.Stay
}
