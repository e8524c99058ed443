package chess

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/tui"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

const (
	// promptAnalysis is how long the prompt waits for an analysis.
	promptAnalysis = 2 * time.Second
	// shortLine is how many plies of a line a sentence quotes.
	shortLine = 4
)

func (g *game) hint(string) error {
	g.table.Busy("Looking for the best move...")
	askAboutBoard(g, "hint", func(best chess.Line) {
		g.suggested = best.Moves[0]
		g.table.Sayf("Hint: %s (%s).", g.suggested.SAN, g.suggested.Words)
	})
	return nil
}

func (g *game) analyse(string) error {
	if !g.table.Plain() {
		g.analysing, g.analysis = !g.analysing, nil
		g.turnTo(g.ply)
		return nil
	}
	tui.AskTextFor(g.table, promptAnalysis, "analyse", func(a chess.Analysis) {
		var rows []tui.Row
		for _, line := range a.Lines {
			rows = append(rows, tui.Row{Input: line.Eval.Text, Meaning: lineText(line.Moves)})
		}
		g.table.List(fmt.Sprintf("White's chances are %.0f%% (%s), at depth %d.", 100*whiteShare(a.Eval), a.Eval.Text, a.Depth), rows)
	})
	return nil
}

// whiteShare is White's chances, from 0 to 1.
func whiteShare(e chess.Eval) float64 { return (1 + e.Chances) / 2 }

func (g *game) toggleReview(string) error {
	if g.review != nil && !g.table.Plain() {
		g.stopReview()
		g.review = nil
		g.turnTo(g.last())
		return nil
	}
	if g.last() > 0 {
		g.review = &chess.Review{Total: g.last() + 1}
	}
	g.stopReview = tui.AskText(g.table, "review", func(r chess.Review) {
		switch g.review = &r; {
		case g.table.Plain():
			g.printReview()
		case g.reviewed() && r.Decisive > 0 && g.ply == g.last():
			g.turnTo(r.Decisive - 1)
		}
	})
	return nil
}

func (g *game) reviewed() bool { return g.review != nil && g.review.Verdicts != nil }

// verdict judges the move that led to a ply, or is empty.
func (g *game) verdict(ply int) chess.Verdict {
	if !g.reviewed() || ply > g.last() {
		return chess.Verdict{}
	}
	return g.review.Verdicts[ply]
}

// toMistake goes to just before the next mistake in a direction, if there is one.
func (g *game) toMistake(step int) {
	for ply := g.ply + step; ply >= 0 && ply < g.last(); ply += step {
		if g.verdict(ply+1).Judgement != "" {
			g.turnTo(ply)
			return
		}
	}
}

func (g *game) printReview() {
	const width, height = 60, 6
	c := canvas.New(width+1+len("White"), height, canvas.Look{ASCII: true})
	g.drawGraph(c.Sub(len("White")+1, 0, min(width, 3*(g.last()+1)), height))
	c.Text(0, 0, "100%", canvas.Plain)
	c.Text(0, height-1, "  0%", canvas.Plain)
	g.table.Sayf("White's winning chances, move by move:")
	for line := range strings.Lines(c.String()) {
		g.table.Sayf("%s", strings.TrimSuffix(line, "\n"))
	}
	for side, s := range g.review.Sides {
		g.table.Sayf("%s: accuracy %.0f%%; inaccuracies %d, mistakes %d, blunders %d.", sideNames[side], s.Accuracy, s.Inaccuracies, s.Mistakes, s.Blunders)
	}
	for ply, v := range g.review.Verdicts {
		if v.Better != nil {
			g.table.Sayf("%s Better was %s.", g.blame(ply), opening(*v.Better))
		}
	}
	if ply := g.review.Decisive; ply > 0 {
		g.table.Sayf(`"replay %s" plays on from just before the move that decided the game.`, moveNumber(g.view.Frames[ply].Move))
	}
}

// blame says what was wrong with the move that led to a ply.
func (g *game) blame(ply int) string {
	v, article := g.verdict(ply), "a"
	if strings.HasPrefix(v.Judgement, "i") {
		article = "an"
	}
	text := fmt.Sprintf("%v%s was %s %s (%s to %s)", g.view.Frames[ply].Move, v.Symbol, article, v.Judgement, g.verdict(ply-1).Eval.Text, v.Eval.Text)
	if ply == g.review.Decisive {
		text += ", and decided the game"
	}
	return text + "."
}

func opening(line chess.Line) string { return lineText(line.Moves[:min(len(line.Moves), shortLine)]) }

// judge answers a move that was tried in an earlier position.
func (g *game) judge(a chess.Attempt) {
	tried := a.Tried.Moves[0]
	if a.Good {
		g.suggested = tried
		g.table.Sayf("%v is good (%s). Ctrl-T plays on from here in a new game.", tried, a.Tried.Eval.Text)
	} else {
		g.table.Sayf("There is better than %s (%s). Try again; Tab shows the best.", opening(a.Tried), a.Tried.Eval.Text)
	}
}

// moveNumber returns "12" for White's twelfth move, and "12..." for Black's.
func moveNumber(m *chess.Move) string {
	return fmt.Sprint(m.Number) + strings.Repeat("...", sideOf(m.Colour))
}

// replay starts a game from just before a move of this one, which stays saved.
func (g *game) replay(number string) error {
	ply, err := g.plyBefore(number)
	if err != nil {
		return err
	}
	tui.AskTextFor(g.table, 0, "pgn", func(text string) {
		options := g.like()
		options.File, options.Plies = []byte(text), &ply
		kept := g.table.State().ID
		if err = g.table.Start(options); err == nil {
			g.table.Sayf("Playing on from before %v. The whole game is kept as %s.", g.view.Frames[ply+1].Move, kept)
		}
	})
	return err
}

// plyBefore finds the position before a move. Without a number that is the
// one on the board, or else the one in which the game was decided.
func (g *game) plyBefore(number string) (int, error) {
	switch {
	case number == "" && g.ply < g.last():
		return g.ply, nil
	case number == "" && g.reviewed() && g.review.Decisive > 0:
		return g.review.Decisive - 1, nil
	case number == "":
		return 0, errors.New(`name the move: "replay 12" for White's twelfth, "replay 12..." for Black's`)
	}
	// The move itself may follow its number, as a review prints it.
	if parts := regexp.MustCompile(`^(\d+)(\.\.+)?`).FindStringSubmatch(number); parts != nil {
		wanted := parts[1] + strings.Repeat("...", min(1, len(parts[2])))
		for ply, f := range g.view.Frames[1:] {
			if moveNumber(f.Move) == wanted {
				return ply, nil
			}
		}
	}
	return 0, fmt.Errorf("the game has no move %s", textfile.Quote(number))
}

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
