package grid

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// terrains holds two lists of names for each cell: what it is as a wall, and
// what it is as floor.
type terrains struct {
	lists  [][]string // by number; the first is empty
	number map[string]uint16
	latest uint16      // the number last asked for, since neighbours are mostly alike
	cells  [2][]uint16 // as a wall, as floor; nil until one is named
}

// SetTerrain names what the cell is at present, such as "brick" or "mud", for
// [Map.For]. A wall and the floor under it keep their names apart: open a brick
// wall, and the cell is the ground that lay beneath.
func (m *Map) SetTerrain(c Cell, names ...string) error { return m.FillTerrain(c, 1, names...) }

// FillTerrain is [Map.SetTerrain] for n cells of a row, from c to the right.
func (m *Map) FillTerrain(c Cell, n int, names ...string) error {
	if n < 1 {
		return nil
	}
	if last := (Cell{c.X + min(n, MaxSide+1) - 1, c.Y}); !m.Contains(c) || !m.Contains(last) {
		return cmp.Or(m.Check(c), m.Check(last))
	}
	number, err := m.terrains.numberOf(names)
	if err != nil {
		return err
	}
	row, start := m.Row(c.Y), c.Y*m.width
	for x := c.X; x < c.X+n; x++ {
		cells := &m.terrains.cells[row[x>>6]>>(x&63)&1]
		if *cells == nil {
			*cells = make([]uint16, m.width*m.height)
		}
		(*cells)[start+x] = number
	}
	for x := c.X; x < c.X+n && m.units != nil; x++ {
		m.updateUnits(Cell{x, c.Y})
	}
	return nil
}

// Terrain returns the names of what the cell is at present. The slice is the
// map's own and must not be changed.
func (m *Map) Terrain(c Cell) []string {
	if number := m.terrainNumber(c); number != 0 {
		return m.terrains.lists[number]
	}
	return nil
}

// side is 0 for a wall and 1 for floor.
func (m *Map) side(c Cell) int { return int(m.open[c.Y*m.stride+c.X>>6] >> (c.X & 63) & 1) }

func (m *Map) terrainNumber(c Cell) uint16 {
	if !m.Contains(c) || m.terrains.cells[m.side(c)] == nil {
		return 0
	}
	return m.terrains.cells[m.side(c)][c.Y*m.width+c.X]
}

func (t *terrains) numberOf(names []string) (uint16, error) {
	if len(names) == 0 {
		return 0, nil
	}
	if t.lists == nil {
		t.lists, t.number = [][]string{nil}, map[string]uint16{}
	}
	if slices.Equal(t.lists[t.latest], names) {
		return t.latest, nil
	}
	key := strings.Join(names, "\x00")
	number, known := t.number[key]
	if !known {
		if len(t.lists) > math.MaxUint16 {
			return 0, fmt.Errorf("a map has at most %d different terrains", math.MaxUint16)
		}
		number = uint16(len(t.lists))
		t.lists, t.number[key] = append(t.lists, slices.Clone(names)), number
	}
	t.latest = number
	return number, nil
}

func (t terrains) clone() terrains {
	t.lists, t.number = slices.Clone(t.lists), maps.Clone(t.number)
	t.cells = [2][]uint16{slices.Clone(t.cells[0]), slices.Clone(t.cells[1])}
	return t
}
