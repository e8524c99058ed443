package route

import (
	"slices"

	"github.com/petak/petak/grid"
)

// Marks in a field's arrays. They lie above any cost (grid.MaxCells steps of
// grid.MaxWeight), and further than a weight from each other, so that taking a
// weight off a mark never gives a cost or another mark.
const (
	unreached = 0xFFFF_0000
	seam      = 0xFFFF_4000 // the border of a wrapped map
	blocked   = 0xFFFF_8000
)

// Field knows, for every cell, the cost of the cheapest route to the nearest of
// some targets, and its first step. Routes respect weights and wrapped edges.
// After [Field.Fill], any number of goroutines may call the other methods.
type Field struct {
	m       *grid.Map
	version uint64
	targets []grid.Cell
	filled  bool

	// These are nil unless the options ask for them.
	body      *Footprint
	diagonals *diagonalField
	standIns  *standIns

	// The arrays have a border one cell wide around the map.
	stride   int
	blank    []uint32 // unreached, seam or blocked
	weight   []uint8
	floor    []uint8  // 1 on an open cell
	fresh    []uint8  // 1 on an open cell that the search has not met; small, to stay in the cache
	via      []uint32 // the cost of stepping onto the cell and going on to a target
	queue    []int32
	weighted bool
}

// NewField returns a field without targets, for units of one cell that go right,
// left, up and down. It takes 15 bytes for each cell, and a nil map has none.
func NewField(m *grid.Map) *Field {
	if m == nil {
		m = new(grid.Map)
	}
	stride := m.Width() + 2
	size := stride * (m.Height() + 2)
	f := &Field{
		m: m, stride: stride, targets: make([]grid.Cell, 0, 4),
		floor: make([]uint8, size), fresh: make([]uint8, size),
		blank: make([]uint32, size), weight: make([]uint8, size), via: make([]uint32, size), queue: make([]int32, size),
	}
	f.readMap()
	f.Fill()
	return f
}

// NewFieldFor is [NewField] for any unit: it heeds the options Diagonal, Size and
// Nearest. With Nearest, a unit that can reach no target is led to the cell
// closest to one in a straight line, though [Field.Cost] still reports no route.
func NewFieldFor(m *grid.Map, options Options) (*Field, error) {
	body, err := NewFootprint(m, options.Size)
	if err != nil {
		return nil, err
	}
	f := NewField(body.Map())
	f.body, f.filled = body, false
	if options.Diagonal {
		f.diagonals = newDiagonalField(f, true)
	}
	if options.Nearest {
		f.standIns = &standIns{regions: newRegions(f.m)}
	}
	f.Fill()
	return f, nil
}

// Fill measures the map from the targets, leaving out those that are not on its
// floor. It takes time in proportion to the map, or none if neither the targets
// nor the map have changed. The field then describes the map as it was at this
// call.
func (f *Field) Fill(targets ...grid.Cell) {
	if f.body != nil {
		f.body.Map()
	}
	if f.filled && f.version == f.m.Version() && slices.Equal(f.targets, targets) {
		return
	}
	f.catchUp()
	f.targets, f.filled = append(f.targets[:0], targets...), true
	f.weighted = f.m.Weighted()
	seeds := f.targets
	if f.standIns != nil {
		seeds = f.standIns.addTo(seeds)
	}
	if f.diagonals != nil {
		f.diagonals.spread(seeds)
		return
	}
	copy(f.via, f.blank)
	if f.weighted || f.m.Wraps() {
		f.spreadByWeight(seeds)
	} else {
		f.spreadEvenly(seeds)
	}
	if f.m.Wraps() {
		f.mirrorBorder()
	}
}

// Cost is [Field.Distance] to the nearest whole number, which is exact without
// diagonals. On a plain map that is the number of steps.
func (f *Field) Cost(c grid.Cell) (int, bool) {
	if f.diagonals != nil {
		distance, ok := f.Distance(c)
		return int(distance + 0.5), ok
	}
	if !f.leadsToTarget(c) {
		return 0, false
	}
	i := f.index(c)
	if f.via[i] >= unreached {
		return 0, false
	}
	return int(f.via[i] - uint32(f.weight[i])), true
}

