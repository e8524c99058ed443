package mahjong

import (
	"fmt"
	"image"
	"io"
	"strings"
	"time"

	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/internal/ui/tui"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

const stuckAdvice = "No pair is free. Undo, rewind or reshuffle."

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
	fmt.Fprintf(w, "A tile in [ ] is free, and its label is below it. %s", legend)
	fmt.Fprintf(w, "%s left, %d free. Score %d, time %s. ", english.Count(g.view.Pairs, "pair"), len(g.view.Moves), g.view.Score.Total, tui.ClockFace(g.table.Clock()))
	if g.view.Stuck {
		fmt.Fprintln(w, stuckAdvice)
	} else {
		fmt.Fprintln(w, "Your move.")
	}
}

// result announces a win.
func (g *game) result() []string {
	score := g.view.Score
	parts := fmt.Sprintf("Pairs %d, streaks %d, speed %d", score.Pairs, score.Streaks, score.Speed)
	if score.Reshuffles != 0 {
		parts += fmt.Sprintf(", reshuffles %d", score.Reshuffles)
	}
	lines := []string{fmt.Sprintf("You win, with %d points in %s.", score.Total, tui.ClockFace(g.table.Clock())), parts + "."}
	if g.view.Unranked != "" {
		lines = append(lines, "It is not among the best times: "+g.view.Unranked+".")
	}
	return lines
}

func (g *game) Draw(c canvas.Canvas) string {
	g.drawFigures(c.Sub(1, 0, c.W-2, 1))
	c = c.Sub(0, 1, c.W, c.H-1)
	switch {
	case g.view.Won:
		c.Notice(g.result()...)
		return "Ctrl-N deals again."
	case g.table.State().Paused:
		// The clock stands still, so the tiles are not there to be studied.
		c.Notice("Paused")
		c.OnClick(func() { g.table.Pause(false) })
		return "Ctrl-P goes on."
	}
	layout := g.view.Position.Layout
	b := g.board(fitTiles(layout, c.W, c.H), c.Look)
	size := extent(layout, b.size)
	b.draw(c.Centre(size.X, size.Y, b.area(g.focus).Min.Add(image.Pt(b.size.X/2, 0))))
	if size.X > c.W || size.Y > c.H {
		return "The board is larger than the window: the arrows move over it."
	}
	return g.advice()
}

func (g *game) advice() string {
	switch {
	case g.prefix != "":
		return "Label: " + g.prefix + "_"
	case g.selected != none:
		return english.Capital(g.view.Tiles[g.selected].Name) + ". Pick its partner."
	case g.verdict != nil && !g.verdict.Winnable:
		return g.verdict.Text
	case g.view.Stuck:
		return stuckAdvice
	}
	return "Type the labels of two free tiles that match, or click them."
}

// drawFigures writes the clock, the score and the light.
func (g *game) drawFigures(c canvas.Canvas) {
	x, clock := 0, g.table.Clock()
	g.table.RedrawIn(time.Second - clock%time.Second)
	for _, figure := range [][2]string{
		{"Time", tui.ClockFace(clock)}, {"Score", fmt.Sprint(g.view.Score.Total)}, {"Matches", fmt.Sprint(len(g.view.Moves))},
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
		c.Text(x, 0, "● Looking...", canvas.Faint)
	case g.verdict.Winnable:
		c.Text(x, 0, "● Still winnable", canvas.Style{Fg: canvas.Green, Bold: true})
	default:
		c.Text(x, 0, "● Not winnable", canvas.Style{Fg: canvas.Red, Bold: true})
	}
}
