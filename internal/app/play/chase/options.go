package chase

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/textfile"
)

// The limits on a game and a sketch. Every turn sends the whole map to a front end.
const (
	maxCells   = 512 * 512
	maxEnemies = 64
	maxName    = 48 // characters
)

// The milliseconds that a turn takes in real time.
const (
	DefaultPace = 140
	minPace     = 40
	maxPace     = 2000
)

// The values of [Options].Rules.
const (
	// Arcade has several lives, power pellets, and enemies that are slower than
	// the player and now and then let up.
	Arcade = "arcade"
	// Pursuit has one life, and enemies as fast as the player that never let up.
	Pursuit = "pursuit"
)

// Options choose a new game. The zero value is the first built-in maze, turn by turn.
type Options struct {
	// The map is a Sketch, else a File, else the built-in Maze of that name.
	Maze   string  `json:"maze,omitempty"`
	Sketch *Sketch `json:"sketch,omitempty"`
	// File is a map in any format, or the record of a chase, whose start is taken
	// without its score. What it lacks is supplied as by chase.NewMaze.
	File  []byte `json:"file,omitzero"`
	Name  string `json:"name,omitempty"` // of the file
	Layer string `json:"layer,omitempty"`
	Level string `json:"level,omitempty"`
	Wrap  bool   `json:"wrap,omitempty"`  // joins the map's opposite edges
	Solid bool   `json:"solid,omitempty"` // keeps the enemies from sharing a cell
	// Enemies replace the map's own kinds; the last serves the rest.
	Enemies []enemy.Kind `json:"enemies,omitempty"`
	// Rules is Arcade or Pursuit. Left out, a maze or a record keeps its own, and
	// another map has Pursuit if it is played turn by turn and has no power pellet.
	Rules string `json:"rules,omitempty"`
	// Pace is the milliseconds that a turn takes in real time; 0 is turn by turn.
	Pace int `json:"pace,omitempty"`
}

// start is the saved start of a game.
type start struct {
	Pace int `json:"pace"`
	// Enemies are the kinds for the mazes that follow, in place of their own.
	Enemies []enemy.Kind `json:"enemies,omitempty"`
	// Record is the first maze as chase.Game writes it, up to the player's first step.
	Record string `json:"record"`
}

func newGame(ctx context.Context, _ *play.Library, options Options) (play.Opening, error) {
	setup, err := options.setup()
	if err != nil {
		return play.Opening{}, err
	}
	m, err := newMaze(setup)
	if err != nil {
		return play.Opening{}, err
	}
	if m.has(enemy.Perfect) {
		// Without a table they play as a pack, which is no reason to refuse the game.
		_, _ = tables.get(ctx, m.problem())
	}
	if err := m.answer(ctx); err != nil {
		return play.Opening{}, err
	}
	return play.Opening{Start: start{options.Pace, options.Enemies, m.String()}}, checkPace(options.Pace)
}

func checkPace(pace int) error {
	if pace != 0 && (pace < minPace || pace > maxPace) {
		return fmt.Errorf("a turn takes from %d to %d milliseconds, or 0 for turn by turn", minPace, maxPace)
	}
	return nil
}

func checkSize(width, height, enemies int) error {
	if int64(width)*int64(height) > maxCells {
		return fmt.Errorf("the map is %d×%d, and one to play on has at most %d cells (512×512)", width, height, maxCells)
	}
	if enemies > maxEnemies {
		return fmt.Errorf("the map has %d enemies, and one to play on has at most %d", enemies, maxEnemies)
	}
	return nil
}

func (o Options) setup() (chase.Setup, error) {
	if o.Rules != "" && o.Rules != Arcade && o.Rules != Pursuit {
		return chase.Setup{}, fmt.Errorf("the rules are %s or %s, not %s", Arcade, Pursuit, textfile.Quote(o.Rules))
	}
	setup, hasRules, err := o.source()
	if err != nil {
		return setup, err
	}
	if err := checkSize(setup.Map.Width(), setup.Map.Height(), len(setup.Enemies)); err != nil {
		return setup, err
	}
	setup.Map.SetWrap(o.Wrap || setup.Map.Wraps())
	setup.Solid = setup.Solid || o.Solid
	setKinds(&setup, o.Enemies)
	plain := o.Pace == 0 && len(setup.PowerPellets) == 0
	if hasRules {
		plain = setup.Rules == chase.Rules{}
	}
	if setup, err = chase.NewMaze(setup); err != nil {
		return setup, err
	}
	if o.Rules == Pursuit || o.Rules == "" && plain {
		toPursuit(&setup)
	}
	return setup, nil
}

// toPursuit makes the power pellets plain ones too, since they would frighten nobody.
func toPursuit(setup *chase.Setup) {
	setup.Rules = chase.Rules{}
	setup.Pellets, setup.PowerPellets = slices.Concat(setup.Pellets, setup.PowerPellets), nil
}

func (o Options) source() (setup chase.Setup, hasRules bool, err error) {
	switch {
	case o.Sketch != nil:
		setup, err = o.Sketch.setup()
		return setup, false, err
	case o.File != nil || o.Name != "":
		return o.read()
	}
	mazes := chase.Mazes()
	if setup, ok := chase.Maze(cmp.Or(o.Maze, mazes[0].Name)); ok {
		return setup, true, nil
	}
	names := make([]string, len(mazes))
	for i, maze := range mazes {
		names[i] = maze.Name
	}
	return setup, false, fmt.Errorf("there is no maze called %s; there are %s", textfile.Quote(o.Maze), strings.Join(names, ", "))
}

func (o Options) read() (setup chase.Setup, hasRules bool, err error) {
	record, err := chase.ReadGame(bytes.NewReader(o.File))
	if err == nil {
		setup = record.Setup()
		setup.Score = 0
		return setup, true, nil
	}
	// A map in one long line of JSON fails before its title is looked at.
	if !errors.Is(err, chase.ErrNotRecord) && bytes.Contains(o.File, []byte("petak chase")) {
		return setup, false, err
	}
	level, err := mapfile.Read(bytes.NewReader(o.File), mapfile.Options{Layer: o.Layer, Level: o.Level})
	if err != nil {
		return setup, false, err
	}
	setup = chase.Setup{
		Name: tidyName(o.Name), Map: level.Map, Player: level.Player, Enemies: level.Enemies,
		Pellets: level.Pellets, PowerPellets: level.PowerPellets,
	}
	if !level.HasPlayer {
		setup.Player = grid.Cell{X: -1, Y: -1}
	}
	return setup, false, nil
}

// tidyName makes any text fit to be the name in a record.
func tidyName(name string) string {
	runes := slices.DeleteFunc([]rune(name), unicode.IsControl)
	return strings.TrimSpace(string(runes[:min(len(runes), maxName)]))
}

func setKinds(setup *chase.Setup, kinds []enemy.Kind) {
	if len(kinds) > 0 {
		setup.Kinds = make([]string, len(kinds))
		for i, kind := range kinds {
			setup.Kinds[i] = kind.String()
		}
	}
}

// lineupOf describes each enemy of a setup.
func lineupOf(setup chase.Setup) (lineup []enemy.Enemy, err error) {
	kinds := make([]enemy.Kind, len(setup.Kinds))
	for i, name := range setup.Kinds {
		if kinds[i], err = enemy.ParseKind(name); err != nil {
			return nil, err
		}
	}
	return enemy.Lineup(len(setup.Enemies), kinds...), nil
}
