package grid

import "fmt"

// MaxWeight is the highest weight of a cell.
const MaxWeight = 255

// keptEdits is how many edits a map remembers at least. Whoever falls further
// behind reads the whole map again.
const keptEdits = 512

// SetWall makes the cell a wall, or floor again.
func (m *Map) SetWall(c Cell, wall bool) error {
	if !m.Contains(c) {
		return m.Check(c)
	}
	if m.Open(c) == wall {
		m.open[c.Y*m.stride+c.X>>6] ^= 1 << (c.X & 63)
		m.record(c)
	}
	return nil
}

// SetWeight sets the price of stepping onto the cell, from 1 to [MaxWeight]. A
// diagonal step costs √2 times as much. A wall keeps its weight for the day it
// opens.
func (m *Map) SetWeight(c Cell, weight int) error {
	if err := m.Check(c); err != nil {
		return err
	}
	if weight < 1 || weight > MaxWeight {
		return fmt.Errorf("weight %d at %v is not between 1 and %d", weight, c, MaxWeight)
	}
	old := m.Weight(c)
	if old == weight {
		return nil
	}
	if m.extra == nil {
		m.extra = make([]uint8, m.width*m.height)
	}
	if old == 1 {
		m.heavy++
	} else if weight == 1 {
		m.heavy--
	}
	m.extra[c.Y*m.width+c.X] = uint8(weight - 1)
	m.record(c)
	return nil
}

// SetWrap joins the left edge to the right and the top to the bottom, or parts
// them. It counts as an edit of the whole map.
func (m *Map) SetWrap(wrap bool) {
	if m.wrap != wrap {
		m.wrap = wrap
		m.version++
		m.edits = m.edits[:0]
		for _, u := range m.units {
			u.m.SetWrap(wrap)
		}
	}
}

// Version returns a number that grows with every edit that changes the map.
func (m *Map) Version() uint64 { return m.version }

// EditsSince returns the cells whose wall or weight has changed since the map
// had that version, oldest first and perhaps with repeats. The slice is the
// map's own, and holds until the next edit. If the map no longer remembers so
// far back (it keeps at least 512 edits), or its wrapping changed, ok is false
// and any cell may differ.
func (m *Map) EditsSince(version uint64) (cells []Cell, ok bool) {
	behind := m.version - version
	if behind > uint64(len(m.edits)) {
		return nil, false
	}
	return m.edits[len(m.edits)-int(behind):], true
}

func (m *Map) record(c Cell) {
	if len(m.edits) == 2*keptEdits {
		m.edits = m.edits[:copy(m.edits, m.edits[keptEdits:])]
	}
	m.edits = append(m.edits, c)
	m.version++
	m.updateUnits(c)
}
