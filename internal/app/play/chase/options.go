package chase

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/play/chase/tables"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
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
	// Stealth is to reach an exit without being seen, turn by turn.
	Stealth = "stealth"
)

// Options choose a new game. The zero value is the first built-in maze, turn by turn.
type Options struct {
	// The map is a Sketch, else a File, else the built-in Maze or stealth level of that name.
	Maze   string         `json:"maze,omitempty"`
	Sketch *sketch.Sketch `json:"sketch,omitempty"`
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
	// Rules is Arcade, Pursuit or Stealth. Left out, a maze or a record keeps its own,
	// a map with an exit and a guard has Stealth, and another map has Pursuit if it
	// is played turn by turn and has no power pellet.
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
	Record string `json:"record,omitempty"`
	// Guards are the enemies of that maze, if any is a guard, for what a record does not hold.
	Guards []sketch.Placed `json:"guards,omitempty"`
	// Stealth is the first level of a stealth game, which has nothing else.
	Stealth *stealthLevel `json:"stealth,omitempty"`
}

func newGame(ctx context.Context, l *play.Library, options Options) (play.Opening, error) {
	source, err := options.source()
	if err != nil {
		return play.Opening{}, err
	}
	if options.sneaks(source.Sketch) {
		level, err := newStealthLevel(ctx, source.Sketch)
		return play.Opening{Start: start{Stealth: level}}, err
	}
	first := start{Pace: options.Pace, Enemies: options.Enemies}
	if source.Sketch.HasGuards() {
		first.Guards = source.Sketch.Enemies
	}
	setup, err := options.setup(source)
	if err != nil {
		return play.Opening{}, err
	}
	m, err := newMaze(tables.Of(l), setup, first.Guards)
	if err != nil {
		return play.Opening{}, err
	}
	if m.has(enemy.Perfect) {
		// Without a table they play as a pack, which is no reason to refuse the game.
		_, _ = m.cache.Get(ctx, m.problem())
	}
	if err := m.answer(ctx); err != nil {
		return play.Opening{}, err
	}
	first.Record = m.String()
	return play.Opening{Start: first}, checkPace(options.Pace)
}

func open(l *play.Library, text json.RawMessage) (play.Game, error) {
	first, err := play.Decode[start](text)
	if err != nil {
		return nil, err
	}
	if first.Stealth != nil {
		s := &stealth{}
		return s, s.enter(*first.Stealth)
	}
	g := &game{cache: tables.Of(l), enemies: first.Enemies, hasGuards: first.Guards != nil}
	if err := g.setPace(first.Pace); err != nil {
		return nil, err
	}
	return g, g.enter(first.Record, first.Guards)
}

func checkPace(pace int) error {
	if pace != 0 && (pace < minPace || pace > maxPace) {
		return words.Errorf("a turn takes from %d to %d milliseconds, or 0 for turn by turn", minPace, maxPace)
	}
	return nil
}

func (o Options) sneaks(s sketch.Sketch) bool {
	return o.Rules == Stealth || o.Rules == "" && len(o.Enemies) == 0 && len(s.Exits) > 0 && s.HasGuards()
}

// source returns the map that the options name, with their Wrap and Solid.
func (o Options) source() (r sketch.Reading, err error) {
	if !slices.Contains([]string{"", Arcade, Pursuit, Stealth}, o.Rules) {
		return r, words.Errorf("the rules are %s, %s or %s, not %s", Stealth, Arcade, Pursuit, textfile.Quote(o.Rules))
	}
	switch level := sketch.StealthLevel(o.Maze); {
	case o.Sketch != nil:
		r.Sketch = *o.Sketch
		if !o.sneaks(r.Sketch) {
			_, err = r.Sketch.Setup()
		}
	case o.File != nil || o.Name != "":
		r, err = sketch.Read(o.File, o.Name, mapfile.Options{Layer: o.Layer, Level: o.Level})
	case level >= 0:
		r.Sketch = sketch.StealthLevels()[level]
	default:
		r, err = builtIn(o.Maze)
	}
	r.Sketch.Wrap, r.Sketch.Solid = r.Sketch.Wrap || o.Wrap, r.Sketch.Solid || o.Solid
	return r, err
}

func builtIn(name string) (r sketch.Reading, err error) {
	mazes := chase.Mazes()
	if setup, ok := chase.Maze(cmp.Or(name, mazes[0].Name)); ok {
		r.Record = &setup
		r.Sketch, err = sketch.Of(setup)
		return r, err
	}
	var names []string
	for _, maze := range mazes {
		names = append(names, maze.Name)
	}
	for _, level := range sketch.StealthLevels() {
		names = append(names, level.Name)
	}
	return r, words.Errorf("there is no maze called %s; there are %s", textfile.Quote(name), strings.Join(names, ", "))
}

// setup returns the start of the maze game on a source.
func (o Options) setup(source sketch.Reading) (chase.Setup, error) {
	setup, err := source.Sketch.Unchecked()
	if err != nil {
		return setup, err
	}
	plain := o.Pace == 0 && len(setup.PowerPellets) == 0
	if record := source.Record; record != nil {
		setup.Name, setup.Kinds, setup.Rules = record.Name, record.Kinds, record.Rules
		plain = setup.Rules == chase.Rules{}
	}
	sketch.SetKinds(&setup, o.Enemies)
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

// sketchOf returns the map that some options would start a game on.
func sketchOf(_ context.Context, _ *play.Library, options Options) (sketch.Sketch, error) {
	source, err := options.source()
	if err != nil {
		return sketch.Sketch{}, err
	}
	s, err := source.Sketch.Furnished()
	for i := 0; i < len(s.Enemies) && len(options.Enemies) > 0; i++ {
		s.Enemies[i].Kind = options.Enemies[min(i, len(options.Enemies)-1)]
	}
	return s, err
}
