package chess

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/tui"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

// promptAnalysis is how long the prompt waits for an analysis.
const promptAnalysis = 2 * time.Second

func (g *game) hint(string) error {
	g.table.Busy(g.table.T("Looking for the best move..."))
	askAboutBoard(g, chess.Hint, func(best chess.Line) {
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
	tui.AskFor(g.table, promptAnalysis, chess.Analyse, "", func(a chess.Analysis) {
		var rows []tui.Row
		for _, line := range a.Lines {
			rows = append(rows, tui.Row{Input: line.Eval.Text, Meaning: line.Text})
		}
		g.table.List(g.table.T("White's chances are %.0f%% (%s), at depth %d.", 100*whiteShare(a.Eval), a.Eval.Text, a.Depth), rows)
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
	g.stopReview = tui.Ask(g.table, chess.Judge, play.None{}, func(r chess.Review) {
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
		g.table.Sayf("%s: accuracy %.0f%%; inaccuracies %d, mistakes %d, blunders %d.", g.sideName(side), s.Accuracy, s.Inaccuracies, s.Mistakes, s.Blunders)
	}
	if !g.review.Exact.IsZero() {
		g.table.Say(g.review.Exact)
	}
	for _, v := range g.review.Verdicts {
		if v.Better != nil {
			g.table.Say(words.Join(" ", v.Blame, v.Remedy))
		}
	}
	if ply := g.review.Decisive; ply > 0 {
		g.table.Sayf(`"replay %s" plays on from just before the move that decided the game.`, moveNumber(g.view.Frames[ply].Move))
	}
}

// judge answers a move that was tried in an earlier position.
func (g *game) judge(a chess.Attempt) {
	if a.Good {
		g.suggested, g.found = a.Tried.Moves[0], a.Tried.Moves[0]
		g.table.Sayf("%s Ctrl-T plays on from here in a new game.", a.Words)
	} else {
		g.table.Sayf("%s Try again; Tab shows the best.", a.Words)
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
	path, from := strconv.Itoa(ply), g.view.Frames[ply+1].Move
	said := words.Say("Playing on from before %s.", from.String())
	options := g.like()
	if g.found != nil && ply == g.ply {
		path, said, options.Colour = path+" "+g.found.SAN, words.Say("Playing on after %s.", g.found.String()), from.Colour
		ply++
	}
	tui.AskFor(g.table, 0, chess.PGN, path, func(text string) {
		options.File, options.Plies = []byte(text), &ply
		kept := g.table.State().ID
		if err = g.table.Start(options); err == nil {
			g.table.Sayf("%s The whole game is kept as %s.", said, kept)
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
		return 0, words.Errorf(`name the move: "replay 12" for White's twelfth, "replay 12..." for Black's`)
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
	return 0, words.Errorf("the game has no move %s", textfile.Quote(number))
}
