// Package chase is this game's side of package tui.
package chase

import (
	"fmt"

	rules "github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/ui/tui"
)

// Kind is the game.
var Kind = tui.Kind{
	Name: chase.Kind.Name,
	New:  func(t *tui.Table) tui.Game { return &game{table: t, revision: -1} },
	Help: func(t *tui.Table) (string, []tui.Row) {
		return t.T("Type right, left, up, down or stay (or r, l, u, d, s), or:"), []tui.Row{
			{Input: t.T("arrows, wasd, hjkl"), Meaning: t.T("go that way; or click beside the player")},
			{Input: t.T("Space"), Meaning: t.T("pause in real time, and stay turn by turn")},
			{Input: "Enter", Meaning: t.T("go on to the next maze")},
		}
	},
}

// game is a [tui.Game].
type game struct {
	table    *tui.Table
	view     chase.View
	revision int

	suggested *chase.Step // by a hint
	watching  bool        // the light is on
	outlook   *chase.Outlook
	asked     bool // for the outlook of this position
}

func (g *game) Show(state play.State) {
	first := g.revision < 0
	g.view = state.View.(chase.View)
	if state.Revision != g.revision {
		g.revision, g.suggested, g.outlook, g.asked = state.Revision, nil, nil, false
	}
	if first && g.realTime() && g.table.Plain() {
		g.table.Sayf("The prompt plays this game turn by turn.")
		g.table.Report(g.table.Do(chase.Pace.With(0)))
	}
	if g.watching && !g.asked && !g.running() {
		g.asked = true
		tui.Ask(g.table, chase.Escape, play.None{}, func(o chase.Outlook) { g.outlook = &o })
	}
}

func (g *game) realTime() bool { return g.view.Pace > 0 }

func (g *game) ongoing() bool { return g.view.Status == rules.Ongoing }

// running reports whether the turns follow each other without a key.
func (g *game) running() bool {
	return g.realTime() && g.ongoing() && !g.view.Waiting && !g.table.State().Paused
}

// hold stops real time, so that the person can read or type.
func (g *game) hold() {
	if g.running() {
		g.table.Pause(true)
	}
}

func (g *game) Commands() []tui.Command {
	t, v := g.table, g.view
	shut := g.outlook != nil && g.outlook.Lost != nil
	again := t.NewCommand(t.T("[MAZE]"), t.T(`start again; also "new porch", "new manor pack"`))
	offer := again.Run
	again.Run = func(args string) error {
		g.hold()
		return offer(args)
	}
	return []tui.Command{
		{Name: "moves", Help: t.T("list the steps that no wall denies"), Run: g.moves},
		{Name: "next", Help: t.T("go on to the next maze, once this one is cleared"), Run: t.Send(chase.Next.Name)},
		{Name: "hint", Help: t.T("show a step that keeps you alive"), Run: g.hint, Key: "tab", Button: g.ongoing() && !shut},
		{Name: "escape", Help: t.T("tell whether you can still escape"), Run: g.escape, Key: "ctrl+w", Button: !shut},
		{Name: "rewind", Help: t.T("go back to just before the step that lost the escape"), Run: g.rewind, Key: "ctrl+e", Button: shut || v.Status == rules.Caught},
		{Name: "pace", Args: "[MS]", Help: t.T("switch between real time and turns, or set a turn's time"), Run: g.setPace, Key: "ctrl+t", Button: g.ongoing() && v.Stealth == nil, ScreenOnly: true},
		{Name: "undo", Args: "[N]", Help: t.T("take back a turn, or N"), Run: t.Send(chase.Undo.Name), Key: "ctrl+u", Button: v.CanUndo},
		again,
	}
}

func (g *game) Move(line string) error { return g.table.Steer(line) }

func (g *game) moves(string) error {
	var names []words.Phrase
	for _, step := range g.view.Steps {
		names = append(names, chase.Way(step.Direction))
	}
	if len(names) == 0 {
		return words.Errorf("the game is over")
	}
	g.table.Sayf("Moves: %s", words.Join(" ", names...))
	return nil
}

func (g *game) hint(string) error {
	g.hold()
	tui.Ask(g.table, chase.Suggest, play.None{}, func(h chase.Hint) {
		g.suggested = &h.Step
		g.table.Sayf("Hint: %s", h.Text)
	})
	return nil
}

// escape answers once at the prompt. On the screen it switches the light on or off.
func (g *game) escape(string) error {
	if g.table.Plain() {
		tui.Ask(g.table, chase.Escape, play.None{}, func(o chase.Outlook) { g.table.Say(o.Text) })
		return nil
	}
	g.watching, g.outlook, g.asked = !g.watching, nil, false
	g.hold()
	g.Show(g.table.State())
	return nil
}

func (g *game) rewind(string) error {
	g.hold()
	if g.outlook != nil {
		return g.goBack(*g.outlook)
	}
	g.table.Busy(g.table.T("Looking for the step that lost the escape..."))
	tui.Ask(g.table, chase.Escape, play.None{}, func(o chase.Outlook) { g.table.Report(g.goBack(o)) })
	return nil
}

func (g *game) goBack(o chase.Outlook) error {
	if o.Lost == nil {
		return words.Errorf("there is nothing to rewind. %s", o.Text)
	}
	if g.realTime() {
		if err := g.table.Do(chase.Pace.With(0)); err != nil {
			return err
		}
	}
	if err := g.table.Do(chase.Undo.With(&o.Lost.Undo)); err != nil {
		return err
	}
	g.suggested = &o.Lost.Better
	g.table.Sayf(`Back %d turns. Here "%s" lost the escape, and "%s" keeps it.`, o.Lost.Undo, chase.Way(o.Lost.Took.Direction), chase.Way(o.Lost.Better.Direction))
	return nil
}

func (g *game) setPace(millis string) error {
	switch {
	case millis != "":
	case g.realTime():
		millis = "0"
	default:
		millis = fmt.Sprint(g.view.RealPace)
	}
	return g.table.Steer(chase.Pace.Name + " " + millis)
}

func (g *game) Another(args []string) (any, error) {
	options, started := g.table.Options().(chase.Options)
	if !started && g.view.Rung >= 0 {
		options.Maze = g.view.Name.String()
	}
	if g.view.Stealth == nil && (!started || g.view.Status != rules.Caught) {
		options.Pace = g.view.Pace // a lost game may have been studied turn by turn
	}
	for _, word := range args {
		if kinds, err := enemy.ParseKinds(word); err == nil {
			options.Enemies = kinds
		} else if sketch.StealthLevel(word) >= 0 || options.Rules == chase.Stealth {
			options = chase.Options{Maze: word, Pace: options.Pace}
		} else {
			options = chase.Options{Maze: word, Pace: options.Pace, Enemies: options.Enemies, Rules: options.Rules}
		}
	}
	return options, nil
}

func (g *game) Variants() (rows []tui.Row) {
	for _, maze := range rules.Mazes() {
		kinds := words.Term("chaser", maze.Kinds[0]) // a built-in maze has one kind
		rows = append(rows, tui.Row{Input: maze.Name, Meaning: g.table.T("%s, against %s", chase.MazeName(maze.Name), kinds)})
	}
	for _, level := range sketch.StealthLevels() {
		rows = append(rows, tui.Row{Input: level.Name, Meaning: g.table.T("%s, sneaking", chase.MazeName(level.Name))})
	}
	return rows
}
