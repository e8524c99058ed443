package chase

import (
	"compress/zlib"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/ui/cli/verb"
)

const stepHelp = `Move the enemies of a game written in any language. Each line of standard input is

  {"player": [x, y], "enemies": [[x, y], ...]}

and is answered at once with the enemies' cells one turn later. A line may add:

  "new": true               a new game: the enemies forget, and chase
  "wall": [[x, y], ...]     cells that are walls from now on
  "floor": [[x, y], ...]    cells that are floor from now on
  "modes": ["frightened"]   chasing, scattering, frightened or asleep, for each
                            enemy from now on; the last serves the rest
  "players": [[x, y], ...]  several players; "player" may be null for none
  "targets": [[x, y], null] a cell of its own for each enemy from now on, or null
                            for the players
  "noise": [x, y]           a sound that guards hear
  "progress": true          adds how much of its step each enemy has done, 0 to 1
  "save": true              adds a "state", with the walls that have changed
  "state": "..."            goes on from where that answer left the game

Another number of enemies also starts a new game. With guards, the answer adds each
enemy's "facing", its "states" (patrol, search or hunt), and with --range its "shots".`

func stepVerb() *cobra.Command {
	var (
		input   mapFlags
		team    teamFlags
		earshot int
	)
	cmd := verb.New(verb.Spec{
		Use:     "step MAP",
		Short:   "Move the enemies of your own game, over a pipe",
		Long:    stepHelp + "\n\n" + kindsHelp + "\n\n" + guardsHelp + "\n\n" + mapHelp,
		Example: `echo '{"player": [9, 11], "enemies": [[1, 1], [17, 1]]}' | petak chase step orchard --enemy pack --json`,
		Args:    cobra.ExactArgs(1),
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			if args[0] == verb.Stdin {
				return verb.Usagef("standard input carries the positions, so the map must be a file")
			}
			level, err := input.read(env, args[0])
			if err != nil {
				return err
			}
			options := enemy.Options{Solid: team.solid || sketch.Solid(level), Diagonal: team.moves == "8", Earshot: earshot, Threads: env.Threads}
			s := newStepper(level, &team, options)
			env.Threads = 1 // each line builds on the one before
			return verb.Each(ctx, env, env.Lines(nil), func() verb.Worker[string] { return s.answer })
		},
	})
	input.add(cmd)
	team.add(cmd, lineupUsage)
	team.guards.add(cmd)
	team.addMoves(cmd)
	verb.IntFlag(cmd, &team.size, "size", 0, 1, route.MaxSize, "move N×N enemies, each placed by its top left cell (default 1)")
	verb.IntFlag(cmd, &earshot, "earshot", 0, 1, 1<<30, "how far a noise or a guard's shout carries (default: everywhere)")
	return cmd
}

// stepper is the state of a conversation.
type stepper struct {
	level   *mapfile.Level
	m       *grid.Map
	flags   *teamFlags
	options enemy.Options
	packer  *zlib.Writer

	squad
	flipped map[grid.Cell]bool // where the walls differ from the file's
	edited  bool               // a line has put up a wall, perhaps on someone
}

func newStepper(level *mapfile.Level, flags *teamFlags, options enemy.Options) *stepper {
	return &stepper{level: level, m: level.Map, flags: flags, options: options, flipped: map[grid.Cell]bool{}}
}

// squad is the enemies of one game.
type squad struct {
	team   *enemy.Team
	lineup []enemy.Enemy
	facing []grid.Direction // of the last step; nil without guards
}

func (s *stepper) answer(ctx context.Context, item verb.Item[string]) (verb.Answer, error) {
	r, err := parseStep(item.Value)
	if err != nil {
		return nil, err
	}
	var state *stepState
	if r.State != "" {
		if state, err = parseState(r.State); err != nil {
			return nil, err
		}
	}
	if err := s.check(r, state); err != nil {
		return nil, err
	}
	if err := s.prepare(ctx, r, state); err != nil {
		return nil, explainTable(err)
	}
	s.order(r)
	if err := s.team.StepAll(r.Players, r.Enemies); err != nil {
		return nil, err
	}
	return s.describe(r), nil
}

