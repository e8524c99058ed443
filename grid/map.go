package grid

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// The limits on a map. They keep a search of the largest one within a 32-bit
// address space, and the cost of any route within 32 bits.
const (
	MaxSide  = 1 << 14 // cells along either edge
	MaxCells = 1 << 24 // cells in all, as in 4096×4096
)

var (
	// ErrSize marks a map that is empty, or past MaxSide or MaxCells.
	ErrSize = errors.New("map size out of range")
	// ErrOutside marks a cell that is not on the map.
	ErrOutside = errors.New("outside the map")
)

// Map is a rectangle of walls and floor. Make one with [New], or read one with
// package mapfile.
type Map struct {
	width, height int
	wrap          bool
	stride        int      // words in a row of open
	open          []uint64 // a bit for each cell, set on floor
	extra         []uint8  // each cell's weight less one; nil until a weight is set
	heavy         int      // cells whose weight is above one
	version       uint64
	edits         []Cell // the latest edits; the last of them made this version
	terrains      terrains
	units         []*unit // the maps that follow this one
}

// New returns a map that is all floor.
func New(width, height int) (*Map, error) {
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide || width*height > MaxCells {
		return nil, fmt.Errorf("%w: %d×%d, where a side may have 1 to %d cells and the whole %d",
			ErrSize, width, height, MaxSide, MaxCells)
	}
	stride := (width + 63) / 64
	m := &Map{width: width, height: height, stride: stride, open: make([]uint64, stride*height)}
	for i := range m.open {
		m.open[i] = ^uint64(0)
	}
	for y := range height {
		m.Row(y)[stride-1] >>= stride*64 - width
	}
	return m, nil
}

// Clone returns a copy that can be edited on its own.
func (m *Map) Clone() *Map {
	if m == nil {
		return nil
	}
	c := *m
	c.open, c.extra, c.edits = slices.Clone(m.open), slices.Clone(m.extra), slices.Clone(m.edits)
	c.terrains, c.units = m.terrains.clone(), nil
	return &c
}

// Width returns the number of columns.
func (m *Map) Width() int { return m.width }

// Height returns the number of rows.
func (m *Map) Height() int { return m.height }

// Wraps reports whether opposite edges are joined.
func (m *Map) Wraps() bool { return m.wrap }

// Contains reports whether the cell is on the map.
func (m *Map) Contains(c Cell) bool {
	return uint(c.X) < uint(m.width) && uint(c.Y) < uint(m.height)
}

// Check returns an error that wraps [ErrOutside] if the cell is not on the map.
func (m *Map) Check(c Cell) error {
	if !m.Contains(c) {
		return fmt.Errorf("%v is %w, which runs from 0,0 to %d,%d", c, ErrOutside, m.width-1, m.height-1)
	}
	return nil
}

// Open reports whether the cell is floor. No cell outside the map is, even when
// its edges are joined.
func (m *Map) Open(c Cell) bool {
	return m.Contains(c) && m.open[c.Y*m.stride+c.X>>6]>>(c.X&63)&1 != 0
}

// Weight returns the price of a straight step onto the cell: 1 unless
// [Map.SetWeight] raised it.
func (m *Map) Weight(c Cell) int {
	if m.heavy == 0 || !m.Contains(c) {
		return 1
	}
	return int(m.extra[c.Y*m.width+c.X]) + 1
}

// Weighted reports whether any cell's weight is above 1.
func (m *Map) Weighted() bool { return m.heavy > 0 }

// Step returns the cell that a step leads to, across the edge if the map wraps.
// Where a wall or an edge is in the way it returns c and false. A diagonal step
// needs both cells beside it open.
func (m *Map) Step(c Cell, d Direction) (Cell, bool) {
	to := c.Add(d)
	if m.wrap && !m.Contains(to) && m.Contains(c) {
		to = Cell{(to.X + m.width) % m.width, (to.Y + m.height) % m.height}
	}
	if !m.Open(to) || d > Down && (!m.Open(Cell{to.X, c.Y}) || !m.Open(Cell{c.X, to.Y})) {
		return c, false
	}
	return to, true
}

// Floor yields the open cells in reading order.
func (m *Map) Floor() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := range m.height {
			for i, word := range m.Row(y) {
				for ; word != 0; word &= word - 1 {
					if !yield(Cell{i*64 + bits.TrailingZeros64(word), y}) {
						return
					}
				}
			}
		}
	}
}

// FloorCount returns the number of open cells.
func (m *Map) FloorCount() int {
	count := 0
	for _, word := range m.open {
		count += bits.OnesCount64(word)
	}
	return count
}

// Row returns row y as bits, for code that scans 64 cells at a time: bit x%64 of
// word x/64 is set where the cell is open, and the bits past the width are
// clear. The words are the map's own and must not be changed. A row outside the
// map is nil.
func (m *Map) Row(y int) []uint64 {
	if uint(y) >= uint(m.height) {
		return nil
	}
	return m.open[y*m.stride : (y+1)*m.stride : (y+1)*m.stride]
}

// String returns a line for each row, with # for a wall and . for floor.
func (m *Map) String() string {
	var text strings.Builder
	text.Grow((m.width + 1) * m.height)
	for y := range m.height {
		row := m.Row(y)
		for x := range m.width {
			text.WriteByte("#."[row[x>>6]>>(x&63)&1])
		}
		text.WriteByte('\n')
	}
	return text.String()
}
