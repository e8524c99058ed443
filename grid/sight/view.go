package sight

import (
	"iter"
	"math/bits"

	"github.com/petak/petak/grid"
)

// View is a field of view: the cells that some eyes saw when they last looked.
// Keep one and reuse it. It serves one goroutine at a time.
type View struct {
	m      *grid.Map
	stride int
	seen   []uint64 // laid out as the map's rows are
	// The rectangle outside which nothing is set, in rows and in words of a row.
	top, bottom, left, right int
}

// NewView returns an empty view. It takes a bit for each cell of the map, and a
// nil map has none.
func NewView(m *grid.Map) *View {
	if m == nil {
		m = new(grid.Map)
	}
	stride := (m.Width() + 63) / 64
	return &View{m: m, stride: stride, seen: make([]uint64, stride*m.Height()), top: m.Height(), bottom: -1, left: stride}
}

// Look replaces the view with all that any of the eyes sees.
func (v *View) Look(eyes ...Eye) {
	for x := v.left; x <= v.right; x++ {
		for y := v.top; y <= v.bottom; y++ {
			v.seen[y*v.stride+x] = 0
		}
	}
	v.top, v.bottom, v.left, v.right = v.m.Height(), -1, v.stride, 0
	for _, eye := range eyes {
		eye.Scan(v.m, v.add)
	}
}

func (v *View) add(y, left, right int) {
	first, last := left>>6, right>>6
	v.top, v.bottom, v.left, v.right = min(v.top, y), max(v.bottom, y), min(v.left, first), max(v.right, last)
	row, mask := v.seen[y*v.stride:], ^uint64(0)<<(left&63)
	for ; first < last; first++ {
		row[first] |= mask
		mask = ^uint64(0)
	}
	row[last] |= mask & (^uint64(0) >> (63 - right&63))
}

// Sees reports whether a cell is in the view.
func (v *View) Sees(c grid.Cell) bool {
	return v.m.Contains(c) && v.seen[c.Y*v.stride+c.X>>6]>>(c.X&63)&1 != 0
}

// Cells yields the cells of the view in reading order.
func (v *View) Cells() iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for y := v.top; y <= v.bottom; y++ {
			for x := v.left; x <= v.right; x++ {
				for word := v.seen[y*v.stride+x]; word != 0; word &= word - 1 {
					if !yield(grid.Cell{X: x*64 + bits.TrailingZeros64(word), Y: y}) {
						return
					}
				}
			}
		}
	}
}
