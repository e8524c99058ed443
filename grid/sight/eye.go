package sight

import (
	"math"

	"github.com/petak/petak/grid"
)

// Unlimited is a radius that reaches across any map.
const Unlimited = 2 * grid.MaxSide

// Eye is a place to look from. It sees the floor cells that lie within its radius
// and its cone and have a clear line to it, its own among them. An eye inside a
// wall, off the map or of a negative radius sees nothing.
type Eye struct {
	At grid.Cell
	// Radius is how far it sees, in a straight line between centres.
	Radius int
	// Cone is the angle that it sees, in degrees, edges included: with 90, the
	// cells at least as far ahead as they are to the side. 0 means 360.
	Cone int
	// Facing is the middle of the cone. An eye that faces Stay sees all round.
	Facing grid.Direction
}

// Sees reports whether the eye sees a cell.
func (e Eye) Sees(m *grid.Map, c grid.Cell) bool {
	if m == nil || e.Radius < 0 || !m.Contains(e.At) || !m.Contains(c) {
		return false
	}
	dx, dy, radius := c.X-e.At.X, c.Y-e.At.Y, min(e.Radius, Unlimited)
	if dx*dx+dy*dy > radius*radius {
		return false
	}
	cone := e.cone()
	return cone.holds(dx, dy) && Clear(m, e.At, c)
}

// cone is two half planes through the eye: their overlap, or for an angle above
// 180 degrees their union.
type cone struct {
	sides       [2]halfPlane
	narrow, cut bool // at most 180 degrees; less than 360
}

// halfPlane holds the offsets with x·dx + y·dy ≥ 0.
type halfPlane struct{ x, y int64 }

// halfAngles holds the sine and cosine of half of each angle. They are rounded to
// whole numbers, so that every platform draws a cone's edge alike, and the edges
// of 90, 180 and 270 degrees are exact.
var halfAngles = func() (table [360]struct{ sin, cos int32 }) {
	const scale = 1 << 20
	for degrees := range table {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 360)
		table[degrees].sin, table[degrees].cos = int32(math.Round(sin*scale)), int32(math.Round(cos*scale))
	}
	return table
}()

func (e Eye) cone() cone {
	fx, fy := e.Facing.Delta()
	if e.Cone <= 0 || e.Cone >= 360 || fx == 0 && fy == 0 {
		return cone{}
	}
	x, y := int64(fx), int64(fy)
	sin, cos := int64(halfAngles[e.Cone].sin), int64(halfAngles[e.Cone].cos)
	return cone{
		sides:  [2]halfPlane{{x*sin - y*cos, y*sin + x*cos}, {x*sin + y*cos, y*sin - x*cos}},
		narrow: e.Cone <= 180, cut: true,
	}
}

func (c *cone) holds(dx, dy int) bool {
	first, second := c.sides[0].holds(dx, dy), c.sides[1].holds(dx, dy)
	if c.narrow {
		return first && second
	}
	return first || second
}

func (h halfPlane) holds(dx, dy int) bool { return h.x*int64(dx)+h.y*int64(dy) >= 0 }

// clip returns the part of the offsets from left to right on row dy that the half
// plane holds. If there is none, left ends up above right.
func (h halfPlane) clip(left, right, dy int) (int, int) {
	holdsLeft, holdsRight := h.holds(left, dy), h.holds(right, dy)
	switch {
	case holdsLeft && holdsRight || left > right:
		return left, right
	case holdsLeft:
		return left, int(floorDiv(h.y*int64(dy), -h.x))
	case holdsRight:
		return -int(floorDiv(h.y*int64(dy), h.x)), right
	}
	return right + 1, right
}

// floorDiv rounds down, for a positive divisor.
func floorDiv[T int32 | int64](n, d T) T {
	q := n / d
	if q*d > n {
		q--
	}
	return q
}
