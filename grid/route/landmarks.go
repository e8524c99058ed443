package route

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/halt"
)

// landmarkCount is where more save about as much in a thousand routes as they take to prepare.
const landmarkCount = 8

// landmarks holds the distances from a few cells on the rim of the map to all
// others. No route is cheaper than the difference between its ends' distances from
// one landmark (Goldberg and Harrelson, 2005), and that bound knows about walls and mud.
//
// A step costs the weight that it ends on, so the way back has another cost. Here
// a step is priced for both ways at once, with half the difference of its weights
// taken off the way up and put on the way down. Over a route those halves cancel,
// but for its two ends.
type landmarks struct {
	m     *grid.Map
	count int
	shift int     // what the distances have been shifted by to fit
	rows  []int32 // count for each cell; all 0 outside the largest region
}

func newLandmarks(ctx context.Context, m *grid.Map, diagonals bool) (*landmarks, error) {
	const mostBytes = 256 << 20
	cells := m.Width() * m.Height()
	l := &landmarks{m: m, count: min(landmarkCount, mostBytes/4/cells)}
	l.rows = make([]int32, cells*l.count)
	next, found := newRegions(m).inLargest()
	if !found {
		return l, nil
	}
	d := newDiagonalField(NewField(m), diagonals)
	d.bothWays, d.leastGain = true, 1
	nearest := slices.Repeat([]int32{math.MaxInt32}, cells)
	for i := range l.count {
		if err := halt.Err(ctx); err != nil {
			return nil, err
		}
		d.spread([]grid.Cell{next})
		if i == 0 {
			// No two cells are further apart than twice this.
			furthest := int64(0)
			for _, cost := range d.costs {
				furthest = max(furthest, cost%noCost)
			}
			l.shift = max(bits.Len64(uint64(2*furthest))-31, 0)
		}
		next = l.keep(i, d, nearest)
	}
	return l, nil
}

// keep stores a landmark's distances, and returns the place for the next: the cell
// furthest from the nearest landmark so far.
func (l *landmarks) keep(landmark int, d *diagonalField, nearest []int32) (next grid.Cell) {
	furthest, width := int32(-1), l.m.Width()
	for y := range l.m.Height() {
		for x, cost := range d.costs[d.f.index(grid.Cell{Y: y}):][:width] {
			if cost == noCost {
				continue
			}
			cell, distance := y*width+x, int32(cost>>l.shift)
			l.rows[cell*l.count+landmark], nearest[cell] = distance, min(nearest[cell], distance)
			if nearest[cell] > furthest {
				next, furthest = grid.Cell{X: x, Y: y}, nearest[cell]
			}
		}
	}
	return next
}

func (l *landmarks) row(c grid.Cell) []int32 {
	return l.rows[(c.Y*l.m.Width()+c.X)*l.count:][:l.count]
}

// between returns the bound that two rows give, less what the shift may have added.
func (l *landmarks) between(a, b []int32) int64 {
	var above, below int32
	for i, distance := range b[:len(a)] {
		gap := a[i] - distance
		above, below = max(above, gap), min(below, gap)
	}
	return int64(max(above, -below)-1) << l.shift
}

func (l *landmarks) atLeast(from, to grid.Cell) int64 {
	return l.between(l.row(from), l.row(to)) + int64(l.m.Weight(to)-l.m.Weight(from))*straight>>1 - 1
}
