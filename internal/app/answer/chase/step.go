package chase

import (
	"compress/zlib"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play/chase/sketch"
)

const (
	// QuickMemory bounds the tables that are worked out unasked, as to count the
	// fewest enemies: those that take a fraction of a second.
	QuickMemory = 16e6
	// FewEnemies catch the player on any connected map that does not wrap, so
	// their table stands in for one of more enemies that is too large.
	FewEnemies = 3
)

// Stepper moves a game's enemies, a turn for each line.
type Stepper struct {
	*board
	settings *Team
	options  enemy.Options
	packer   *zlib.Writer

	squad
	followed int // the board's edits at the last line
}

// NewStepper returns a stepper whose lines may edit the map.
func (m *Map) NewStepper(settings *Team, options enemy.Options) *Stepper {
	options.Solid = settings.Solid || sketch.Solid(m.level)
	return &Stepper{board: &m.board, settings: settings, options: options}
}

// squad is the enemies of one game.
type squad struct {
	team   *enemy.Team
	lineup []enemy.Enemy
	facing []grid.Direction // of the last step; nil without guards
	breaks bool             // some enemy breaks walls
}

// Step answers a line of JSON.
func (s *Stepper) Step(ctx context.Context, line string) (*Turn, error) {
	r, err := parseStep(line)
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
		return nil, err
	}
	s.followed = s.edits
	s.order(r)
	if err := s.team.StepAll(r.Players, r.Enemies); err != nil {
		return nil, err
	}
	return s.describe(r), nil
}

// check comes before any change, so that a bad line has no effect.
func (s *Stepper) check(r stepRequest, state *stepState) error {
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
		return CheckFloor(s.m, c)
	}
	for _, c := range r.Players {
		if err := stands(c); err != nil {
			return fmt.Errorf("the player: %w", err)
		}
	}
	for i, c := range r.Enemies {
		err := stands(c)
		if err != nil && s.hasOwnWalls(i) {
			err = s.m.Check(c)
		}
		if err != nil {
			return fmt.Errorf("enemy %d: %w", i+1, err)
		}
	}
	return nil
}

// hasOwnWalls reports whether enemy i may be where others cannot, as a boat or a ghost is.
func (s *Stepper) hasOwnWalls(i int) bool {
	return i < len(s.level.Spawns) && s.level.Spawns[i].Text("costs") != ""
}

// prepare readies the map and the team for a line.
func (s *Stepper) prepare(ctx context.Context, r stepRequest, state *stepState) error {
	if state != nil {
		if err := s.restore(ctx, len(r.Enemies), state); err != nil {
			return err
		}
	}
	s.edit(r.Wall, r.Floor)
	switch {
	case s.team == nil || s.team.Len() != len(r.Enemies):
		return s.start(ctx, r.Enemies)
	case r.New:
		s.team.Reset()
		s.faceDown()
		return s.team.Refresh(ctx)
	case (s.followed != s.edits || state != nil) && capture.Size(s.m.FloorCount(), min(len(r.Enemies), FewEnemies)) <= QuickMemory:
		return s.team.Refresh(ctx)
	}
	return nil
}

// start begins a game with enemies on these cells.
func (s *Stepper) start(ctx context.Context, cells []grid.Cell) error {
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

func (s *Stepper) newTeam(ctx context.Context, n int) (err error) {
	if s.lineup, err = s.settings.ForLevel(s.level, n, s.settings.Kinds); err != nil {
		return err
	}
	if err := s.settings.CheckPatrols(s.lineup); err != nil && n >= len(s.level.Enemies) {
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
		s.breaks = slices.ContainsFunc(s.lineup, func(e enemy.Enemy) bool { return e.Breaks })
		s.faceDown()
	}
	return err
}

func (s *Stepper) faceDown() {
	s.facing = nil
	if s.team.Guards() != nil {
		s.facing = slices.Repeat([]grid.Direction{grid.Down}, s.team.Len())
	}
}

// restore takes up a saved game, or leaves this one as it was.
func (s *Stepper) restore(ctx context.Context, enemies int, state *stepState) (err error) {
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
func (s *Stepper) order(r stepRequest) {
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
