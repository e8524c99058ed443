package chess

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/petak/petak/internal/app/words"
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
		ending := g.table.Word(g.view.Ending)
		take(len(canvas.Wrap(ending, c.W))).Paragraph(0, ending, canvas.Style{Fg: canvas.Yellow, Bold: true})
	}
	g.drawExact(c.W, take)
	if g.analysing {
		rows := analysisRows
		if g.review == nil || c.H > 30 {
			rows += 3
		}
		g.drawAnalysis(take(rows))
	}
	for _, note := range []string{oneLine(g.node(g.ply).Comment), g.frame().Opening} {
		if note != "" {
			take(min(len(canvas.Wrap(note, c.W)), foot/3)).Paragraph(0, note, canvas.Faint)
		}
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
	c = heading(c, g.table.T("Moves"))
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
		symbol := cmp.Or(g.verdict(ply).Symbol, glyphsOf(g.node(ply)))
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
		heading(c, g.table.T("Analysis")).Text(0, 0, g.table.T("Thinking..."), canvas.Faint)
		return
	}
	lines := heading(c, g.table.T("Analysis")+" "+a.Eval.Text)
	if a.Depth > 0 {
		c.Right(0, " "+g.table.T("depth %d", a.Depth), canvas.Faint)
	}
	rows := lines.H / 3
	for i, line := range a.Lines {
		lines.Text(0, i*rows, line.Eval.Text, canvas.Bold)
		lines.Sub(evalWidth, i*rows, lines.W-evalWidth, rows).Paragraph(0, line.Text, canvas.Plain)
	}
}

func (g *game) drawReview(c canvas.Canvas, graphRows int) {
	c = heading(c, g.table.T("Review: White's chances"))
	if !g.reviewed() {
		c.Text(0, 0, g.table.T("Reviewing: %d%%", 100*g.review.Done/g.review.Total), canvas.Faint)
		c.Text(0, 1, strings.Repeat("█", c.W*g.review.Done/g.review.Total), canvas.Style{Fg: canvas.Blue})
		return
	}
	g.drawGraph(c.Sub(0, 0, c.W, graphRows))
	g.drawMistakes(c.Sub(0, graphRows, c.W, 1))
	for side, s := range g.review.Sides {
		y := graphRows + 1 + side
		x := c.Text(0, y, fmt.Sprintf("%s %3.0f%% ", g.sideName(side), s.Accuracy), canvas.Plain)
		for i, n := range []int{s.Inaccuracies, s.Mistakes, s.Blunders} {
			symbol := []string{"?!", "?", "??"}[i]
			x = c.Text(c.Text(x, y, fmt.Sprintf("%3d ", n), canvas.Plain), y, symbol, judgementStyles[symbol])
		}
	}
	c = c.Sub(0, graphRows+3, c.W, c.H-graphRows-3)
	switch next, now := g.verdict(g.ply+1), g.verdict(g.ply); {
	case next.Judgement != "":
		c.Paragraph(0, g.table.T("%s Find a better move.", next.Blame), judgementStyles[next.Symbol])
	case now.Better != nil:
		c.Paragraph(0, g.table.Word(words.Join(" ", now.Blame, now.Remedy)), canvas.Plain)
	default:
		c.Text(0, 0, g.table.T("Evaluation %s", now.Eval.Text), canvas.Plain)
		c.Paragraph(1, g.table.Word(g.review.Exact), canvas.Faint)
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
