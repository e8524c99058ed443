package chase

import (
	"cmp"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/english"
)

// View is a game at one moment. Unless the maze is over, the player is to move.
type View struct {
	Name   string `json:"name"`   // of the maze
	Number int    `json:"number"` // of the maze in this game, from 1
	// Rows has a byte for each cell: Wall, Floor, Pellet or PowerPellet.
	Rows    []string       `json:"rows"`
	Wrap    bool           `json:"wrap"`
	Player  grid.Cell      `json:"player"`
	Heading grid.Direction `json:"heading"`
	Enemies []Enemy        `json:"enemies"`
	Steps   []Step         `json:"steps"`  // that no wall denies, Stay first
	Events  []Event        `json:"events"` // of the last turn

	Status chase.Status `json:"status"`         // of this maze
	Next   string       `json:"next,omitempty"` // the maze that "next" leads to, once this one is won
	Turn   int          `json:"turn"`           // the player's steps in this maze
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
}

// Enemy is one enemy in a [View].
type Enemy struct {
	Cell    grid.Cell  `json:"cell"`
	Kind    enemy.Kind `json:"kind"`
	Mode    chase.Mode `json:"mode"`
	Resting bool       `json:"resting"` // it will not step in the coming turn
}

// Step is a step of the player's, and the cell that it ends on.
type Step struct {
	Direction grid.Direction `json:"direction"`
	Cell      grid.Cell      `json:"cell"`
}

// Event is a chase.Event. After a catch with a life to spare, the view already
// has everyone back at the start.
type Event struct {
	Kind   chase.EventKind `json:"kind"`
	Cell   grid.Cell       `json:"cell"`
	Enemy  int             `json:"enemy"`
	Points int             `json:"points"`
}

func (g *game) View() any {
	m, state := g.maze, g.maze.State()
	next, _ := m.NextMaze()
	v := View{
		Name: m.title(), Number: g.number, Rows: m.rows(), Wrap: m.setup.Map.Wraps(),
		Player: state.Player(), Heading: state.Heading(), Enemies: []Enemy{}, Steps: []Step{}, Events: []Event{},
		Status: state.Status(), Next: english.Capital(next.Name), Turn: g.played, Score: state.Score(), Lives: state.Lives(),
		Left: state.PelletsLeft(), Total: len(m.setup.Pellets) + len(m.setup.PowerPellets), Fright: state.Fright(),
		Pace: int(g.pace.Milliseconds()), Speed: cmp.Or(m.setup.Rules.Speed, 100), Waiting: g.realTime() && g.waiting && m.ongoing(),
		CanUndo: !g.realTime() && g.played > 0, CanRedo: !g.realTime() && g.undone > 0,
	}
	for i, e := range state.Enemies() {
		v.Enemies = append(v.Enemies, Enemy{e.Cell, m.lineup[i].Kind, e.Mode, e.Resting})
	}
	for _, d := range state.Steps() {
		v.Steps = append(v.Steps, m.stepOf(d))
	}
	for _, e := range state.Events() {
		v.Events = append(v.Events, Event(e))
	}
	return v
}

func (m *maze) stepOf(d grid.Direction) Step {
	to, _ := m.setup.Map.Step(m.State().Player(), d)
	return Step{d, to}
}

func (m *maze) title() string {
	if _, builtIn := chase.Maze(m.setup.Name); builtIn {
		return english.Capital(m.setup.Name)
	}
	return cmp.Or(m.setup.Name, "Your maze")
}

func (g *game) Summary() play.Summary {
	state := g.maze.State()
	summary := play.Summary{Title: words.Raw(g.maze.title()), RealTime: g.realTime()}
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
