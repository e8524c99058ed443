package route

import (
	"math/bits"

	"github.com/petak/petak/grid"
)

// window is 64 cells in a line, the nearest in the lowest bit.
type window struct {
	walls uint64
	// turns marks the jump points: open cells where a wall alongside has just
	// ended, so that a cheapest route may turn there.
	turns uint64
}

// view is the map as seen by a unit that travels in one straight direction:
// turned and mirrored so that travel is always towards higher bits. A cell is at
// u along its line, and v across. A border of wall surrounds the map.
//
// A window starts every 32 cells, so one load shows at least 32 cells ahead.
// Windows of neighbouring lines are neighbours in memory, as a diagonal visits them.
type view struct {
	windows []window
	// halts has, for the first 32 cells of each window, those at which a diagonal
	// has anything to do: a scan from there finds a jump point, or the cell is
	// one, or it or the next is a wall.
	halts []uint32
	// borders marks, for each window, the cells where weights meet. They are jump
	// points too. It is nil until the map has weights.
	borders []uint64
	lines   int
	// u is origin + dx·x + dy·y for the direction's dx and dy.
	origin, dx, dy int
}

func (w *view) place(x, y int) (u, v int) {
	return w.origin + w.dx*x + w.dy*y, w.dy*w.dy*x + w.dx*w.dx*y + 1
}

func (w *view) index(u, v int) int { return u>>5*w.lines + v }

// lanes is the map as bit rows, once for each straight direction. An edit
// changes a few words around the cell, and one for every 32 cells in sight of it.
type lanes struct {
	m       *grid.Map
	version uint64
	views   [grid.Down + 1]view // by direction; Stay's is unused
}

func newLanes(m *grid.Map) *lanes {
	l := &lanes{m: m}
	for d := grid.Right; d <= grid.Down; d++ {
		w := &l.views[d]
		w.dx, w.dy = d.Delta()
		length, lines := m.Width(), m.Height()
		if w.dx == 0 {
			length, lines = lines, length
		}
		// The map starts and ends on a boundary of 32 in either direction, with 32
		// cells of border on both sides.
		length = (length + 31) &^ 31
		w.origin, w.lines = 32, lines+2
		if w.dx+w.dy < 0 {
			w.origin += length - 1
		}
		w.windows = make([]window, (length/32+2)*w.lines)
		w.halts = make([]uint32, len(w.windows))
	}
	l.readMap()
	return l
}

func (l *lanes) catchUp() {
	if l.m.Weighted() && !l.hasBorders() {
		l.readMap()
	}
	follow(l.m, &l.version, l.readMap, l.readEdit)
}

func (l *lanes) hasBorders() bool { return l.views[grid.Right].borders != nil }

func (l *lanes) readEdit(c grid.Cell) {
	l.refresh(c)
	for d := grid.Stay; d <= grid.DownRight && l.hasBorders(); d++ {
		if n := c.Add(d); l.m.Contains(n) && l.setBorder(n, isBorder(l.m, n)) {
			l.refresh(n)
		}
	}
}

// setBorder marks a cell as a border or as none, and reports whether that is news.
func (l *lanes) setBorder(c grid.Cell, border bool) bool {
	for d := grid.Right; d <= grid.Down; d++ {
		w := &l.views[d]
		u, v := w.place(c.X, c.Y)
		if w.borders[w.index(u, v)]>>(u&31)&1 == uint64(bit(border)) {
			return false
		}
		w.borders[w.index(u, v)] ^= 1 << (u & 31)
		w.borders[w.index(u-32, v)] ^= 1 << (u&31 + 32)
	}
	return true
}

func (l *lanes) readBorders() {
	for d := grid.Right; d <= grid.Down; d++ {
		w := &l.views[d]
		w.borders = append(w.borders[:0], make([]uint64, len(w.windows))...)
	}
	// Of two neighbours that differ, one at least is heavy.
	for c := range l.m.Floor() {
		if l.m.Weight(c) == 1 {
			continue
		}
		for d := grid.Right; d <= grid.DownRight; d++ {
			if n := c.Add(d); l.m.Weight(n) != l.m.Weight(c) && l.m.Open(n) {
				l.setBorder(c, true)
				l.setBorder(n, true)
			}
		}
	}
}

