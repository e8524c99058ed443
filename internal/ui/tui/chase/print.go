package chase

import (
	"fmt"
	"io"
	"slices"
	"strings"

	rules "github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play/chase"
	"github.com/petak/petak/internal/lib/english"
)

// The prompt shows so many cells of a larger map, round the player.
const promptColumns, promptRows = 39, 31

// letters are those of a text map, with one each for the harmless enemies.
var letters = map[rules.Mode]byte{rules.Chasing: 'E', rules.Scattering: 'E', rules.Frightened: 'f', rules.Asleep: 'z'}

func (g *game) Print(w io.Writer) {
	v := g.view
	g.printMaze(w)
	if g.justCaught() && g.ongoing() {
		fmt.Fprintln(w, "You lose a life, and everyone is back at the start.")
	}
	if !g.ongoing() {
		fmt.Fprintln(w, strings.Join(g.result(), " "))
		if v.Next != "" {
			fmt.Fprintf(w, "Type \"next\" for %s.\n", v.Next)
		}
		return
	}
	var enemies []string
	for _, e := range v.Enemies {
		enemies = append(enemies, g.whereIs(e))
	}
	if len(enemies) > 0 {
		fmt.Fprintf(w, "Enemies: %s.\n", strings.Join(enemies, "; "))
	}
	fmt.Fprintf(w, "Score %d, lives %d, %s left. Your move.\n", v.Score, v.Lives, english.Count(v.Left, "pellet"))
}

func (g *game) printMaze(w io.Writer) {
	v := g.view
	window := func(size, most, focus int) (from, to int) {
		from = max(0, min(focus-most/2, size-most))
		return from, min(size, from+most)
	}
	left, right := window(len(v.Rows[0]), promptColumns, v.Player.X)
	top, bottom := window(len(v.Rows), promptRows, v.Player.Y)
	creatures := map[grid.Cell]byte{}
	for _, e := range v.Enemies {
		if creatures[e.Cell] != 'E' {
			creatures[e.Cell] = letters[e.Mode]
		}
	}
	creatures[v.Player] = 'P'
	if v.Status == rules.Caught {
		creatures[v.Player] = 'X'
	}
	fmt.Fprintln(w)
	for y := top; y < bottom; y++ {
		var row []byte
		for x := left; x < right; x++ {
			letter, ok := creatures[grid.Cell{X: x, Y: y}]
			if !ok {
				letter = groundLetters[v.Rows[y][x]]
			}
			row = append(row, letter, ' ')
		}
		fmt.Fprintln(w, strings.TrimRight(string(row), " "))
	}
	fmt.Fprintln(w)
}

var groundLetters = map[byte]byte{chase.Wall: '#', chase.Floor: ' ', chase.Pellet: '.', chase.PowerPellet: 'o'}

// whereIs places an enemy in words, for those who hear the game: "frog 3 left 1 up".
func (g *game) whereIs(e chase.Enemy) string {
	text := chase.Describe(e.Kind).Creature
	dx, dy := e.Cell.X-g.view.Player.X, e.Cell.Y-g.view.Player.Y
	if dx != 0 {
		text += fmt.Sprintf(" %d %v", max(dx, -dx), along(dx, grid.Left, grid.Right))
	}
	if dy != 0 {
		text += fmt.Sprintf(" %d %v", max(dy, -dy), along(dy, grid.Up, grid.Down))
	}
	if letters[e.Mode] != 'E' {
		text += ", " + e.Mode.String()
	}
	return text
}

func (g *game) justCaught() bool {
	return slices.ContainsFunc(g.view.Events, func(e chase.Event) bool { return e.Kind == rules.LostLife })
}

// result announces the end of a maze.
func (g *game) result() []string {
	tally := fmt.Sprintf("%s in %s.", english.Count(g.view.Score, "point"), english.Count(g.view.Turn, "turn"))
	if g.view.Status == rules.Caught {
		return []string{"Caught.", tally}
	}
	return []string{"You win.", tally}
}
