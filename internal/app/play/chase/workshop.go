package chase

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/halt"
)

const (
	// A run ends after runTurns, or sooner once it lists runCells, which keeps
	// the answer to a few megabytes.
	runTurns = 200
	runCells = 400_000
	// The fewest enemies that suffice is an extra, told only where it comes cheap.
	fewestMemory  = 32_000_000
	fewestTime    = 3 * time.Second
	fewestEnemies = 3
)

// Verdict is the outcome of plain pursuit from a sketch's start, with best play
// on both sides.
type Verdict struct {
	// TooLarge says why there is no verdict, and what would fit.
	TooLarge  string `json:"tooLarge,omitempty"`
	Catchable bool   `json:"catchable"`
	Turns     int    `json:"turns"`
	// Table is how many of the enemies an exact table has room for. Perfect play
	// is perfect, and safe cells are known, only if that is all of them.
	Table int `json:"table"`
	// Safe is where the player could start and escape for ever.
	Safe []grid.Cell `json:"safe"`
	// Fewest is how many enemies catch the player from every start; 0 if not known.
	Fewest int `json:"fewest"`
}

func verdict(ctx context.Context, _ *play.Library, s Sketch) (any, error) {
	setup, err := s.setup()
	if err != nil {
		return nil, err
	}
	p := problemOf(setup, len(setup.Enemies))
	v := Verdict{Table: p.key.enemies}
	if v.Table < len(setup.Enemies) {
		err = tables.alone(ctx, func() { v.solve(ctx, setup) })
	} else {
		err = v.lookUp(ctx, p, setup)
	}
	if err != nil {
		return nil, err
	}
	err = tables.alone(ctx, func() { v.Fewest = fewest(ctx, setup) })
	return v, err
}

func (v *Verdict) lookUp(ctx context.Context, p problem, setup chase.Setup) error {
	table, err := tables.get(ctx, p)
	if table == nil {
		v.Table, v.TooLarge = 0, "the table takes too long to work out"
		return err
	}
	v.Turns, v.Catchable = table.Turns(setup.Player, setup.Enemies)
	v.Safe = table.Escapes(setup.Enemies)
	return nil
}

// solve answers for the one start, which takes a fifth of a table's memory.
func (v *Verdict) solve(ctx context.Context, setup chase.Setup) {
	ctx, cancel := context.WithTimeout(ctx, tableTime)
	defer cancel()
	tables.clear()
	result, err := capture.From(ctx, setup.Map, setup.Player, setup.Enemies, solving(0, setup.Solid))
	v.Catchable, v.Turns = result.Catchable, result.Turns
	if errors.Is(err, context.DeadlineExceeded) {
		v.TooLarge = "the table takes too long to work out"
	} else if err != nil {
		v.TooLarge = err.Error()
	}
}

func fewest(ctx context.Context, setup chase.Setup) int {
	ctx, cancel := context.WithTimeout(ctx, fewestTime)
	defer cancel()
	options := solving(fewestEnemies, setup.Solid)
	options.MaxBytes = fewestMemory
	n, err := capture.Fewest(ctx, setup.Map, options)
	if err != nil {
		return 0
	}
	return n
}

// Trial asks for a chase under the rules of plain pursuit.
type Trial struct {
	Sketch  Sketch       `json:"sketch"`
	Enemies []enemy.Kind `json:"enemies"` // in place of the sketch's kinds; the last serves the rest
	Player  string       `json:"player"`  // still, random, flee or perfect
}

// Run is a chase from its start, until the catch or for a few hundred turns.
type Run struct {
	Frames []Frame `json:"frames"` // the start, and each turn's end
	Caught bool    `json:"caught"`
}

// Frame is a moment of a [Run], with the enemies to move.
type Frame struct {
	Player  grid.Cell   `json:"player"`
	Enemies []Mind      `json:"enemies"`
	Safe    []grid.Cell `json:"safe,omitempty"` // as in a [Verdict]
}

// Mind is an enemy with its enemy.Intent.
type Mind struct {
	Placed
	Target     grid.Cell   `json:"target"`
	Route      []grid.Cell `json:"route,omitempty"`
	Remembered []grid.Cell `json:"remembered,omitempty"`
}

// trial is a [Trial] under way.
type trial struct {
	setup  chase.Setup // whose cells move
	lineup []enemy.Enemy
	team   *enemy.Team
	player *enemy.Player
	exact  *capture.Table // if there is one for all the enemies
	listed int            // cells in the frames so far
}

func watch(ctx context.Context, _ *play.Library, request Trial) (any, error) {
	t, err := newTrial(ctx, request)
	if err != nil {
		return nil, err
	}
	var run Run
	for {
		frame, err := t.frame()
		if err != nil {
			return nil, err
		}
		run.Frames, run.Caught = append(run.Frames, frame), slices.Contains(t.setup.Enemies, t.setup.Player)
		if run.Caught || len(run.Frames) > runTurns || t.listed > runCells {
			return run, nil
		}
		if err := errors.Join(halt.Err(ctx), t.turn()); err != nil {
			return nil, err
		}
	}
}

func newTrial(ctx context.Context, request Trial) (t *trial, err error) {
	t = &trial{}
	if t.setup, err = request.Sketch.setup(); err != nil {
		return nil, err
	}
	setKinds(&t.setup, request.Enemies)
	if t.lineup, err = lineupOf(t.setup); err != nil {
		return nil, err
	}
	playerKind, err := enemy.ParsePlayerKind(request.Player)
	if err != nil {
		return nil, err
	}
	p, options := problemOf(t.setup, len(t.lineup)), enemy.Options{Solid: t.setup.Solid}
	if options.Table, err = tables.get(ctx, p); err != nil {
		return nil, err
	}
	if options.Table == nil {
		playerKind = min(playerKind, enemy.FleeingPlayer)
	} else if p.key.enemies == len(t.lineup) {
		t.exact = options.Table
	}
	if t.player, err = enemy.NewPlayer(ctx, t.setup.Map, playerKind, len(t.lineup), options); err != nil {
		return nil, err
	}
	lineup := playable(t.lineup, options.Table)
	if countOf(lineup, enemy.Perfect) < p.key.enemies {
		options.Table = nil // fewer perfect enemies work out their own, a small fraction of that one
	}
	t.team, err = enemy.NewTeam(ctx, t.setup.Map, lineup, options)
	return t, err
}

func (t *trial) turn() error {
	s := &t.setup
	err := t.team.Step(s.Player, s.Enemies)
	if !slices.Contains(s.Enemies, s.Player) {
		s.Player, _ = s.Map.Step(s.Player, t.player.Step(s.Player, s.Enemies))
	}
	return err
}

func (t *trial) frame() (Frame, error) {
	frame := Frame{Player: t.setup.Player}
	if t.exact != nil {
		frame.Safe = t.exact.Escapes(t.setup.Enemies)
	}
	t.listed += len(frame.Safe)
	intents, err := t.team.Intents(t.setup.Player, t.setup.Enemies)
	for i, intent := range intents {
		frame.Enemies = append(frame.Enemies, Mind{Placed{t.setup.Enemies[i], t.lineup[i].Kind}, intent.Target, intent.Route, intent.Remembered})
		t.listed += len(intent.Route)
	}
	return frame, err
}
