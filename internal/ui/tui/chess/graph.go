package chess

import (
	"math"

	"github.com/petak/petak/internal/ui/tui/canvas"
)

// The two sides' colours in the evaluation bar and the graph.
const whiteShade, blackShade, markShade = 254, 239, 33

// drawBar fills a column from the foot with a share of White's colour.
func drawBar(c canvas.Canvas, share float64, light, dark canvas.Colour) {
	for y := range c.H {
		filled := max(0, min(1, share*float64(c.H)-float64(c.H-1-y)))
		row := c.Sub(0, y, c.W, 1)
		if c.ASCII || !c.Shades {
			row.Fill(rune(".:#"[int(math.Round(2*filled))]), canvas.Plain)
		} else {
			row.Fill([]rune(" ▁▂▃▄▅▆▇█")[int(math.Round(8*filled))], canvas.Style{Fg: light, Bg: dark})
		}
	}
}

// drawGraph draws White's chances through the game. A click goes to that moment.
func (g *game) drawGraph(c canvas.Canvas) {
	for x := range c.W {
		from, to := g.pliesAt(x, c.W)
		light, dark := canvas.Colour(whiteShade), canvas.Colour(blackShade)
		if from <= g.ply && g.ply < to {
			light, dark = 117, markShade
		}
		column := c.Sub(x, 0, 1, c.H)
		drawBar(column, whiteShare(g.verdict(to-1).Eval), light, dark)
		column.OnClick(func() { g.turnTo(from) })
	}
}

// pliesAt returns the plies, at least one, that a column of the graph stands for.
func (g *game) pliesAt(x, width int) (from, to int) {
	plies := g.last() + 1
	from = x * plies / width
	return from, max(from+1, (x+1)*plies/width)
}
