package capture

import (
	"context"
	"fmt"
	"slices"

	"github.com/petak/petak/grid"
)

// Table knows the outcome of every position on one map, and so the best moves of
// both sides. Its methods take the enemies in any order. A position with someone
// off the floor, or with another number of enemies, counts as one that the player
// escapes from.
type Table struct {
	*graph
	counts
	planes
	enemies int
	solid   bool
	worst   Result

	m      *grid.Map
	solved *grid.Map // m as it was
}

// Solve works out the table of a map as it is now.
func Solve(ctx context.Context, m *grid.Map, options Options) (*Table, error) {
	if m == nil {
		return nil, errNoMap
	}
	cells, symmetry := m.FloorCount(), findSymmetry(m)
	roomFor := func(planes int) error { return options.check(cells, verdictSets+planeSets(planes, cells, symmetry)) }
	if err := roomFor(likelyPlanes(options.Enemies)); err != nil {
		return nil, err
	}
	s := newSolver(m, newGraph(m, m.Floor()), options)
	t := &Table{graph: s.graph, counts: s.counts, enemies: s.enemies, solid: s.solid, m: m, solved: m.Clone()}
	if symmetry != nil {
		t.mirror = newMirror(s.graph, symmetry)
	}
	var err error
	t.worst, err = s.finish(ctx, func() error {
		if err := roomFor(t.needed()); err != nil {
			return fmt.Errorf("with chases of over %d turns, %w", s.turns-1, err)
		}
		t.record(s.lost)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return t, nil
}

// lookUp is position for this table's number of enemies, with the placement's entry.
func (t *Table) lookUp(player grid.Cell, enemies []grid.Cell) (cell int32, e entry, ok bool) {
	cell, p, ok := t.position(player, enemies)
	if !ok || len(enemies) != t.enemies {
		return 0, entry{}, false
	}
	e, shared := t.entry(p)
	return cell, e, !shared || !t.solid
}

// entry finds a placement, and says whether two of its enemies share a cell.
func (t *Table) entry(p placement) (e entry, shared bool) {
	e.index, shared = t.index(p)
	if t.mirror != nil {
		for i, cell := range p[:t.enemies] {
			p[i] = t.mirror.images[cell]
		}
		e.image, _ = t.index(p)
	}
	return e, shared
}

// Stale reports whether the map's walls or wrapping differ from those that the
// table was made for. It holds again once a door that opened has shut. The zero
// Table is always stale.
func (t *Table) Stale() bool {
	if t.m == nil {
		return true
	}
	if t.m.Version() == t.solved.Version() {
		return false
	}
	for y := range t.height {
		if !slices.Equal(t.m.Row(y), t.solved.Row(y)) {
			return true
		}
	}
	return t.m.Wraps() != t.solved.Wraps()
}

// Worst returns the worst case for the enemies, over every start.
func (t *Table) Worst() Result {
	worst := t.worst
	worst.Enemies = slices.Clone(worst.Enemies)
	return worst
}

// Turns returns the number of turns to the catch, with the enemies to move and
// best play on both sides, or false if the player escapes for ever. It allocates
// nothing.
func (t *Table) Turns(player grid.Cell, enemies []grid.Cell) (int, bool) {
	if cell, e, ok := t.lookUp(player, enemies); ok {
		if turns := t.turns(e, cell); turns != never {
			return turns, true
		}
	}
	return 0, false
}

// Escapes returns the cells, in reading order, from which the player escapes for
// ever with these enemies to move.
func (t *Table) Escapes(enemies []grid.Cell) []grid.Cell {
	var cells []grid.Cell
	for _, n := range t.numbers {
		if n > 0 {
			if _, caught := t.Turns(t.cells[n-1], enemies); !caught {
				cells = append(cells, t.cells[n-1])
			}
		}
	}
	return cells
}
