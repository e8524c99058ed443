package chase

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

// View is a game at one moment. Unless the maze is over, the player is to move.
type View struct {
	Name   words.Phrase `json:"name"`   // of the maze
	Number int          `json:"number"` // of the maze in this game, from 1
	Rung   int          `json:"rung"`   // its place among the built-in ones, or -1
	// Rows has a byte for each cell, as a sketch does.
	Rows    []string       `json:"rows"`
	Wrap    bool           `json:"wrap"`
	Player  grid.Cell      `json:"player"`
	Heading grid.Direction `json:"heading"`
	Enemies []Enemy        `json:"enemies"`
	Steps   []Step         `json:"steps"`  // that no wall denies, Stay first
	Events  []Event        `json:"events"` // of the last turn

	Status chase.Status `json:"status"`        // of this maze
	Next   words.Phrase `json:"next,omitzero"` // the maze that "next" leads to, once this one is won
	Turn   int          `json:"turn"`          // the player's steps in this maze
	Score  int          `json:"score"`
	Lives  int          `json:"lives"`
	Left   int          `json:"left"`    // pellets still to eat
	Total  int          `json:"pellets"` // and at the start
	Fright int          `json:"fright"`  // turns that the power pellet still lasts

	Pace    int  `json:"pace"`    // milliseconds to a turn; 0 turn by turn
	Speed   int  `json:"speed"`   // an enemy's steps in 100 turns, and half that when frightened
	Waiting bool `json:"waiting"` // real time stands still until a key is pressed
	CanUndo bool `json:"canUndo"`
	CanRedo bool `json:"canRedo"`
	// RealPace is the pace to go back to from turn by turn.
	RealPace int `json:"realPace"`
	// Ranked says that every point was won in real time, with nothing taken back.
	Ranked bool `json:"ranked"`

	Stealth *Lights `json:"stealth,omitempty"` // in the stealth game

	News   words.Phrase `json:"news,omitzero"`   // what the last turn brought
	Ways   words.Phrase `json:"ways,omitzero"`   // turn by turn: the player's cell and steps
	Nearby words.Phrase `json:"nearby,omitzero"` // and where the enemies are
	Ending words.Phrase `json:"ending,omitzero"` // "Caught" or "You win", once the maze is over
	Tally  words.Phrase `json:"tally,omitzero"`  // and a sentence about it
}

// Lights is what guards see and where they go.
type Lights struct {
	Lit    []grid.Cell   `json:"lit"`  // now
	Next   []grid.Cell   `json:"next"` // after their next step
	Walks  [][]grid.Cell `json:"walks"`
	Exits  []grid.Cell   `json:"exits"`
	Fewest int           `json:"fewest"` // turns from the start to an exit; 0 if no way is known
}

// Unsafe reports whether a player who steps onto a cell is seen in that turn.
func (l *Lights) Unsafe(c grid.Cell) bool {
	return slices.Contains(l.Lit, c) || slices.Contains(l.Next, c) && !slices.Contains(l.Exits, c)
}

// Enemy is one enemy in a [View].
type Enemy struct {
	Cell    grid.Cell      `json:"cell"`
	Kind    enemy.Kind     `json:"kind"`
	Mode    chase.Mode     `json:"mode"`
	Resting bool           `json:"resting"`          // it will not step in the coming turn
	Facing  grid.Direction `json:"facing,omitempty"` // in the stealth game
}

// Step is a step of the player's, and the cell that it ends on.
type Step struct {
	Direction grid.Direction `json:"direction" ts:"\"stay\" | \"right\" | \"left\" | \"up\" | \"down\""`
	Cell      grid.Cell      `json:"cell"`
}

// Event is a chase.Event. After a catch with a life to spare, the view already
// has everyone back at the start.
type Event struct {
	Kind   chase.EventKind `json:"kind" ts:"\"pellet\" | \"power\" | \"enemy\" | \"caught\""`
	Cell   grid.Cell       `json:"cell"`
	Enemy  int             `json:"enemy"`
	Points int             `json:"points"`
}

func (g *game) View() any {
	m, state := g.maze, g.maze.State()
	v := View{
		Name: m.title(), Number: g.number, Rung: m.rung(), Rows: m.rows(), Wrap: m.setup.Map.Wraps(),
		Player: state.Player(), Heading: state.Heading(), Enemies: []Enemy{}, Steps: []Step{}, Events: []Event{},
		Status: state.Status(), Turn: g.played, Score: state.Score(), Lives: state.Lives(),
		Left: state.PelletsLeft(), Total: len(m.setup.Pellets) + len(m.setup.PowerPellets), Fright: state.Fright(),
		Pace: int(g.pace.Milliseconds()), Speed: cmp.Or(m.setup.Rules.Speed, 100), Waiting: g.realTime() && g.waiting && m.ongoing(),
		CanUndo: !g.realTime() && g.played > 0, CanRedo: !g.realTime() && g.undone > 0,
		RealPace: cmp.Or(g.realPace, DefaultPace), Ranked: !g.assisted,
	}
	if next, ok := m.NextMaze(); ok {
		v.Next = MazeName(next.Name)
	}
	if !m.ongoing() {
		v.Ending = words.Say("You win")
		v.Tally = words.Say("%d points in %s.", v.Score, words.Say("%d turns", v.Turn))
	}
	if v.Status == chase.Caught {
		v.Ending = words.Say("Caught")
	}
	for i, e := range state.Enemies() {
		v.Enemies = append(v.Enemies, Enemy{Cell: e.Cell, Kind: m.lineup[i].Kind, Mode: e.Mode, Resting: e.Resting})
	}
	for _, d := range state.Steps() {
		v.Steps = append(v.Steps, m.stepOf(d))
	}
	for _, e := range state.Events() {
		v.Events = append(v.Events, Event(e))
	}
	v.describe()
	return v
}

func (m *maze) stepOf(d grid.Direction) Step {
	to, _ := m.setup.Map.Step(m.State().Player(), d)
	return Step{d, to}
}

// builtInNames spares each turn the reading of the mazes.
var builtInNames = sync.OnceValue(func() (names []string) {
	for _, maze := range chase.Mazes() {
		names = append(names, maze.Name)
	}
	return names
})

func (m *maze) rung() int { return slices.Index(builtInNames(), strings.ToLower(m.setup.Name)) }

func (m *maze) title() words.Phrase { return titleOf(m.setup.Name, m.rung() >= 0) }

func (g *game) Summary() play.Summary {
	state := g.maze.State()
	summary := play.Summary{Title: g.maze.title(), RealTime: g.realTime()}
	if !g.realTime() {
		summary.Title = words.Say("%s, turn by turn", summary.Title)
	}
	switch _, goesOn := g.maze.NextMaze(); {
	case goesOn:
		summary.Status = words.Say("Cleared")
	case state.Status() == chase.Won:
		summary.Status, summary.Over = words.Say("You win"), true
	case state.Status() == chase.Caught:
		summary.Status, summary.Over = words.Say("Caught"), true
	default:
		summary.Status = words.Say("%d pellets left", state.PelletsLeft())
	}
	summary.Status = words.Say("%s, %d points", summary.Status, state.Score())
	return summary
}
