package chase

import (
	"context"
	"slices"
	"time"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/tables"
	"github.com/petak/petak/internal/app/words"
)

const (
	hintPatience   = 2 * time.Second
	escapePatience = 15 * time.Second
)

// Hint is a step to take.
type Hint struct {
	Step
	Text words.Phrase `json:"text"` // "Go left."
}

// Light is whether the player can still escape.
type Light string

// The states of the light.
const (
	ForEver Light = "for ever" // whatever the enemies do, by the exact table
	Open    Light = "open"     // from these enemies, for Outlook.Turns at least or until the maze is cleared, or the exit reached
	Shut    Light = "shut"     // they catch the player within Outlook.Turns, or with 0 have just done so
	Unknown Light = "unknown"  // there were too many ways to try
)

// Outlook answers "can I still escape?".
type Outlook struct {
	Light Light        `json:"light" ts:"\"for ever\" | \"open\" | \"shut\" | \"unknown\""`
	Turns int          `json:"turns"`
	Lost  *Slip        `json:"lost,omitempty"` // when Shut, if there was an escape to lose
	Text  words.Phrase `json:"text"`           // all of it, in a sentence or two
}

// Slip is the step that lost the escape.
type Slip struct {
	Turn   int       `json:"turn"` // from 1
	Undo   int       `json:"undo"` // "undo" with this number returns to just before it
	From   grid.Cell `json:"from"`
	Took   Step      `json:"took"`
	Better Step      `json:"better"`
}

func (g *game) hint() (play.Advice[Hint], error) { return g.maze.clone().hint, g.checkOngoing() }

func (g *game) escape() play.Advice[Outlook] {
	m, played := g.maze.clone(), g.played
	return func(ctx context.Context, report func(Outlook)) error { return m.escape(ctx, played, report) }
}

func (m *maze) hint(ctx context.Context, report func(Hint)) error {
	var best grid.Direction
	_, err := withLookahead(ctx, m, hintPatience, func(ctx context.Context, l *lookahead) (err error) {
		_, best, err = l.search(ctx, horizon) // out of time, it gives the rule of thumb
		return err
	})
	if err != nil {
		return err
	}
	report(hintOf(m.stepOf(best)))
	return nil
}

// escape answers at once, and in plain pursuit again when the table is ready.
func (m *maze) escape(ctx context.Context, played int, report func(Outlook)) error {
	var exact tables.Problem
	if p := m.problem(); m.setup.Rules == (chase.Rules{}) && p.Enemies() == len(m.lineup) {
		exact = p
	}
	table := m.cache.Want(ctx, exact)
	outlook, err := m.clone().outlook(ctx, table, played)
	if err != nil {
		return err
	}
	if report(outlook); table != nil {
		return nil
	}
	if table, err = m.cache.Get(ctx, exact); table == nil {
		return err
	}
	if outlook, err = m.outlook(ctx, table, played); err == nil {
		report(outlook)
	}
	return err
}

// outlook leaves the maze at an earlier turn. The table may be nil.
func (m *maze) outlook(ctx context.Context, table *capture.Table, played int) (Outlook, error) {
	if m.State().Status() == chase.Won {
		return Outlook{Light: ForEver, Text: words.Say("You have escaped.")}, nil
	}
	o := Outlook{Light: Unknown}
	finished, err := withLookahead(ctx, m, escapePatience, func(ctx context.Context, l *lookahead) (err error) {
		if m.justCaught() {
			o.Light = Shut
		} else if o, _, err = l.judge(ctx, table, horizon); err != nil {
			return err
		}
		if o.Light == Shut {
			o.Lost, err = l.findSlip(ctx, table, played, o.Turns)
		}
		return err
	})
	o.Text = o.describe(finished)
	return o, err
}

// judge lights the light for the present position, and gives the best step. The
// table's escape holds against any enemies. Its catch holds only if they are all
// perfect, and the pellets cannot be eaten first.
func (l *lookahead) judge(ctx context.Context, table *capture.Table, turns int) (Outlook, grid.Direction, error) {
	m, state := l.maze, l.maze.State()
	if table != nil {
		to := table.StepPlayer(state.Player(), state.EnemyCells())
		steps := state.Steps()
		best := steps[slices.IndexFunc(steps, func(d grid.Direction) bool { return m.stepOf(d).Cell == to })]
		need, forced := table.Turns(to, state.EnemyCells())
		if !forced {
			return Outlook{Light: ForEver}, best, nil
		}
		if tables.Count(m.lineup, enemy.Perfect) == len(m.lineup) && state.PelletsLeft() > need {
			return Outlook{Light: Shut, Turns: need}, best, nil
		}
	}
	lasts, best, err := l.search(ctx, turns)
	switch {
	case err != nil:
		return Outlook{Light: Unknown}, best, err
	case lasts < turns:
		return Outlook{Light: Shut, Turns: lasts + 1}, best, nil
	}
	return Outlook{Light: Open, Turns: turns}, best, nil
}

// findSlip goes back through this life to the last position with an escape. Each
// is searched to the same moment, so that a catch cannot hide past the horizon.
func (l *lookahead) findSlip(ctx context.Context, table *capture.Table, played, doom int) (*Slip, error) {
	m, moves := l.maze, l.maze.History()
	for back := 1; back <= played; back++ {
		m.Undo()
		o, better, err := l.judge(ctx, table, max(horizon, doom)+back)
		if err != nil {
			return nil, err
		}
		if o.Light != Shut {
			took, _ := parseStep(moves[2*m.State().Turns()-1])
			return &Slip{played - back + 1, back, m.State().Player(), m.stepOf(took), m.stepOf(better)}, nil
		}
		if m.justCaught() {
			break
		}
	}
	return nil, nil
}
