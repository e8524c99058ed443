package workshop

import (
	"context"
	"errors"
	"slices"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/sight"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/play/chase/tables"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/halt"
)

// A run ends after runTurns, or sooner once it lists runCells, which keeps the
// answer to a few megabytes.
const (
	runTurns = 200
	runCells = 400_000
)

// Trial asks for a chase under the rules of plain pursuit.
type Trial struct {
	Sketch  sketch.Sketch `json:"sketch"`
	Enemies []enemy.Kind  `json:"enemies"` // in place of the sketch's kinds; the last serves the rest
	Player  string        `json:"player"`  // still, random, flee or perfect
}

// Run is a chase from its start, until the catch or for a few hundred turns.
type Run struct {
	Frames  []Frame      `json:"frames"` // the start, and each turn's end
	Caught  bool         `json:"caught"`
	Outcome words.Phrase `json:"outcome"`
}

// Frame is a moment of a [Run], with the enemies to move.
type Frame struct {
	Player  grid.Cell   `json:"player"`
	Enemies []Mind      `json:"enemies"`
	Safe    []grid.Cell `json:"safe,omitempty"` // as in a [Verdict]
	Lit     []grid.Cell `json:"lit,omitempty"`  // what guards see
}

// Mind is an enemy with its enemy.Intent.
type Mind struct {
	Cell       grid.Cell   `json:"cell"`
	Kind       enemy.Kind  `json:"kind"`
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

func watch(ctx context.Context, l *play.Library, request Trial) (run Run, err error) {
	t, err := newTrial(ctx, tables.Of(l), request)
	if err != nil {
		return run, err
	}
	for {
		frame, err := t.frame()
		if err != nil {
			return run, err
		}
		run.Frames, run.Caught = append(run.Frames, frame), slices.Contains(t.setup.Enemies, t.setup.Player)
		if run.Caught {
			run.Outcome = words.Say("Caught in %d turns", len(run.Frames)-1)
			return run, nil
		}
		if len(run.Frames) > runTurns || t.listed > runCells {
			run.Outcome = words.Say("Still free after %d turns", len(run.Frames)-1)
			return run, nil
		}
		if err := errors.Join(halt.Err(ctx), t.turn()); err != nil {
			return run, err
		}
	}
}

func newTrial(ctx context.Context, cache *tables.Cache, request Trial) (t *trial, err error) {
	t = &trial{}
	if t.setup, err = request.Sketch.Setup(); err != nil {
		return nil, err
	}
	sketch.SetKinds(&t.setup, request.Enemies)
	if t.lineup, err = sketch.Lineup(t.setup, request.Sketch.Enemies); err != nil {
		return nil, err
	}
	playerKind, err := enemy.ParsePlayerKind(request.Player)
	if err != nil {
		return nil, err
	}
	p, options := tables.For(t.setup, len(t.lineup)), enemy.Options{Solid: t.setup.Solid}
	if options.Table, err = cache.Get(ctx, p); err != nil {
		return nil, err
	}
	if options.Table == nil {
		playerKind = min(playerKind, enemy.FleeingPlayer)
	} else if p.Enemies() == len(t.lineup) {
		t.exact = options.Table
	}
	if t.player, err = enemy.NewPlayer(ctx, t.setup.Map, playerKind, len(t.lineup), options); err != nil {
		return nil, err
	}
	lineup := tables.Playable(t.lineup, options.Table)
	if tables.Count(lineup, enemy.Perfect) < p.Enemies() {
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
	var eyes []sight.Eye
	for i, e := range t.lineup {
		if e.Kind == enemy.Guard {
			eye := t.team.Guards().Status(i).Eye
			eye.At = t.setup.Enemies[i] // before its first step the team has not been told
			eyes = append(eyes, eye)
		}
	}
	frame.Lit = sketch.Lit(t.setup.Map, eyes)
	t.listed += len(frame.Safe) + len(frame.Lit)
	intents, err := t.team.Intents(t.setup.Player, t.setup.Enemies)
	for i, intent := range intents {
		frame.Enemies = append(frame.Enemies, Mind{t.setup.Enemies[i], t.lineup[i].Kind, intent.Target, intent.Route, intent.Remembered})
		t.listed += len(intent.Route)
	}
	return frame, err
}
