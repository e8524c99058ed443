package route

import (
	"math"
	"math/bits"

	"github.com/petak/petak/grid"
)

const (
	noCost = math.MaxInt64
	// A list holds costs that differ by less than a step, so no cell in it can
	// improve on another, and the ring of lists spans the dearest step.
	listShift = 25
	ringLists = 512
)

// diagonalField is the part of a Field that serves eight directions. It is Dial's
// algorithm with doubly linked lists, since a cell's first cost may not be its last.
type diagonalField struct {
	f       *Field
	offsets [grid.DownRight + 1]int
	costs   []int64
	steps   []grid.Direction
	links   []link // one for each cell, and then the head of each list
	waiting int

	allowed [256]uint16 // a bit for each step, by the bits of the open neighbours
	// Landmarks price a step both ways, and have no use for equal ways.
	bothWays  bool
	leastGain int64
}

type link struct{ next, previous int32 }

func newDiagonalField(f *Field, diagonals bool) *diagonalField {
	size := len(f.floor)
	d := &diagonalField{f: f, costs: make([]int64, size), steps: make([]grid.Direction, size), links: make([]link, size+ringLists)}
	for step := range d.offsets {
		dx, dy := grid.Direction(step).Delta()
		d.offsets[step] = dy*f.stride + dx
	}
	for open := range d.allowed {
		d.allowed[open] = uint16(open<<1) & (1<<grid.UpRight - 1)
		for step := grid.UpRight; step <= grid.DownRight && diagonals; step++ {
			needs := 1<<step | 1<<halves[step][0] | 1<<halves[step][1]
			d.allowed[open] |= uint16(bit(open<<1&needs == needs)) << step
		}
	}
	for head := size; head < len(d.links); head++ {
		d.links[head] = link{int32(head), int32(head)}
	}
	return d
}

func (d *diagonalField) spread(seeds []grid.Cell) {
	clear(d.steps)
	for i := range d.costs {
		d.costs[i] = noCost
	}
	for _, c := range seeds {
		if d.f.m.Open(c) {
			d.lower(d.f.index(c), 0, grid.Stay)
		}
	}
	for list := 0; d.waiting > 0; list++ {
		head := int32(len(d.costs) + list%ringLists)
		for i := d.links[head].next; i != head; i = d.links[i].next {
			d.waiting--
			d.expand(int(i))
		}
		d.links[head] = link{head, head}
	}
}

// expand offers each neighbour of a cell the step onto it. Which of them gain by it
// cannot be predicted, so they are gathered as bits, without a branch.
func (d *diagonalField) expand(i int) {
	around, floor, weights, costs := d.offsets, d.f.floor, d.f.weight, d.costs
	if d.f.m.Wraps() {
		for step := grid.Right; step <= grid.DownRight; step++ {
			around[step] = d.neighbour(i, step) - i
		}
	}
	weight, open, gains := int64(weights[i]), 0, 0
	var offers [grid.DownRight + 1]int64
	for step := 1; step < len(offers); step++ {
		n := i + around[step]
		offers[step] = costs[i] + prices[step]*weight
		if other := int64(weights[n]); other != weight && d.bothWays {
			offers[step] = costs[i] + prices[step]*min(weight, other) + max(weight-other, other-weight)*straight/2
		}
		open |= int(floor[n]) << step
		gains |= bit(offers[step]+d.leastGain <= costs[n]) << step
	}
	for gains &= int(d.allowed[uint8(open>>1)]); gains != 0; gains &= gains - 1 {
		step := grid.Direction(bits.TrailingZeros(uint(gains)))
		// On a narrow wrapped map, two steps may lead to one cell.
		if n := i + around[step]; offers[step] <= costs[n] {
			d.lower(n, offers[step], step.Reverse())
		}
	}
}

func (d *diagonalField) neighbour(i int, step grid.Direction) int {
	n := i + d.offsets[step]
	if d.f.blank[n] == seam {
		return d.acrossSeam(n)
	}
	return n
}

func (d *diagonalField) acrossSeam(i int) int {
	width, height, stride := d.f.m.Width(), d.f.m.Height(), d.f.stride
	return d.f.index(grid.Cell{X: (i%stride - 1 + width) % width, Y: (i/stride - 1 + height) % height})
}

// lower gives a cell a cost that is no higher than it had, and its first step.
func (d *diagonalField) lower(i int, cost int64, step grid.Direction) {
	switch old, own := d.costs[i], d.links[i]; old {
	case cost:
		d.steps[i] = min(d.steps[i], step)
		return
	case noCost:
		d.waiting++
	default:
		d.links[own.previous].next, d.links[own.next].previous = own.next, own.previous
	}
	d.costs[i], d.steps[i] = cost, step
	head := int32(len(d.costs)) + int32(cost>>listShift%ringLists)
	first := d.links[head].next
	d.links[i] = link{first, head}
	d.links[first].previous, d.links[head].next = int32(i), int32(i)
}

func (d *diagonalField) advance(crowd []grid.Cell) {
	for n, c := range crowd {
		switch {
		case !d.f.m.Contains(c):
		case d.f.floor[d.f.index(c)] == 0:
			crowd[n] = d.f.wayOut(c)
		default:
			crowd[n] = onMap(d.f.m, c.Add(d.steps[d.f.index(c)]))
		}
	}
}
