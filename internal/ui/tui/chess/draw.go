package chess

import (
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/petak/petak/internal/ui/tui/canvas"
)

// The columns from left to right: the evaluation bar, the ranks, the board, a gap and the side.
const (
	barWidth, ranksWidth, gapWidth = 3, 2, 2
	leastSide, mostSide            = 30, 44
	// spareRows are the two players' and the files'.
	spareRows = 3
)

func (g *game) Draw(c canvas.Canvas) string {
	const left = barWidth + ranksWidth
	size, w, h := fitBoard(c, c.W-left-gapWidth-leastSide, c.H-spareRows)
	side := min(mostSide, c.W-left-w-gapWidth-1)
	c = c.Centre(left+w+gapWidth+side, max(h+spareRows, min(c.H, 20)), image.Point{})
	near := white
	if g.flipped {
		near = black
	}
	g.drawPlayer(c.Sub(left, 0, w, 1), 1-near)
	g.drawBoard(c.Sub(left, 1, w, h), c.Sub(barWidth, 1, 1, h), c.Sub(left, 1+h, w, 1), size)
	g.drawPlayer(c.Sub(left, h+2, w, 1), near)
	g.drawEvaluation(c.Sub(1, 1, 1, h))
	g.drawSide(c.Sub(left+w+gapWidth, 0, side, c.H))
	return g.advice()
}

func (g *game) advice() string {
	switch state := g.table.State(); {
	case g.reviewed() && g.cursor == "":
		return g.table.T("Left, right: step. Up, down: the mistakes. Make a move to try it.")
	case g.ply < g.last():
		return g.table.T("An earlier position, where a move is only tried. End goes back to the game.")
	case state.Over:
		return g.table.T("The game is over. Ctrl-G reviews it.")
	case state.Paused:
		return g.table.T("Ctrl-P goes on.")
	case g.view.Waiting != "":
		return g.table.T("%s will be played after the computer's move.", g.view.Waiting)
	case state.Thinking:
		return g.table.T("The computer is thinking...")
	case g.claim() != "":
		return g.claim()
	}
	return g.table.T("Type a move, such as e4 or g1f3, or point at a piece.")
}

// drawPlayer writes a side's name, the pieces it has taken with their points, and its clock.
func (g *game) drawPlayer(c canvas.Canvas, side int) {
	f, style := g.frame(), canvas.Plain
	toMove := sideOf(f.Turn) == side && (g.view.Result == "" || g.ply < g.last())
	if toMove {
		c.Text(0, 0, "►", canvas.Style{Fg: canvas.Green})
		style = canvas.Bold
	}
	x := c.Text(2, 0, g.table.Word(g.view.Players[side]), style)
	if f.Score[side] > 0 {
		taken := fmt.Sprintf(" %s (%d)", capturedText(c, f.Captured[side]), f.Score[side])
		c.Text(min(x, c.W/2-1), 0, taken, canvas.Plain)
	}
	if g.view.Clocks != nil {
		g.drawClock(c, side)
	}
}

func (g *game) drawClock(c canvas.Canvas, side int) {
	left, step, running := g.timeLeft(side), time.Second, g.view.Clocks.Running
	style := canvas.Style{Bold: true, Reverse: running != "" && sideOf(running) == side}
	if left < shortTime {
		style.Fg, step = canvas.Red, tenth
	}
	if style.Reverse && left > 0 {
		g.table.RedrawIn(left % step)
	}
	c.Right(0, " "+clockFace(left)+" ", style)
}

// capturedText shows pieces by their letters or glyphs, and more than two of a kind by a count.
func capturedText(c canvas.Canvas, letters string) string {
	var text strings.Builder
	for len(letters) > 0 {
		n, name := strings.Count(letters, letters[:1]), letters[:1]
		if piece, _ := pieceOf(letters[0]); pictorial(c) {
			name = glyphs[piece]
		}
		if letters = letters[n:]; n > 2 {
			fmt.Fprintf(&text, "%d%s", n, name)
		} else {
			text.WriteString(strings.Repeat(name, n))
		}
	}
	return text.String()
}

// drawEvaluation draws the bar, with each side's share at its own end of the board.
func (g *game) drawEvaluation(c canvas.Canvas) {
	var share float64
	switch {
	case g.analysis != nil:
		share = whiteShare(g.analysis.Eval)
	case g.reviewed():
		share = whiteShare(g.verdict(g.ply).Eval)
	default:
		return
	}
	if g.flipped {
		drawBar(c, 1-share, blackShade, whiteShade)
	} else {
		drawBar(c, share, whiteShade, blackShade)
	}
}
