package guard

import (
	"math/bits"

	"github.com/petak/petak/grid"
)

// plane is a set of cells, laid out as the rows of a map are.
type plane struct {
	stride int
	words  []uint64
}

func newPlane(m *grid.Map) plane {
	stride := (m.Width() + 63) / 64
	return plane{stride, make([]uint64, stride*m.Height())}
}

func (p plane) row(y int) []uint64 { return p.words[y*p.stride:][:p.stride] }

func (p plane) has(c grid.Cell) bool { return p.words[c.Y*p.stride+c.X>>6]>>(c.X&63)&1 != 0 }

func (p plane) add(c grid.Cell) { p.words[c.Y*p.stride+c.X>>6] |= 1 << (c.X & 63) }

// stretchMask returns the bits that word i of a row has of the cells from left to right.
func stretchMask(i, left, right int) uint64 {
	return ^uint64(0) << max(left-64*i, 0) & (^uint64(0) >> max(64*i+63-right, 0))
}

// remove takes a stretch of a row out, as sight.Eye.Scan gives them.
func (p plane) remove(y, left, right int) {
	for i := left >> 6; i <= right>>6; i++ {
		p.words[y*p.stride+i] &^= stretchMask(i, left, right)
	}
}

// setFloor makes the set all the floor of a map.
func (p plane) setFloor(m *grid.Map) {
	for y := range m.Height() {
		copy(p.row(y), m.Row(y))
	}
}

func (p plane) intersect(q plane) {
	for i, word := range q.words {
		p.words[i] &= word
	}
}

func (p plane) empty() bool {
	for _, word := range p.words {
		if word != 0 {
			return false
		}
	}
	return true
}

// spread makes the set the floor that is at most a straight step from another set.
func (p plane) spread(from plane, m *grid.Map) {
	height, lastBit := m.Height(), (m.Width()-1)&63
	for y := range height {
		row, out, open := from.row(y), p.row(y), m.Row(y)
		above, below := from.row(max(y-1, 0)), from.row(min(y+1, height-1))
		last := len(row) - 1
		var fromLeft, aroundRight uint64
		if m.Wraps() {
			above, below = from.row((y+height-1)%height), from.row((y+1)%height)
			fromLeft, aroundRight = row[last]>>lastBit&1, row[0]&1<<lastBit
		}
		for i, word := range row {
			fromRight := aroundRight
			if i < last {
				fromRight = row[i+1] << 63
			}
			out[i] = (word | word<<1 | word>>1 | fromLeft | fromRight | above[i] | below[i]) & open[i]
			fromLeft = word >> 63
		}
	}
}

// cell returns the first of some cells in word i.
func (p plane) cell(i int, word uint64) grid.Cell {
	return grid.Cell{X: i%p.stride*64 + bits.TrailingZeros64(word), Y: i / p.stride}
}

// cells lists the set in reading order.
func (p plane) cells() (cells []grid.Cell) {
	for i, word := range p.words {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, p.cell(i, word))
		}
	}
	return cells
}