// refresh reads one cell from the map again, with the jump points around it.
func (l *lanes) refresh(c grid.Cell) {
	wall := uint64(bit(!l.m.Open(c)))
	for d := grid.Right; d <= grid.Down; d++ {
		w := &l.views[d]
		u, v := w.place(c.X, c.Y)
		own, before := &w.windows[w.index(u, v)], &w.windows[w.index(u-32, v)]
		own.walls = own.walls&^(1<<(u&31)) | wall<<(u&31)
		before.walls = before.walls&^(1<<(u&31+32)) | wall<<(u&31+32)
		for line := max(v-1, 1); line <= min(v+1, w.lines-2); line++ {
			w.findTurns(w.index(u-32, line))
			w.findTurns(w.index(u, line))
			w.updateHalts(w.index(u, line))
		}
	}
}

// markGoal makes scans stop at a cell, until it is refreshed.
func (l *lanes) markGoal(c grid.Cell) {
	for d := grid.Right; d <= grid.Down; d++ {
		w := &l.views[d]
		u, v := w.place(c.X, c.Y)
		w.windows[w.index(u, v)].turns |= 1 << (u & 31)
		w.windows[w.index(u-32, v)].turns |= 1 << (u&31 + 32)
		w.updateHalts(w.index(u, v))
	}
}

// findTurns works out a window's jump points from the lines on both sides. Its
// first cell is never one: a scan starts after the cell it stands on, and goes on
// in a window that overlaps the last.
func (w *view) findTurns(i int) {
	left, right := w.windows[i-1].walls, w.windows[i+1].walls
	turns := left<<1&^left | right<<1&^right
	if w.borders != nil {
		turns |= w.borders[i]
	}
	w.windows[i].turns = turns &^ w.windows[i].walls
}

// findHalts works out a window's halts, once the next on its line has its own,
// and reports whether they changed.
func (w *view) findHalts(i int) bool {
	walls, turns := w.windows[i].walls, w.windows[i].turns
	if (walls|turns)>>32 == 0 {
		turns |= uint64(w.halts[i+w.lines]&1) << 32 // what is seen from further on is seen from here
	}
	// Spread the jump points backwards through open cells, in doubling strides.
	for stride, open := 1, ^walls; stride < 64; stride *= 2 {
		turns |= turns >> stride & open
		open &= open >> stride
	}
	old := w.halts[i]
	w.halts[i] = uint32(turns | walls | walls>>1)
	return w.halts[i] != old
}

// updateHalts follows a change in a window and the one before it back along their
// line, as far as it can be seen.
func (w *view) updateHalts(i int) {
	w.findHalts(i)
	for i >= w.lines && w.findHalts(i-w.lines) {
		i -= w.lines
	}
}

// readMap fills the views from the map's rows, in blocks of 32×32 cells.
func (l *lanes) readMap() {
	for d := grid.Right; d <= grid.Down; d++ {
		for i := range l.views[d].windows {
			l.views[d].windows[i] = window{walls: ^uint64(0)}
		}
	}
	for top := 0; top < l.m.Height(); top += 32 {
		for left := 0; left < l.m.Width(); left += 32 {
			l.readBlock(left, top)
		}
	}
	if l.m.Weighted() || l.hasBorders() {
		l.readBorders()
	}
	for d := grid.Right; d <= grid.Down; d++ {
		w := &l.views[d]
		for i := len(w.windows) - 2; i > 0; i-- {
			w.findTurns(i)
			w.findHalts(i)
		}
	}
	l.version = l.m.Version()
}

func (l *lanes) readBlock(left, top int) {
	var block [32]uint32
	for i := range min(32, l.m.Height()-top) {
		block[i] = uint32(l.m.Row(top + i)[left>>6] >> (left & 32))
		l.views[grid.Right].openRun(left, top+i, block[i])
		l.views[grid.Left].openRun(left+31, top+i, bits.Reverse32(block[i]))
	}
	transpose(&block)
	for i := range min(32, l.m.Width()-left) {
		l.views[grid.Down].openRun(left+i, top, block[i])
		l.views[grid.Up].openRun(left+i, top+31, bits.Reverse32(block[i]))
	}
}

// openRun opens those of the 32 cells from x, y onwards whose bits are set.
func (w *view) openRun(x, y int, open uint32) {
	i := w.index(w.place(x, y))
	w.windows[i].walls &^= uint64(open)
	w.windows[i-w.lines].walls &^= uint64(open) << 32
}

// transpose swaps a block's rows and columns, by exchanging ever smaller quarters.
func transpose(block *[32]uint32) {
	for size, mask := 16, uint32(0xFFFF); size > 0; size, mask = size/2, mask^mask<<(size/2) {
		for i := 0; i < 32; i = (i + size + 1) &^ size {
			swap := (block[i]>>size ^ block[i+size]) & mask
			block[i] ^= swap << size
			block[i+size] ^= swap
		}
	}
}
