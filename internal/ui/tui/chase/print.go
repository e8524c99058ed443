package chase

import (
	"fmt"
	"io"
	"slices"
	"strings"

	rules "github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play/chase"
	"github.com/petak/petak/internal/app/words"
)

// The prompt shows so many cells of a larger map, round the player.
const promptColumns, promptRows = 39, 31

// letters are those of a text map, with one each for the harmless enemies.
var letters = map[rules.Mode]byte{rules.Chasing: 'E', rules.Scattering: 'E', rules.Frightened: 'f', rules.Asleep: 'z'}

func (g *game) Print(w io.Writer) {
	t, v := g.table, g.view
	g.printMaze(w)
	if g.justCaught() && g.ongoing() {
		fmt.Fprintln(w, t.Word(v.News))
	}
	if !g.ongoing() {
		fmt.Fprintln(w, t.T("%s. %s", v.Ending, v.Tally))
		if !v.Next.IsZero() {
			fmt.Fprintln(w, t.T(`Type "%s" for %s.`, t.Name("next"), v.Next))
		}
		return
	}
	if !v.Nearby.IsZero() {
		fmt.Fprintln(w, t.Word(v.Nearby))
	}
	if v.Stealth != nil {
		fmt.Fprintln(w, t.T("Guards see each : and will see each , next. Get to > unseen. %s", v.Ways))
	} else {
		fmt.Fprintln(w, t.T("Score %d, lives %d, %s. Your move.", v.Score, v.Lives, words.Say("%d pellets left", v.Left)))
	}
}

// marks returns the letters of all that is not in the rows.
func (g *game) marks() map[grid.Cell]byte {
	v, marks := g.view, map[grid.Cell]byte{}
	if v.Stealth != nil {
		for i, cells := range [][]grid.Cell{v.Stealth.Next, v.Stealth.Lit, v.Stealth.Exits} {
			for _, c := range cells {
				marks[c] = ",:>"[i]
			}
		}
	}
	for _, e := range v.Enemies {
		if marks[e.Cell] != 'E' {
			marks[e.Cell] = letters[e.Mode]
		}
	}
	marks[v.Player] = 'P'
	if v.Status == rules.Caught {
		marks[v.Player] = 'X'
	}
	return marks
}

func (g *game) printMaze(w io.Writer) {
	v := g.view
	window := func(size, most, focus int) (from, to int) {
		from = max(0, min(focus-most/2, size-most))
		return from, min(size, from+most)
	}
	left, right := window(len(v.Rows[0]), promptColumns, v.Player.X)
	top, bottom := window(len(v.Rows), promptRows, v.Player.Y)
	marks := g.marks()
	fmt.Fprintln(w)
	for y := top; y < bottom; y++ {
		var row []byte
		for x := left; x < right; x++ {
			letter, ok := marks[grid.Cell{X: x, Y: y}]
			if !ok {
				letter = v.Rows[y][x]
			}
			row = append(row, letter, ' ')
		}
		fmt.Fprintln(w, strings.TrimRight(string(row), " "))
	}
	fmt.Fprintln(w)
}

func (g *game) justCaught() bool {
	return slices.ContainsFunc(g.view.Events, func(e chase.Event) bool { return e.Kind == rules.LostLife })
}
