package sight

import (
	"math/bits"

	"github.com/petak/petak/grid"
)

// Scan calls visit for each stretch of a row that the eye sees: the cells from
// left to right, both included, of row y. No cell comes twice, and the order is
// not fixed. A [View] keeps the same cells to be asked about.
//
// This is shadowcasting by rows. A beam is the rays between two exact slopes, and
// each stretch of floor that it meets lets a narrower beam through to the next row.
// The stretches are read from the map's bits, so open ground costs no more than
// one cell does.
func (e Eye) Scan(m *grid.Map, visit func(y, left, right int)) {
	if m == nil || e.Radius < 0 || !m.Open(e.At) {
		return
	}
	radius := min(e.Radius, Unlimited)
	c := caster{m: m, x: e.At.X, y: e.At.Y, radius2: radius * radius, cone: e.cone()}
	row := m.Row(c.y)
	left := stretchStart(row, c.x, max(c.x-radius, 0)) - c.x
	right := stretchEnd(row, c.x, min(c.x+radius, m.Width()-1)) - c.x
	c.show(0, left, right, visit)
	for _, c.down = range [...]int{-1, 1} {
		if c.cone.reaches(c.down) {
			c.cast(1, radius, slope{int32(2*left - 1), 1}, slope{int32(2*right + 1), 1}, visit)
		}
	}
}

// reaches reports whether the cone holds anything on one side of the eye's row.
func (c *cone) reaches(down int) bool {
	return !c.narrow || c.holds(0, down) || c.holds(Unlimited, down) || c.holds(-Unlimited, down) ||
		c.holds(1, down) || c.holds(-1, down)
}

// slope is the ray from the eye's centre through a corner of a cell, which lies x
// half cells to the right and y half cells on. y is positive.
type slope struct{ x, y int32 }

func (s slope) less(t slope) bool { return s.x*t.y < t.x*s.y }

type caster struct {
	m       *grid.Map
	x, y    int // the eye
	down    int // 1 while casting below the eye, and -1 above
	radius2 int
	cone    cone
}

// cast follows the rays strictly between two slopes, from a depth in rows onwards.
// reach is at least how far to the side the radius reaches at that depth.
func (c *caster) cast(depth, reach int, low, high slope, visit func(y, left, right int)) {
	for ; depth*depth <= c.radius2; depth++ {
		row := c.m.Row(c.y + depth*c.down)
		if row == nil {
			return
		}
		for reach*reach+depth*depth > c.radius2 {
			reach--
		}
		// What lies past the reach may count as wall: no line to a cell within the
		// radius touches it.
		first, last := max(c.x-reach, 0), min(c.x+reach, c.m.Width()-1)
		near, far := int32(2*depth-1), int32(2*depth+1) // the row's two edges
		x := max(first, c.x+int(floorDiv(low.x*near+low.y, 2*low.y)))
		end := min(last, c.x-int(floorDiv(high.y-high.x*near, 2*high.y)))

		var nextLow, nextHigh slope // the latest beam to get through, which this loop follows itself
		for x = nextFloor(row, x, end); x <= end; x = nextFloor(row, x+2, end) {
			left := stretchStart(row, x, first) - c.x
			x = stretchEnd(row, x, last)
			right := x - c.x
			leftEdge, rightEdge := int32(2*left-1), int32(2*right+1)
			from, to := larger(low, slope{leftEdge, near}), smaller(high, slope{rightEdge, near})
			left = max(left, int(floorDiv(from.x*int32(depth), from.y))+1)
			right = min(right, -int(floorDiv(-to.x*int32(depth), to.y))-1)
			if left <= right {
				c.show(depth*c.down, left, right, visit)
			}
			from, to = larger(from, slope{leftEdge, far}), smaller(to, slope{rightEdge, far})
			if !from.less(to) {
				continue
			}
			if nextLow.y != 0 {
				c.cast(depth+1, reach, nextLow, nextHigh, visit)
			}
			nextLow, nextHigh = from, to
		}
		if nextLow.y == 0 {
			return
		}
		low, high = nextLow, nextHigh
	}
}

func larger(s, t slope) slope {
	if s.less(t) {
		return t
	}
	return s
}

func smaller(s, t slope) slope {
	if t.less(s) {
		return t
	}
	return s
}

// show passes on what the cone holds of a stretch, given in offsets from the eye.
func (c *caster) show(dy, left, right int, visit func(y, left, right int)) {
	sides := &c.cone.sides
	if c.cone.narrow {
		left, right = sides[0].clip(left, right, dy)
		left, right = sides[1].clip(left, right, dy)
	} else if c.cone.cut {
		// The blind spot is where neither side holds, and may part the stretch in two.
		from, to := sides[0].outside(left, right, dy)
		from, to = sides[1].outside(from, to, dy)
		if from <= to {
			if left < from {
				visit(c.y+dy, c.x+left, c.x+from-1)
			}
			left = to + 1
		}
	}
	if left <= right {
		visit(c.y+dy, c.x+left, c.x+right)
	}
}

// outside returns what clip leaves out.
func (h halfPlane) outside(left, right, dy int) (int, int) {
	from, to := h.clip(left, right, dy)
	switch {
	case from > to:
		return left, right
	case from > left:
		return left, from - 1
	}
	return to + 1, right
}

// nextFloor returns the first open cell of a row from x on, or something past end.
func nextFloor(row []uint64, x, end int) int {
	for ; x <= end; x = x | 63 + 1 {
		if word := row[x>>6] >> (x & 63); word != 0 {
			return x + bits.TrailingZeros64(word)
		}
	}
	return x
}

// stretchEnd returns the last cell, up to last, of the floor that holds x.
func stretchEnd(row []uint64, x, last int) int {
	for ; x <= last; x = x | 63 + 1 {
		if walls := ^row[x>>6] >> (x & 63); walls != 0 {
			return min(last, x+bits.TrailingZeros64(walls)-1)
		}
	}
	return last
}

// stretchStart returns the first cell, from first on, of the floor that holds x.
func stretchStart(row []uint64, x, first int) int {
	for ; x >= first; x = x&^63 - 1 {
		if walls := ^row[x>>6] << (63 - x&63); walls != 0 {
			return max(first, x-bits.LeadingZeros64(walls)+1)
		}
	}
	return first
}
