package capture

import "github.com/petak/petak/grid"

// symmetry is a way to lay a map onto itself that undoes itself. A position and
// its image under one take the same number of turns.
type symmetry struct {
	width, height int
	flipX, flipY  bool
	fixed         int // floor cells that are their own image
}

// findSymmetry tries both mirrors and the half turn, and returns the one that
// leaves the fewest cells in place. It returns nil unless one saves memory.
func findSymmetry(m *grid.Map) (best *symmetry) {
	cells := m.FloorCount()
	for _, flips := range [][2]bool{{true, false}, {false, true}, {true, true}} {
		s := &symmetry{width: m.Width(), height: m.Height(), flipX: flips[0], flipY: flips[1]}
		if s.holds(m) && words(cells+s.fixed) < 2*words(cells) && (best == nil || s.fixed < best.fixed) {
			best = s
		}
	}
	return best
}

// holds reports whether the floor is its own image, and counts the fixed cells.
func (s *symmetry) holds(m *grid.Map) bool {
	for c := range m.Floor() {
		if image := s.image(c); image == c {
			s.fixed++
		} else if !m.Open(image) {
			return false
		}
	}
	return true
}

func (s *symmetry) image(c grid.Cell) grid.Cell {
	if s.flipX {
		c.X = s.width - 1 - c.X
	}
	if s.flipY {
		c.Y = s.height - 1 - c.Y
	}
	return c
}

// mirror folds two planes into one set of bitsets. Of a cell and its image, the
// one with the lower number holds the even plane and the other the odd one. A
// cell that is its own image gets a spare bit, past the last cell, for the odd.
type mirror struct {
	images []int32     // by cell
	odd    []int32     // by cell, the bit that holds its odd plane
	halves [2][]uint64 // the cells whose own bit is in the even plane, and in the odd
	fixed  []int32
}

func newMirror(g *graph, s *symmetry) *mirror {
	n := len(g.cells)
	m := &mirror{images: make([]int32, n), odd: make([]int32, n)}
	m.halves = [2][]uint64{make([]uint64, words(n)), make([]uint64, words(n))}
	for cell := range int32(n) {
		m.images[cell], _ = g.number(s.image(g.cells[cell]))
		m.odd[cell] = cell
		half := m.halves[0]
		if m.images[cell] < cell {
			half = m.halves[1]
		} else if m.images[cell] == cell {
			m.odd[cell], m.fixed = int32(n+len(m.fixed)), append(m.fixed, cell)
		}
		half[cell>>6] |= 1 << (cell & 63)
	}
	return m
}

// flip XORs the lost cells into the even or the odd plane of a set.
func (m *mirror) flip(set, lost bitsets, parity int) {
	for w, cells := range m.halves[parity] {
		flipWord(set[w], lost[w], cells)
	}
	if parity == 0 {
		return
	}
	for _, cell := range m.fixed {
		spare := set[m.odd[cell]>>6]
		for i, word := range lost[cell>>6][:len(spare)] {
			spare[i] ^= word >> (cell & 63) & 1 << (m.odd[cell] & 63)
		}
	}
}

// code gathers a position's bits from it and its image.
func (m *mirror) code(sets []bitsets, e entry, player int32) (code uint32) {
	image := m.images[player]
	if image < player {
		player, image, e.index, e.image = image, player, e.image, e.index
	}
	for i, set := range sets {
		code |= (set.bit(e.index, player) | set.bit(e.image, m.odd[image])<<1) << (2 * i)
	}
	return code
}
