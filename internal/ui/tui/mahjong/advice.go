package mahjong

import (
	"fmt"

	"github.com/petak/petak/internal/app/play/mahjong"
	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/internal/ui/tui"
)

func (g *game) hint(string) error {
	g.table.Busy("Weighing the pairs...")
	tui.AskText(g.table, "hint", func(h mahjong.Hint) {
		if h.Move == nil {
			g.table.Sayf("%s", h.Text)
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
		if err := g.table.Do("peek"); err != nil {
			return err
		}
		return run()
	}
	return func(string) error {
		switch {
		case g.view.Peeked || g.view.Won:
			return run()
		case g.view.Unranked != "":
		case g.table.Plain():
			g.table.Sayf("That peeks at hidden tiles, so this game is out of the best times.")
		default:
			g.table.Confirm("Peeking keeps this game out of the best times. Peek?", peek)
			return nil
		}
		return peek()
	}
}

// winnable answers once at the prompt. On the screen it switches the light on or off.
func (g *game) winnable() error {
	if g.table.Plain() {
		tui.AskText(g.table, "winnable", func(v mahjong.Verdict) { g.table.Sayf("%s", v.Text) })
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
	tui.AskText(g.table, "winnable", func(v mahjong.Verdict) {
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
	if err := g.table.Do("rewind"); err != nil {
		return err
	}
	text := fmt.Sprintf("Back %s, to where the game could still be won.", english.Count(before-g.view.Steps, "move"))
	if g.lit = losing; losing != nil {
		text += " The marked pair lost it."
	}
	g.table.Sayf("%s", text)
	return nil
}

func (g *game) locks() error {
	tui.AskText(g.table, "locks", func(locks mahjong.Locks) {
		g.lit = nil
		for _, locked := range locks.Tiles {
			g.lit = append(g.lit, locked.Slot)
		}
		g.table.Sayf("%s", locks.Text)
	})
	return nil
}

func (g *game) review() error {
	g.table.Busy("Going through the game...")
	tui.AskText(g.table, "review", func(r mahjong.Review) { g.table.Sayf("%s", r.Text) })
	return nil
}
