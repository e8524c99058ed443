package chess

import (
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/ui/tui"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

var lightStyles = map[string]canvas.Style{
	"win": {Fg: canvas.Green, Bold: true}, "draw": {Fg: canvas.Yellow, Bold: true}, "loss": {Fg: canvas.Red, Bold: true},
}

// StartPractice starts an exercise. Until its tables are there, tell hears of each that is worked on.
func StartPractice(t *tui.Table, choice chess.Practice, tell func(string)) error {
	for told := ""; ; {
		doing, err := chess.Prepare.Use(t.Context(), t.Library(), choice)
		if err != nil {
			return err
		}
		if doing.IsZero() {
			return t.Start(chess.Options{Practice: &choice})
		}
		if text := t.Word(doing); text != told {
			tell(text)
			told = text
		}
	}
}

func practiceNews(p *chess.PracticeView) words.Phrase {
	if p.Verdict.IsZero() {
		return p.Goal
	}
	return words.Join(" ", p.Verdict, words.Say(`"new" sets another position.`))
}

// toggleLight answers once at the prompt.
func (g *game) toggleLight(string) error {
	if g.table.Plain() {
		askAboutBoard(g, chess.Light, func(e chess.Exact) {
			g.table.Say(words.Join(" ", words.Raw(g.table.Word(e.Title)+"."), e.Detail, g.thrown(&e)))
		})
		return nil
	}
	g.lit = !g.lit
	g.turnTo(g.ply)
	if g.lit && !g.frame().FewMen {
		g.table.Sayf("The exact light comes on when five men or fewer are left.")
	}
	return nil
}

func (g *game) askLight() {
	g.exact = nil
	if g.lit && g.frame().FewMen && !g.table.Plain() {
		askAboutBoard(g, chess.Light, func(e chess.Exact) { g.exact = &e })
	}
}

func (g *game) thrown(e *chess.Exact) words.Phrase {
	if e.Thrown.IsZero() || g.ply < g.last() {
		return e.Thrown
	}
	return words.Join(" ", e.Thrown, words.Say(`"rewind" goes back to it.`))
}

// rewind asks for the light unless that has answered, since it builds whatever tables it takes.
func (g *game) rewind(string) error {
	back := func(e chess.Exact) {
		if !e.Working.IsZero() {
			g.table.Busy(g.table.Word(e.Working))
		} else if err := g.table.Steer(chess.Rewind.With(play.None{})); err != nil {
			g.table.Report(err)
		} else {
			g.table.Sayf("%s Find a better move.", e.Thrown)
		}
	}
	if g.exact != nil && g.exact.Working.IsZero() && g.ply == g.last() {
		back(*g.exact)
		return nil
	}
	g.turnTo(g.last())
	askAboutBoard(g, chess.Light, back)
	return nil
}

// drawExact takes rows from the foot of the side, for an exercise's goal and the light.
func (g *game) drawExact(width int, take func(rows int) canvas.Canvas) {
	paragraph := func(p words.Phrase, style canvas.Style) {
		if text := g.table.Word(p); text != "" {
			take(len(canvas.Wrap(text, width))).Paragraph(0, text, style)
		}
	}
	if p := g.view.Practice; p != nil {
		paragraph(practiceNews(p), canvas.Faint)
	}
	if e := g.exact; e != nil {
		paragraph(e.Working, canvas.Faint)
		paragraph(words.Join(" ", e.Detail, g.thrown(e)), canvas.Plain)
		paragraph(e.Title, lightStyles[e.Result])
		heading(take(1), g.table.T("Exact light"))
	}
}
