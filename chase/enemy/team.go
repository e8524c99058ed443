package enemy

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// Options are the settings of a [Team] or a [Player].
type Options struct {
	// Solid forbids two enemies to end a step on one cell or to swap places.
	Solid bool
	// Diagonal lets enemies step in eight directions. A diagonal step takes √2
	// times as long, and needs both cells beside it open.
	Diagonal bool
	// Earshot is that of the team's guards: see [guard.Options].
	Earshot int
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
	// unusual counts the members that are anything but Shortest, after the players,
	// on the team's own map, at a step a tick. Without any, the team is a crowd that moves in bulk.
	unusual int
	leader  int // the first ghost
	perfect int // how many members are Perfect
	hunters int // and how many are Pack or Perfect

	players []grid.Cell
	facings []grid.Direction // of each player, learned from its steps
	player  grid.Cell        // the first, whom a pack's search and a table are for
	inBulk  bool             // the latest tick moved a crowd

	grounds   []*ground    // the first is the team's own map, for units of one cell
	field     *route.Field // straight steps to the players; nil without Pack and Perfect members
	finder    *walk.Finder // nil until a member has a target of its own
	crowd     *crowd       // nil unless all are Shortest, and not solid
	obstacles *obstacles   // nil unless solid
	pack      *pack        // nil without Pack and Perfect members
	oracle    *oracle      // nil without Perfect members

	guards     *guard.Team // nil without Guard members; the others are off its map
	guardCells []grid.Cell
}

// fewPlayers is how many players need no more memory than NewTeam takes.
const fewPlayers = 16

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
	t := &Team{
		m: m, options: options, members: make([]member, len(lineup)), grounds: []*ground{{terrain: m, m: m, plain: true}},
		players: make([]grid.Cell, 0, fewPlayers), facings: make([]grid.Direction, 0, fewPlayers),
	}
	var count [Guard + 1]int
	for i, e := range lineup {
		role := i
		if e.Kind == Ghost {
			if role = count[Ghost]; role == 0 {
				t.leader = i
			}
		}
		if err := t.enlist(i, e, role); err != nil {
			return nil, fmt.Errorf("enemy %d: %w", i+1, err)
		}
		count[e.Kind]++
	}
	t.perfect, t.hunters = count[Perfect], count[Pack]+count[Perfect]
	if count[Guard] > 0 {
		if err := t.addGuards(lineup); err != nil {
			return nil, err
		}
	}
	if err := t.Refresh(ctx); err != nil {
		return nil, err
	}
	if count[Shortest] == len(lineup) && !options.Solid && !options.Diagonal && t.grounds[0].field != nil {
		t.crowd = newCrowd(m)
	}
	if t.hunters > 0 {
		t.addPack()
	}
	if options.Solid {
		t.obstacles = newObstacles(t)
	}
	return t, nil
}

func (t *Team) enlist(i int, e Enemy, role int) error {
	if e.Kind == Guard {
		e.Map = cmp.Or(e.Map, e.Guard.Ground)
	}
	if err := e.check(t.m); err != nil {
		return err
	}
	g, err := t.groundFor(e)
	if err != nil {
		return err
	}
	if e.Kind == Perfect && (!g.plain || t.options.Diagonal) {
		return errors.New("a perfect enemy takes one cell of the team's own map, and steps in four directions")
	}
	if e.Kind >= Shortest && e.Kind != Guard && g.field == nil {
		g.field = newField(g.m, route.Options{Diagonal: t.options.Diagonal, Nearest: true}, g.side()*g.side())
	}
	t.members[i] = newMember(e, role, g)
	t.unusual += t.oddity(i)
	return nil
}

func (t *Team) addPack() {
	if t.field = t.grounds[0].field; t.field == nil || t.options.Diagonal {
		t.field = newField(t.m, route.Options{Nearest: true}, 1)
	}
	t.pack = newPack(t)
}

func (t *Team) oddity(i int) int {
	if m := &t.members[i]; m.kind == Shortest && m.chases() && m.ground.plain && m.pace.Speed == fullSpeed && !m.held {
		return 0
	}
	return 1
}

func (t *Team) countUnusual() {
	t.unusual = 0
	for i := range t.members {
		t.unusual += t.oddity(i)
	}
}

// Len returns the number of members.
func (t *Team) Len() int { return len(t.members) }

// Reset starts a new game: everyone forgets everything, targets included, and chases.
func (t *Team) Reset() {
	for i := range t.members {
		t.members[i].mode = chase.Chasing
		t.members[i].forget()
	}
	t.countUnusual()
	t.players, t.facings = t.players[:0], t.facings[:0]
	if t.guards != nil {
		t.guards.Reset()
	}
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
