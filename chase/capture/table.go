package capture

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/petak/petak/grid"
)

// never is the number of turns to a catch that cannot be forced.
const never = math.MaxInt32

// Table knows the outcome of every position on one map, and so the best moves of
// both sides. Its methods take the enemies in any order. A position with someone
// off the floor, or with another number of enemies, counts as one that the player
// escapes from.
type Table struct {
	*graph
	counts
	enemies int
	solid   bool
	worst   Result

	m       *grid.Map
	version uint64

	// A Gray code changes one bit at each count. So after each round, the lost
	// cells are XORed into the one plane whose bit changes, and a position ends up
	// with the difference between the codes of its own round and of the last.
	planes []bitsets
	rounds uint32
}

// Solve works out the table of a map as it is now.
func Solve(ctx context.Context, m *grid.Map, options Options) (*Table, error) {
	if err := options.check(m.FloorCount(), tableSets); err != nil {
		return nil, err
	}
	s := newSolver(m, newGraph(m, m.Floor()), options)
	t := &Table{graph: s.graph, counts: s.counts, enemies: s.enemies, solid: s.solid, m: m, version: m.Version()}
	var err error
	if t.worst, err = s.finish(ctx, func() error { return t.record(s.lost, options) }); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Table) record(lost bitsets, options Options) error {
	t.rounds++
	plane := bits.TrailingZeros32(t.rounds)
	if plane == len(t.planes) {
		if err := options.check(len(t.cells), verdictSets+plane+1); err != nil {
			return err
		}
		t.planes = append(t.planes, newBitsets(len(lost), len(lost[0])))
	}
	for w, words := range t.planes[plane] {
		for i, word := range lost[w][:len(words)] {
			words[i] ^= word
		}
	}
	return nil
}

// turns reads a position's entry, with the enemies to move.
func (t *Table) turns(index int, player int32) int {
	code := t.rounds ^ t.rounds>>1
	for i, plane := range t.planes {
		code ^= uint32(plane[player>>6][index]>>(player&63)&1) << i
	}
	for shift := 1; shift < 32; shift *= 2 {
		code ^= code >> shift
	}
	if code == t.rounds {
		return never
	}
	return int(code)
}

// lookUp is position for this table's number of enemies, with the placement's index.
func (t *Table) lookUp(player grid.Cell, enemies []grid.Cell) (cell int32, index int, ok bool) {
	cell, p, ok := t.position(player, enemies)
	if !ok || len(enemies) != t.enemies {
		return 0, 0, false
	}
	index, shared := t.index(p)
	return cell, index, !shared || !t.solid
}

// Stale reports whether the map has been edited since the table was made.
func (t *Table) Stale() bool { return t.m.Version() != t.version }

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
	if cell, index, ok := t.lookUp(player, enemies); ok {
		if turns := t.turns(index, cell); turns != never {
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

// LostAt returns the turn on which the player stepped, for the last time, from a
// position that could be escaped into one that could not. Entry 0 of each list is
// the start, and entry i the position after turn i. It returns 0 if there was
// never an escape to lose, and false if the last position can still be escaped.
func (t *Table) LostAt(player []grid.Cell, enemies [][]grid.Cell) (turn int, lost bool) {
	last := min(len(player), len(enemies)) - 1
	for turn = last; turn >= 0; turn-- {
		if _, caught := t.Turns(player[turn], enemies[turn]); !caught {
			break
		}
	}
	if turn == last {
		return 0, false
	}
	return turn + 1, true
}
