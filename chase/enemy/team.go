package enemy

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// Options are the settings of a [Team] or a [Player].
type Options struct {
	// Solid forbids two enemies to end a step on one cell or to swap places.
	Solid bool
	// Table spares perfect play from working out its own. It must be for this
	// map and the same Solid, as [NewTable] makes it.
	Table *capture.Table
	// Threads is the cores that working out a table may use; 0 means all.
	Threads int
	// Seed is for the random player. No enemy uses chance.
	Seed uint64
}

// Team is some enemies on one map, with what they remember.
type Team struct {
	m       *grid.Map
	options Options
	members []member
	// unusual counts the members that are anything but Shortest, chasing, at a
	// step a tick. Without any, the team is a crowd that moves in bulk.
	unusual int
	leader  int // the first ghost
	perfect int // how many members are Perfect
	hunters int // and how many are Pack or Perfect

	player  grid.Cell
	facing  grid.Direction
	started bool

	field     *route.Field // from the player; nil if no member follows routes
	crowd     *crowd       // nil unless all are Shortest, and not solid
	obstacles *obstacles   // nil unless solid
	pack      *pack        // nil without Pack and Perfect members
	oracle    *oracle      // nil without Perfect members
}

// NewTeam returns a team with a member for each of lineup, and takes all the
// memory that it will need. It runs long only for Perfect members, and fails
// with capture.ErrTooLarge if their table would not fit.
func NewTeam(ctx context.Context, m *grid.Map, lineup []Enemy, options Options) (*Team, error) {
	if m == nil || m.Width() == 0 {
		return nil, errors.New("a team needs a map, from grid.New or a file")
	}
	if len(lineup) > MaxEnemies {
		return nil, fmt.Errorf("a team has at most %d enemies", MaxEnemies)
	}
	t := &Team{m: m, options: options, members: make([]member, len(lineup))}
	var count [Perfect + 1]int
	for i, e := range lineup {
		if err := e.check(); err != nil {
			return nil, fmt.Errorf("enemy %d: %w", i+1, err)
		}
		role := i
		if e.Kind == Ghost {
			if role = count[Ghost]; role == 0 {
				t.leader = i
			}
		}
		count[e.Kind]++
		t.members[i] = newMember(e, role)
		t.unusual += t.oddity(i)
	}
	t.perfect, t.hunters = count[Perfect], count[Pack]+count[Perfect]
	if err := t.Refresh(ctx); err != nil {
		return nil, err
	}
	if count[Shortest]+t.hunters > 0 {
		t.field = route.NewField(m)
	}
	if count[Shortest] == len(lineup) && !options.Solid && t.field != nil {
		t.crowd = newCrowd(m)
	}
	if t.hunters > 0 {
		t.pack = newPack(t)
	}
	if options.Solid {
		t.obstacles = newObstacles(m, len(lineup), t.field != nil)
	}
	return t, nil
}

func (t *Team) oddity(i int) int {
	if m := &t.members[i]; m.kind == Shortest && m.mode == chase.Chasing && m.speed == fullSpeed && !m.held {
		return 0
	}
	return 1
}

// Len returns the number of members.
func (t *Team) Len() int { return len(t.members) }

// Reset starts a new game: everyone forgets everything, and chases.
func (t *Team) Reset() {
	for i := range t.members {
		t.setMode(i, chase.Chasing)
		t.members[i].forget()
	}
	t.facing, t.started = grid.Stay, false
	if t.pack != nil {
		t.pack.forget()
	}
}

// Refresh works out the table of Perfect members again, if the map's walls have
// changed. That is too slow for a tick, so until Refresh, or until the walls are
// as they were, they play as Pack.
func (t *Team) Refresh(ctx context.Context) error {
	if t.perfect == 0 {
		return nil
	}
	if table := t.options.Table; table != nil && table.Stale() {
		t.oracle, t.options.Table = nil, nil // two tables may not fit at once
	}
	oracle, err := newOracle(ctx, t.m, t.perfect, t.options)
	if err != nil {
		return fmt.Errorf("perfect enemies: %w", err)
	}
	t.oracle, t.options.Table = oracle, oracle.table
	return nil
}

// SetMode changes what member i is about. Whatever its kind, a scattering enemy
// circles a corner of the map as a ghost would, a frightened one runs from the
// player, and one that is asleep neither moves nor blocks.
func (t *Team) SetMode(i int, mode chase.Mode) error {
	if mode > chase.Asleep {
		return fmt.Errorf("there is no mode %d", uint8(mode))
	}
	if err := t.checkMember(i); err != nil {
		return err
	}
	t.setMode(i, mode)
	return nil
}

func (t *Team) setMode(i int, mode chase.Mode) {
	if m := &t.members[i]; m.mode != mode {
		t.unusual -= t.oddity(i)
		m.mode, m.heading, m.trail = mode, grid.Stay, m.trail[:0]
		t.unusual += t.oddity(i)
	}
}

// SetSpeed changes the [Enemy.Speed] of member i.
func (t *Team) SetSpeed(i, speed int) error {
	if err := cmp.Or(t.checkMember(i), checkSpeed(speed)); err != nil {
		return err
	}
	t.unusual -= t.oddity(i)
	t.members[i].speed = cmp.Or(speed, fullSpeed)
	t.unusual += t.oddity(i)
	return nil
}

func (t *Team) checkMember(i int) error {
	if i < 0 || i >= len(t.members) {
		return fmt.Errorf("a team of %d has no member %d", len(t.members), i)
	}
	return nil
}

func (t *Team) checkCells(player grid.Cell, enemies []grid.Cell) error {
	if len(enemies) != len(t.members) {
		return fmt.Errorf("%d cells for a team of %d", len(enemies), len(t.members))
	}
	if err := t.m.Check(player); err != nil {
		return fmt.Errorf("the player: %w", err)
	}
	return nil
}
