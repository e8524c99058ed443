package mahjong

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"strings"
	"time"

	"github.com/petak/petak/internal/ui/tui"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

func (g *game) Print(w io.Writer) {
	position := g.view.Position.String()
	if position == g.printed {
		return // a peek is a move, but not one that shows
	}
	g.printed = position
	if g.view.Won {
		fmt.Fprintln(w, strings.Join(g.result(), "\n"))
		return
	}
	size := extent(g.view.Position.Layout, promptTile)
	c, legend := canvas.New(size.X, size.Y, canvas.Look{ASCII: true}), canvas.New(40, 1, canvas.Look{ASCII: true})
	g.board(promptTile, c.Look).draw(c)
	g.drawLegend(legend)
	fmt.Fprintf(w, "\n%s\n\n", strings.Trim(c.String(), "\n"))
	t := g.table
	fmt.Fprint(w, t.T("A tile in [ ] is free, and its label is below it."), " ", legend)
	fmt.Fprintln(w, t.T("%d pairs left, %d free. Score %d, time %s.", g.view.Pairs, len(g.view.Moves), g.view.Score.Total, tui.ClockFace(t.Clock())),
		cmp.Or(g.standing(), t.T("Your move.")))
}

// standing returns what there is to say of a puzzle or a stuck game, or "".
func (g *game) standing() string {
	switch {
	case g.view.Stuck:
		return g.table.T("No pair is free. Undo, rewind or reshuffle.")
	case g.view.Puzzle != nil:
		return g.table.Word(g.view.Puzzle.Text)
	}
	return ""
}

// result announces a win.
func (g *game) result() []string {
	t, score := g.table, g.view.Score
	parts := t.T("Pairs %d, streaks %d, speed %d.", score.Pairs, score.Streaks, score.Speed)
	if score.Reshuffles != 0 {
		parts = t.T("Pairs %d, streaks %d, speed %d, reshuffles %d.", score.Pairs, score.Streaks, score.Speed, score.Reshuffles)
	}
	lines := []string{t.T("You win, with %d points in %s.", score.Total, tui.ClockFace(t.Clock())), parts}
	if !g.view.Unranked.IsZero() {
		lines = append(lines, t.T("It is not among the best times: %s.", g.view.Unranked))
	}
	return lines
}

func (g *game) Draw(c canvas.Canvas) string {
	g.drawFigures(c.Sub(1, 0, c.W-2, 1))
	c = c.Sub(0, 1, c.W, c.H-1)
	switch {
	case g.view.Won:
		c.Notice(g.result()...)
		return g.table.T("Ctrl-N deals again.")
	case g.table.State().Paused:
		// The clock stands still, so the tiles are not there to be studied.
		c.Notice(g.table.T("Paused"))
		c.OnClick(func() { g.table.Pause(false) })
		return g.table.T("Ctrl-P goes on.")
	}
	layout := g.view.Position.Layout
	b := g.board(fitTiles(layout, c.W, c.H), c.Look)
	size := extent(layout, b.size)
	b.draw(c.Centre(size.X, size.Y, b.area(g.focus).Min.Add(image.Pt(b.size.X/2, 0))))
	if size.X > c.W || size.Y > c.H {
		return g.table.T("The board is larger than the window: the arrows move over it.")
	}
	return g.advice()
}

func (g *game) advice() string {
	switch {
	case g.prefix != "":
		return g.table.T("Label: %s_", g.prefix)
	case g.selected != none:
		return g.table.T("%s. Pick its partner.", g.view.Tiles[g.selected].Name.Capital())
	case g.verdict != nil && !g.verdict.Winnable:
		return g.table.Word(g.verdict.Text)
	}
	return cmp.Or(g.standing(), g.table.T("Type the labels of two free tiles that match, or click them."))
}

// drawFigures writes the clock, the score and the light.
func (g *game) drawFigures(c canvas.Canvas) {
	x, clock := 0, g.table.Clock()
	g.table.RedrawIn(time.Second - clock%time.Second)
	for _, figure := range [][2]string{
		{g.table.T("Time"), tui.ClockFace(clock)}, {g.table.T("Score"), fmt.Sprint(g.view.Score.Total)}, {g.table.T("Free pairs"), fmt.Sprint(len(g.view.Moves))},
	} {
		x = c.Text(c.Text(x, 0, figure[0], canvas.Faint)+1, 0, figure[1], canvas.Bold) + 2
	}
	const legendWidth, lightWidth = 22, 17
	if c.W-x >= legendWidth+lightWidth {
		g.drawLegend(c.Sub(c.W-legendWidth, 0, legendWidth, 1))
	}
	switch {
	case !g.watching || g.view.Won:
	case g.verdict == nil:
		c.Text(x, 0, "● "+g.table.T("Looking..."), canvas.Faint)
	case g.verdict.Winnable:
		c.Text(x, 0, "● "+g.table.T("Still winnable"), canvas.Style{Fg: canvas.Green, Bold: true})
	default:
		c.Text(x, 0, "● "+g.table.T("Not winnable"), canvas.Style{Fg: canvas.Red, Bold: true})
	}
}
