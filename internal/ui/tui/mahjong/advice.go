package mahjong

import (
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/mahjong"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/ui/tui"
)

func (g *game) hint(string) error {
	g.table.Busy(g.table.T("Weighing the pairs..."))
	tui.Ask(g.table, mahjong.AskHint, g.verdict != nil, func(h mahjong.Hint) {
		if h.Move == nil {
			g.table.Say(h.Text)
			return
		}
		g.lit, g.focus, g.selected = h.Move[:], h.Move[0], none
		g.table.Sayf("Hint: %s. %s", g.naming(*h.Move), h.Text)
	})
	return nil
}

// peeking wraps a command that looks at hidden faces. That costs the game its
// place among the best times, which one stray key must not do.
func (g *game) peeking(run func() error) func(string) error {
	peek := func() error {
		if err := g.table.Do(mahjong.Peek.With(play.None{})); err != nil {
			return err
		}
		return run()
	}
	return func(string) error {
		switch {
		case g.view.Peeked || g.view.Won:
			return run()
		case !g.view.Unranked.IsZero():
		case g.table.Plain():
			g.table.Sayf("That peeks at hidden tiles, so this game is out of the best times.")
		default:
			g.table.Confirm(g.table.T("Peeking keeps this game out of the best times. Peek?"), peek)
			return nil
		}
		return peek()
	}
}

// winnable answers once at the prompt. On the screen it switches the light on or off.
func (g *game) winnable() error {
	if g.table.Plain() {
		tui.Ask(g.table, mahjong.AskWinnable, play.None{}, func(v mahjong.Verdict) {
			g.verdict = &v
			g.table.Say(v.Text)
		})
		return nil
	}
	g.watching, g.verdict = !g.watching, nil
	g.watch()
	return nil
}

// watch keeps the light up to date.
func (g *game) watch() {
	if !g.watching || g.view.Won {
		return
	}
	tui.Ask(g.table, mahjong.AskWinnable, play.None{}, func(v mahjong.Verdict) {
		if g.watching {
			g.verdict = &v
		}
	})
}

func (g *game) rewind() error {
	before := g.view.Steps
	var losing []int
	if g.verdict != nil && g.verdict.Losing != nil {
		losing = g.verdict.Losing[:]
	}
	if err := g.table.Do(mahjong.Rewind.With(play.None{})); err != nil {
		return err
	}
	text := words.Say("Back %d moves, to where the game could still be won.", before-g.view.Steps)
	if g.lit = losing; losing != nil && !g.table.Plain() {
		text = words.Join(" ", text, words.Say("The marked pair lost it."))
	}
	g.table.Say(text)
	return nil
}

func (g *game) locks() error {
	tui.Ask(g.table, mahjong.AskLocks, play.None{}, func(locks mahjong.Locks) {
		g.lit = nil
		for _, locked := range locks.Tiles {
			g.lit = append(g.lit, locked.Slot)
		}
		g.table.Say(locks.Text)
	})
	return nil
}

func (g *game) review() error {
	g.table.Busy(g.table.T("Going through the game..."))
	tui.Ask(g.table, mahjong.AskReview, play.None{}, func(r mahjong.Review) { g.table.Say(r.Text) })
	return nil
}
