package chase

import (
	"fmt"
	"image"
	"strings"

	rules "github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/internal/app/play/chase"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

// The side's columns, and those that part it from the maze.
const leastSide, mostSide, gap = 12, 29, 2

func (g *game) Draw(c canvas.Canvas) string {
	v := g.view
	columns, rows, scale := 2*len(v.Rows[0]), len(v.Rows), 1
	if 2*columns+gap+mostSide <= c.W && 2*rows <= c.H {
		columns, rows, scale = 2*columns, 2*rows, 2
	}
	side := max(leastSide, min(mostSide, c.W-columns-gap-1), min(mostSide, c.W/4))
	room := min(columns, c.W-side-gap)
	c = c.Centre(room+gap+side, min(c.H, max(rows, 21)), image.Point{})
	player := image.Pt(2*scale*v.Player.X, scale*v.Player.Y)
	g.drawMaze(maze{c.Sub(0, 0, room, c.H).Centre(columns, rows, player), scale})
	g.drawSide(c.Sub(room+gap, 0, side, c.H))
	return g.advice()
}

func (g *game) advice() string {
	switch t, v := g.table, g.view; {
	case !v.Next.IsZero():
		return t.T("Enter goes on to %s.", v.Next)
	case v.Status == rules.Caught:
		return t.T("Ctrl-E goes back to the step that lost the escape. Ctrl-N starts again.")
	case !g.ongoing():
		return t.T("Ctrl-N starts again.")
	case g.justCaught():
		return t.T("You lose a life. An arrow key sets off again.")
	case v.Stealth != nil:
		return t.T("Arrow keys step, and Space stays. Reach >>, and keep out of :: and ..")
	case !g.realTime():
		return t.T("Arrow keys step, and Space stays. Eat every pellet.")
	case v.Waiting || t.State().Paused:
		return t.T("An arrow key sets off. Eat every pellet.")
	}
	return g.table.T("Arrow keys steer, and Space pauses.")
}

// drawFigures draws the named numbers at the top of the side.
func (g *game) drawFigures(c canvas.Canvas) {
	t, v := g.table, g.view
	figures := [][2]string{{t.T("Score"), fmt.Sprint(v.Score)}, {t.T("Lives"), strings.Repeat("♥", min(v.Lives, c.W))}, {t.T("Turn"), fmt.Sprint(v.Turn)}}
	if v.Stealth != nil {
		figures = figures[2:]
	}
	if v.Fright > 0 {
		figures = append(figures, [2]string{t.T("Power"), fmt.Sprint(v.Fright)})
	}
	column := 0
	for y, figure := range figures {
		column = max(column, c.Text(0, y, figure[0], canvas.Faint)+1)
	}
	for y, figure := range figures {
		style := canvas.Bold
		if y == 1 {
			style = canvas.Style{Fg: canvas.Red}
		}
		c.Text(column, y, figure[1], style)
	}
}

func (g *game) drawSide(c canvas.Canvas) {
	t, v := g.table, g.view
	g.drawFigures(c)
	y := 5
	if !g.ongoing() {
		y = g.drawResult(c, y) + 1
	}
	if g.watching {
		y = g.drawLight(c, y) + 1
	}
	c.Text(c.Text(0, y, playerSprite.small, playerStyle(c.Look))+1, y, t.T("You"), canvas.Bold)
	y += 2
	told := map[enemy.Kind]bool{}
	for _, e := range v.Enemies {
		if species := chase.Describe(e.Kind); !told[e.Kind] {
			told[e.Kind] = true
			x := c.Text(0, y, enemySprites[rules.Chasing].small, g.enemyStyle(c.Look, chase.Enemy{Kind: e.Kind})) + 1
			c.Text(x, y, t.T("%s (%s)", species.Creature.Capital(), species.Label), canvas.Bold)
			y = c.Sub(x, 0, c.W-x, c.H).Paragraph(y+1, t.Word(species.Habit), canvas.Faint)
		}
	}
}

func (g *game) drawResult(c canvas.Canvas, y int) int {
	style := canvas.Style{Fg: canvas.Green, Bold: true, Reverse: true}
	if g.view.Status == rules.Caught {
		style.Fg = canvas.Red
	}
	c.Text(0, y, g.table.T(" %s. ", g.view.Ending), style)
	return c.Paragraph(y+1, g.table.Word(g.view.Tally), canvas.Plain)
}

func (g *game) drawLight(c canvas.Canvas, y int) int {
	switch {
	case g.running():
		return c.Paragraph(y, "● "+g.table.T("Pause to see whether you can escape."), canvas.Faint)
	case g.outlook == nil:
		return c.Paragraph(y, "● "+g.table.T("Looking for a way out..."), canvas.Faint)
	}
	colour := map[chase.Light]canvas.Colour{chase.ForEver: canvas.Green, chase.Open: canvas.Green, chase.Shut: canvas.Red}[g.outlook.Light]
	return c.Paragraph(y, "● "+g.table.Word(g.outlook.Text), canvas.Style{Fg: colour})
}