// check comes before any change, so that a bad line has no effect.
func (s *stepper) check(r stepRequest, state *stepState) error {
	if len(r.Targets) > len(r.Enemies) {
		return fmt.Errorf("%d targets for %d enemies", len(r.Targets), len(r.Enemies))
	}
	cells := slices.Concat(r.Wall, r.Floor)
	for _, c := range append(slices.Clone(r.Targets), r.Noise) {
		if c != nil {
			cells = append(cells, *c)
		}
	}
	for _, c := range cells {
		if err := s.m.Check(c); err != nil {
			return err
		}
	}
	if state != nil && slices.ContainsFunc(state.Flipped, func(c grid.Cell) bool { return !s.m.Contains(c) }) {
		return fmt.Errorf("%w: it is for a larger map", enemy.ErrState)
	}
	stands := func(c grid.Cell) error {
		if s.edited || slices.Contains(r.Floor, c) || state != nil && (state.Edited || slices.Contains(state.Flipped, c)) {
			return s.m.Check(c)
		}
		return checkFloor(s.m, c)
	}
	for _, c := range r.Players {
		if err := stands(c); err != nil {
			return fmt.Errorf("the player: %w", err)
		}
	}
	for i, c := range r.Enemies {
		if err := stands(c); err != nil {
			return fmt.Errorf("enemy %d: %w", i+1, err)
		}
	}
	return nil
}

// prepare readies the map and the team for a line.
func (s *stepper) prepare(ctx context.Context, r stepRequest, state *stepState) error {
	if state != nil {
		if err := s.restore(ctx, len(r.Enemies), state); err != nil {
			return err
		}
	}
	for _, c := range r.Wall {
		s.setWall(c, true)
		s.edited = true
	}
	for _, c := range r.Floor {
		s.setWall(c, false)
	}
	switch {
	case s.team == nil || s.team.Len() != len(r.Enemies):
		return s.start(ctx, r.Enemies)
	case r.New:
		s.team.Reset()
		s.faceDown()
		return s.team.Refresh(ctx)
	case (len(r.Wall)+len(r.Floor) > 0 || state != nil) && capture.Size(s.m.FloorCount(), min(len(r.Enemies), fewEnemies)) <= quickMemory:
		return s.team.Refresh(ctx)
	}
	return nil
}

// start begins a game with enemies on these cells.
func (s *stepper) start(ctx context.Context, cells []grid.Cell) error {
	s.squad = squad{} // and its table, before the next is made
	err := s.newTeam(ctx, len(cells))
	for i := 0; err == nil && i < len(cells) && !s.edited; i++ {
		if s.lineup[i].Kind == enemy.Guard {
			err = s.team.Guards().Check(i, cells[i])
		}
	}
	if err != nil {
		s.squad = squad{}
	}
	return err
}

func (s *stepper) newTeam(ctx context.Context, n int) (err error) {
	if s.lineup, err = s.flags.forLevel(s.level, n, s.flags.kinds); err != nil {
		return err
	}
	if err := s.flags.guards.checkPatrols(s.lineup); err != nil && n >= len(s.level.Enemies) {
		return err
	}
	s.team, err = enemy.NewTeam(ctx, s.m, s.lineup, s.options)
	if err != nil && len(s.flipped) > 0 {
		// A door that has shut on a patrol is no fault of the patrol's.
		flipped := slices.Collect(maps.Keys(s.flipped))
		s.setFlipped(nil)
		s.team, err = enemy.NewTeam(ctx, s.m, s.lineup, s.options)
		s.setFlipped(flipped)
	}
	if err == nil {
		s.faceDown()
	}
	return err
}

func (s *stepper) faceDown() {
	s.facing = nil
	if s.team.Guards() != nil {
		s.facing = slices.Repeat([]grid.Direction{grid.Down}, s.team.Len())
	}
}

// restore takes up a saved game, or leaves this one as it was.
func (s *stepper) restore(ctx context.Context, enemies int, state *stepState) (err error) {
	before, flipped := s.squad, slices.Collect(maps.Keys(s.flipped))
	s.setFlipped(state.Flipped)
	if s.team == nil || s.team.Len() != enemies {
		err = s.newTeam(ctx, enemies)
	}
	if err == nil {
		err = s.team.UnmarshalBinary(state.Team)
	}
	if err != nil {
		s.squad = before
		s.setFlipped(flipped)
		return err
	}
	s.edited = state.Edited
	copy(s.facing, state.Facing)
	return nil
}

// order passes on a line's modes, targets and noise, which check has passed.
func (s *stepper) order(r stepRequest) {
	for i := 0; len(r.Modes) > 0 && i < len(r.Enemies); i++ {
		_ = s.team.SetMode(i, r.Modes[min(i, len(r.Modes)-1)])
	}
	for i := 0; r.Targets != nil && i < len(r.Enemies); i++ {
		if i < len(r.Targets) && r.Targets[i] != nil {
			_ = s.team.SetTarget(i, *r.Targets[i])
		} else {
			_ = s.team.ClearTarget(i)
		}
	}
	if guards := s.team.Guards(); guards != nil && r.Noise != nil {
		_ = guards.Hear(*r.Noise)
	}
}
