package enemy

import (
	"context"
	"errors"
	"math/bits"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
)

const (
	// A table for up to sureEnemies is worked out if it fits at all, and one for
	// more if it takes at most smallTable bytes, which is about a second's work.
	sureEnemies = 3
	smallTable  = 16 << 20
	// oracleChoice is how many enemies a table's are picked from.
	oracleChoice = capture.MaxEnemies
)

// oracle is an exact table, and a way to use it for more enemies than it has:
// whatever some of them can force, all of them can.
type oracle struct {
	table   *capture.Table
	cells   []grid.Cell // as many as the table is for
	members []int       // the candidates for those cells, by their index
}

// newOracle uses the table of the options while that holds, unless it is for
// more enemies than there are.
func newOracle(ctx context.Context, m *grid.Map, enemies int, options Options) (*oracle, error) {
	table := options.Table
	if table == nil || table.Stale() || len(table.Worst().Enemies) > enemies {
		var err error
		if table, err = NewTable(ctx, m, enemies, options); err != nil {
			return nil, err
		}
	}
	return &oracle{table: table, cells: table.Worst().Enemies, members: make([]int, 0, oracleChoice)}, nil
}

// NewTable works out the table that perfect play uses for that many enemies, to
// be shared through [Options]. Beyond three enemies it is for as many as make a
// small table, which on most maps is three.
func NewTable(ctx context.Context, m *grid.Map, enemies int, options Options) (*capture.Table, error) {
	if m == nil {
		return nil, errors.New("a table needs a map")
	}
	enemies = min(enemies, capture.MaxEnemies)
	for enemies > sureEnemies && capture.Size(m.FloorCount(), enemies) > smallTable {
		enemies--
	}
	return capture.Solve(ctx, m, capture.Options{Enemies: enemies, Solid: options.Solid, Threads: options.Threads})
}

// consider makes candidates of the first enemies that pass a test.
func (o *oracle) consider(enemies int, test func(i int) bool) {
	o.members = o.members[:0]
	for i := 0; i < enemies && len(o.members) < oracleChoice; i++ {
		if test(i) {
			o.members = append(o.members, i)
		}
	}
}

// plan overrules the pack for the Perfect members that can force the catch, and
// returns how many they are.
func (o *oracle) plan(t *Team, enemies []grid.Cell) int {
	o.consider(len(enemies), func(i int) bool {
		m := &t.members[i]
		return m.kind == Perfect && m.hunts() && t.m.Open(enemies[i])
	})
	set, _, forced := o.quickest(t.player, enemies)
	if !forced {
		return 0
	}
	chosen := o.pick(set, enemies)
	o.table.StepEnemies(t.player, o.cells)
	for i, to := range o.cells {
		t.members[chosen[i]].plan = walk.Between(t.m, enemies[chosen[i]], to)
	}
	return len(o.cells)
}

// quickest finds the set of candidates, a bit for each, that forces the catch
// soonest with the enemies to move.
func (o *oracle) quickest(player grid.Cell, enemies []grid.Cell) (best uint, turns int, forced bool) {
	if o.table.Stale() {
		return 0, 0, false
	}
	for set := range uint(1) << len(o.members) {
		if bits.OnesCount(set) != len(o.cells) {
			continue
		}
		o.pick(set, enemies)
		if need, ok := o.table.Turns(player, o.cells); ok && (!forced || need < turns) {
			best, turns, forced = set, need, true
		}
	}
	return best, turns, forced
}

// pick puts the cells of a set of candidates in o.cells, and says whose they are.
func (o *oracle) pick(set uint, enemies []grid.Cell) (chosen [oracleChoice]int) {
	for i := range o.cells {
		chosen[i] = o.members[bits.TrailingZeros(set)]
		o.cells[i] = enemies[chosen[i]]
		set &= set - 1
	}
	return chosen
}
