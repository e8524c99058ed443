package chess

import (
	"fmt"
	"strings"

	"github.com/petak/petak/internal/ui/tui/canvas"
)

var judgementStyles = map[string]canvas.Style{
	"?!": {Fg: canvas.Cyan}, "?": {Fg: canvas.Yellow, Bold: true}, "??": {Fg: canvas.Red, Bold: true},
}

// drawSide stacks the moves, the analysis and the review. The moves get the rows that are left.
func (g *game) drawSide(c canvas.Canvas) {
	const analysisRows, reviewRows, leastGraph = 4, 8, 3
	foot := c.H
	take := func(rows int) canvas.Canvas {
		foot -= rows
		return c.Sub(0, foot, c.W, rows)
	}
	if g.review != nil {
		review := take(reviewRows + max(leastGraph, c.H/5))
		g.drawReview(review, review.H-reviewRows)
	} else if g.view.Result != "" {
		take(len(canvas.Wrap(ending(g.view), c.W))).Paragraph(0, ending(g.view), canvas.Style{Fg: canvas.Yellow, Bold: true})
	}
	if g.analysing {
		rows := analysisRows
		if g.review == nil || c.H > 30 {
			rows += 3
		}
		g.drawAnalysis(take(rows))
	}
	g.drawMoves(c.Sub(0, 0, c.W, foot))
}

// heading writes a rule with a title, and returns the rows below it.
func heading(c canvas.Canvas, title string) canvas.Canvas {
	c.Sub(0, 0, c.W, 1).Fill('─', canvas.Faint)
	c.Text(0, 0, title+" ", canvas.Bold)
	return c.Sub(0, 1, c.W, c.H-1)
}

// drawMoves lists the moves round the one on the board. A click goes to one.
func (g *game) drawMoves(c canvas.Canvas) {
	const numberWidth, moveWidth = 5, 11
	c = heading(c, "Moves")
	if g.last() == 0 {
		return
	}
	first := g.view.Frames[1].Move.Number
	rowOf := func(ply int) int { return g.view.Frames[max(1, ply)].Move.Number - first }
	top := max(0, min(rowOf(g.ply)-(c.H-1)/2, rowOf(g.last())+1-c.H))
	for ply := 1; ply <= g.last(); ply++ {
		m, y := g.view.Frames[ply].Move, rowOf(ply)-top
		if y < 0 || y >= c.H {
			continue
		}
		c.Text(0, y, fmt.Sprintf("%3d.", m.Number), canvas.Faint)
		symbol := g.verdict(ply).Symbol
		style := judgementStyles[symbol]
		style.Reverse = ply == g.ply
		cell := c.Sub(numberWidth+sideOf(m.Colour)*moveWidth, y, moveWidth, 1)
		cell.Text(0, 0, " "+m.SAN+symbol+" ", style)
		cell.OnClick(func() { g.turnTo(ply) })
	}
}

func (g *game) drawAnalysis(c canvas.Canvas) {
	const evalWidth = 7
	a := g.analysis
	if a == nil || a.Eval.Text == "" {
		heading(c, "Analysis").Text(0, 0, "Thinking...", canvas.Faint)
		return
	}
	lines := heading(c, "Analysis "+a.Eval.Text)
	if a.Depth > 0 {
		c.Right(0, fmt.Sprint(" depth ", a.Depth), canvas.Faint)
	}
	rows := lines.H / 3
	for i, line := range a.Lines {
		lines.Text(0, i*rows, line.Eval.Text, canvas.Bold)
		lines.Sub(evalWidth, i*rows, lines.W-evalWidth, rows).Paragraph(0, lineText(line.Moves), canvas.Plain)
	}
}

func (g *game) drawReview(c canvas.Canvas, graphRows int) {
	c = heading(c, "Review: White's chances")
	if !g.reviewed() {
		c.Text(0, 0, fmt.Sprintf("Position %d of %d...", g.review.Done, g.review.Total), canvas.Faint)
		c.Text(0, 1, strings.Repeat("█", c.W*g.review.Done/g.review.Total), canvas.Style{Fg: canvas.Blue})
		return
	}
	g.drawGraph(c.Sub(0, 0, c.W, graphRows))
	g.drawMistakes(c.Sub(0, graphRows, c.W, 1))
	for side, s := range g.review.Sides {
		y := graphRows + 1 + side
		x := c.Text(0, y, fmt.Sprintf("%s %3.0f%% ", sideNames[side], s.Accuracy), canvas.Plain)
		for i, n := range []int{s.Inaccuracies, s.Mistakes, s.Blunders} {
			symbol := []string{"?!", "?", "??"}[i]
			x = c.Text(c.Text(x, y, fmt.Sprintf("%3d ", n), canvas.Plain), y, symbol, judgementStyles[symbol])
		}
	}
	c = c.Sub(0, graphRows+3, c.W, c.H-graphRows-3)
	switch next, now := g.verdict(g.ply+1), g.verdict(g.ply); {
	case next.Judgement != "":
		c.Paragraph(0, g.blame(g.ply+1)+" Find a better move.", judgementStyles[next.Symbol])
	case now.Better != nil:
		c.Paragraph(0, g.blame(g.ply)+" Better was "+opening(*now.Better)+".", canvas.Plain)
	default:
		c.Text(0, 0, "Evaluation "+now.Eval.Text, canvas.Plain)
	}
}

// drawMistakes marks, under the graph, each mistake and the position on the board.
func (g *game) drawMistakes(c canvas.Canvas) {
	for x := range c.W {
		from, to := g.pliesAt(x, c.W)
		if next, _ := g.pliesAt(x+1, c.W); next < to {
			continue // a ply that has several columns is marked in its last
		}
		cell := c.Sub(x, 0, 1, 1)
		for ply := from; ply < to; ply++ {
			if symbol := g.verdict(ply + 1).Symbol; symbol != "" {
				cell.Text(0, 0, "?", judgementStyles[symbol])
				cell.OnClick(func() { g.turnTo(ply) })
			}
		}
		if from <= g.ply && g.ply < to {
			cell.Text(0, 0, "▲", canvas.Bold)
		}
	}
}
