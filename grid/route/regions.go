package route

import (
	"math"
	"math/bits"

	"github.com/petak/petak/grid"
)

// spareLabels is how many lone cells may open before the map is labelled afresh.
const spareLabels = 1024

// regions knows which cells are connected. A diagonal step needs the cells
// beside it open, so the regions are the same with 4 moves and with 8.
//
// Opening a cell joins regions, which a union-find forest does at once. Closing
// one may part a region, and finding out takes a search, so that is put off:
// meanwhile different labels still prove that there is no route.
type regions struct {
	m       *grid.Map
	version uint64
	exact   bool    // no cell has closed since the labels were made
	labels  []int32 // for each cell; 0 on a wall
	parents []int32 // for each label
}

func newRegions(m *grid.Map) regions {
	r := regions{m: m, labels: make([]int32, m.Width()*m.Height())}
	r.relabel()
	return r
}

// mayJoin is false only if there is no route from an open cell to another cell.
func (r *regions) mayJoin(from, to grid.Cell) bool {
	r.catchUp()
	return r.of(from) == r.of(to)
}

// join reports whether there is a route from an open cell to another cell.
func (r *regions) join(from, to grid.Cell) bool {
	if r.mayJoin(from, to) && !r.exact {
		r.relabel()
	}
	return r.of(from) == r.of(to)
}

// nearest returns the cell of from's region that is closest to the goal, and of
// several the one closest to from. It looks in growing squares around the goal.
func (r *regions) nearest(from, goal grid.Cell) grid.Cell {
	if !r.exact {
		r.relabel()
	}
	region, best, least := r.of(from), from, math.MaxInt
	try := func(dx, dy int) {
		c := onMap(r.m, grid.Cell{X: goal.X + dx, Y: goal.Y + dy})
		gap := dx*dx + dy*dy
		if gap <= least && r.m.Open(c) && r.of(c) == region && (gap < least || squared(c, from) < squared(best, from)) {
			best, least = c, gap
		}
	}
	width, height := r.m.Width(), r.m.Height()
	for radius := 0; radius*radius <= least; radius++ {
		// On a long thin map, most of a large square is off it.
		if radius < height {
			for dx := -min(radius, width); dx <= min(radius, width); dx++ {
				try(dx, -radius)
				try(dx, radius)
			}
		}
		if radius < width {
			for dy := -min(radius, height); dy <= min(radius, height); dy++ {
				try(-radius, dy)
				try(radius, dy)
			}
		}
	}
	return best
}

func squared(a, b grid.Cell) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

func (r *regions) label(c grid.Cell) *int32 { return &r.labels[c.Y*r.m.Width()+c.X] }

func (r *regions) of(c grid.Cell) int32 { return r.root(*r.label(c)) }

func (r *regions) root(label int32) int32 {
	for r.parents[label] != label {
		r.parents[label] = r.parents[r.parents[label]]
		label = r.parents[label]
	}
	return label
}

// unite joins two labels' regions, unless either is a wall's.
func (r *regions) unite(a, b int32) {
	if a != 0 && b != 0 {
		a, b = r.root(a), r.root(b)
		r.parents[max(a, b)] = min(a, b)
	}
}

func (r *regions) newLabel() int32 {
	label := int32(len(r.parents))
	r.parents = append(r.parents, label)
	return label
}

func (r *regions) catchUp() {
	edits, ok := r.m.EditsSince(r.version)
	if !ok || len(r.parents)+len(edits) > cap(r.parents) {
		r.relabel()
		return
	}
	for _, c := range edits {
		switch label := r.label(c); {
		case r.m.Open(c) && *label == 0:
			r.admit(c)
		case !r.m.Open(c) && *label != 0:
			*label, r.exact = 0, false
		}
	}
	r.version = r.m.Version()
}

// admit labels a cell that has opened, and joins the regions around it.
func (r *regions) admit(c grid.Cell) {
	label := r.label(c)
	for d := grid.Right; d <= grid.Down; d++ {
		if to, ok := r.m.Step(c, d); ok {
			r.unite(*label, *r.label(to))
			*label = max(*label, *r.label(to))
		}
	}
	if *label == 0 {
		*label = r.newLabel()
	}
}

// relabel gives each run of open cells in a row a label, and joins it to the
// runs that it touches in the row above.
func (r *regions) relabel() {
	width, height := r.m.Width(), r.m.Height()
	r.makeRoom()
	for y := range height {
		labels := r.labels[y*width : (y+1)*width]
		r.labelRuns(labels, r.m.Row(y))
		if y > 0 {
			r.uniteRows(y-1, y)
		}
		if r.m.Wraps() {
			r.unite(labels[0], labels[width-1])
		}
	}
	if r.m.Wraps() {
		r.uniteRows(height-1, 0)
	}
	r.version, r.exact = r.m.Version(), true
}

// makeRoom empties the forest, and leaves space in it for every run and the spares.
func (r *regions) makeRoom() {
	runs := 1
	for y := range r.m.Height() {
		for _, word := range r.m.Row(y) {
			runs += bits.OnesCount64(word &^ (word << 1))
		}
	}
	if cap(r.parents) < runs+spareLabels {
		r.parents = make([]int32, runs+runs/4+2*spareLabels)
	}
	r.parents = r.parents[:1]
}

func (r *regions) labelRuns(labels []int32, row []uint64) {
	clear(labels)
	for i, word := range row {
		for word != 0 {
			start := bits.TrailingZeros64(word)
			carried := word + 1<<start
			x, label := i*64+start, int32(0)
			if x > 0 {
				label = labels[x-1] // a run may go on from the word before
			}
			if label == 0 {
				label = r.newLabel()
			}
			for end := i*64 + bits.TrailingZeros64(carried); x < end; x++ {
				labels[x] = label
			}
			word &= carried
		}
	}
}

func (r *regions) uniteRows(upper, lower int) {
	below := r.m.Row(lower)
	for i, word := range r.m.Row(upper) {
		both := word & below[i]
		for starts := both &^ (both << 1); starts != 0; starts &= starts - 1 {
			x := i*64 + bits.TrailingZeros64(starts)
			r.unite(*r.label(grid.Cell{X: x, Y: upper}), *r.label(grid.Cell{X: x, Y: lower}))
		}
	}
}

// inLargest returns the last cell of the largest region, which is on its rim, or
// false if there is no floor.
func (r regions) inLargest() (cell grid.Cell, found bool) {
	sizes, largest := make([]int32, len(r.parents)), int32(0)
	for c := range r.m.Floor() {
		region := r.of(c)
		if sizes[region]++; sizes[region] > largest {
			cell, largest = c, sizes[region]
		}
	}
	return cell, largest > 0
}