// Distance returns the cost of the cheapest route from the cell to a target, or
// false if there is none.
func (f *Field) Distance(c grid.Cell) (float64, bool) {
	if f.diagonals == nil {
		cost, ok := f.Cost(c)
		return float64(cost), ok
	}
	if !f.leadsToTarget(c) || f.diagonals.costs[f.index(c)] == noCost {
		return 0, false
	}
	return float64(f.diagonals.costs[f.index(c)]) / straight, true
}

// leadsToTarget is false off the map, and where the field leads to a stand-in.
func (f *Field) leadsToTarget(c grid.Cell) bool {
	return f.m.Contains(c) && (f.standIns == nil || f.standIns.reachesTarget(c))
}

// Next returns the cell one step along a cheapest route, preferring right, left,
// up and down in that order, and then diagonals. It returns c itself at a target,
// and where there is no route. From inside a wall, such as a door that has just
// shut, it steps out.
func (f *Field) Next(c grid.Cell) grid.Cell {
	one := [1]grid.Cell{c}
	f.Advance(one[:])
	return one[0]
}

// Advance replaces each cell of a crowd with its [Field.Next].
func (f *Field) Advance(crowd []grid.Cell) {
	if f.diagonals != nil {
		f.diagonals.advance(crowd)
		return
	}
	via, stride := f.via, f.stride
	width, height := f.m.Width(), f.m.Height()
	for n, c := range crowd {
		if uint(c.X) >= uint(width) || uint(c.Y) >= uint(height) {
			continue
		}
		i := (c.Y+1)*stride + c.X + 1
		if via[i] == blocked {
			crowd[n] = f.wayOut(c)
			continue
		}
		right, left, up, down := via[i+1], via[i-1], via[i-stride], via[i+stride]
		want := via[i] - 1
		if f.weighted {
			want = via[i] - uint32(f.weight[i])
		}
		// A table in place of branches: a crowd's directions cannot be predicted.
		step := firstStep[bit(right == want)|bit(left == want)<<1|bit(up == want)<<2|bit(down == want)<<3]
		c = grid.Cell{X: c.X + int(step.x), Y: c.Y + int(step.y)}
		if uint(c.X) >= uint(width) || uint(c.Y) >= uint(height) {
			c = grid.Cell{X: (c.X + width) % width, Y: (c.Y + height) % height}
		}
		crowd[n] = c
	}
}

// wayOut returns the best cell beside a wall: one that leads to a target rather
// than to a stand-in, and then the cheapest.
func (f *Field) wayOut(c grid.Cell) grid.Cell {
	best, least := c, int64(noCost)
	for d := grid.Right; d <= grid.Down; d++ {
		to := onMap(f.m, c.Add(d))
		cost := int64(f.via[f.index(to)])
		if f.diagonals != nil {
			cost = f.diagonals.costs[f.index(to)]
		} else if cost >= unreached {
			cost = noCost
		}
		if cost != noCost && !f.leadsToTarget(to) {
			cost += noCost / 2
		}
		if cost < least {
			best, least = to, cost
		}
	}
	return best
}

// firstStep holds the step for the lowest bit set among right, left, up and down.
var firstStep = [16]struct{ x, y int8 }{
	{0, 0}, {1, 0}, {-1, 0}, {1, 0}, {0, -1}, {1, 0}, {-1, 0}, {1, 0},
	{0, 1}, {1, 0}, {-1, 0}, {1, 0}, {0, -1}, {1, 0}, {-1, 0}, {1, 0},
}

// bit compiles to a flag read, without a branch.
func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func (f *Field) index(c grid.Cell) int { return (c.Y+1)*f.stride + c.X + 1 }

func (f *Field) catchUp() { follow(f.m, &f.version, f.readMap, f.readCell) }

func (f *Field) readMap() {
	border := uint32(blocked)
	if f.m.Wraps() {
		border = seam
	}
	for i := range f.blank {
		f.blank[i] = border
	}
	for y := range f.m.Height() {
		for x := range f.m.Width() {
			f.readCell(grid.Cell{X: x, Y: y})
		}
	}
	f.version = f.m.Version()
}

func (f *Field) readCell(c grid.Cell) {
	i := f.index(c)
	f.blank[i], f.floor[i], f.weight[i] = blocked, 0, uint8(f.m.Weight(c))
	if f.m.Open(c) {
		f.blank[i], f.floor[i] = unreached, 1
	}
}
