package walk

import (
	"cmp"
	"math"

	"github.com/petak/petak/grid"
)

// No is the price of ending a search on a cell where it may not end.
const No = -1

// Query describes a search for the cheapest cell to go to.
type Query struct {
	// Ahead is added to the price of the way to a cell. From one cell to the next
	// it must not fall by more than the step costs.
	Ahead func(grid.Cell) int
	// End is added too for ending on a cell, or is [No].
	End func(grid.Cell) int
	// Free, unless nil, says which cells the first step may end on.
	Free func(grid.Cell) bool
	// Limit, unless 0, is the most cells to look at.
	Limit int
	// Enough, unless 0, is how many it looks at for a cheaper end once it has one.
	Enough int
}

// Finder is A* on maps of one size, and the memory for it. Little of that memory
// is touched unless a search needs it.
type Finder struct {
	last    grid.Direction
	price   []uint32         // by cell: of the way there, plus one; 0 if not reached
	arrival []grid.Direction // by cell: the last step of that way
	reached []spot
	queue   []entry // a binary heap
}

// spot is a cell in a quarter of the room.
type spot struct{ x, y int16 }

func (s spot) cell() grid.Cell { return grid.Cell{X: int(s.x), Y: int(s.y)} }

// entry waits in the queue. Its rank is its total, and among equals the less that
// lies ahead the sooner.
type entry struct {
	rank  uint64
	price uint32
	at    spot
}

const aheadBits = 24

// NewFinder returns a finder for maps of this one's size.
func NewFinder(m *grid.Map, diagonal bool) *Finder {
	const longestFront = 1 << 17
	n := m.Width() * m.Height()
	return &Finder{
		last: Last(diagonal), price: make([]uint32, n), arrival: make([]grid.Direction, n),
		reached: make([]spot, 0, n), queue: make([]entry, 0, min(2*n+8, longestFront)),
	}
}

// Reached returns how many cells the latest search came to.
func (f *Finder) Reached() int { return len(f.reached) }

// Find returns the cheapest cell to end on, from a cell of the map.
func (f *Finder) Find(m *grid.Map, from grid.Cell, q Query) (end grid.Cell, found bool) {
	width := m.Width()
	for _, s := range f.reached {
		f.price[int(s.y)*width+int(s.x)] = 0
	}
	f.reached, f.queue = f.reached[:0], f.queue[:0]
	f.reach(from, width, grid.Stay, 1, q.Ahead(from))
	least := uint64(math.MaxUint64)
	limit := cmp.Or(q.Limit, math.MaxInt)
	for len(f.queue) > 0 && f.queue[0].rank>>aheadBits < least && len(f.reached) < limit {
		e := f.pop()
		c := e.at.cell()
		if e.price != f.price[c.Y*width+c.X] {
			continue // a cheaper way came later
		}
		if extra := q.End(c); extra != No && e.rank>>aheadBits+uint64(extra) < least {
			if !found && q.Enough > 0 {
				limit = min(limit, len(f.reached)+q.Enough)
			}
			end, found, least = c, true, e.rank>>aheadBits+uint64(extra)
		}
		for d := grid.Right; d <= f.last; d++ {
			to, open := m.Step(c, d)
			if !open || c == from && q.Free != nil && !q.Free(to) {
				continue
			}
			price, known := e.price+uint32(Price(m, to, d)), f.price[to.Y*width+to.X]
			if price > e.price && (known == 0 || price < known) { // past 32 bits there is no way
				f.reach(to, width, d, price, q.Ahead(to))
			}
		}
	}
	return end, found
}

func (f *Finder) reach(c grid.Cell, width int, d grid.Direction, price uint32, ahead int) {
	i, at := c.Y*width+c.X, spot{int16(c.X), int16(c.Y)}
	if f.price[i] == 0 {
		f.reached = append(f.reached, at)
	}
	f.price[i], f.arrival[i] = price, d
	f.push(entry{(uint64(price)+uint64(ahead))<<aheadBits | uint64(min(ahead, 1<<aheadBits-1)), price, at})
}

func (f *Finder) push(e entry) {
	f.queue = append(f.queue, e)
	i := len(f.queue) - 1
	for ; i > 0 && e.rank < f.queue[(i-1)/2].rank; i = (i - 1) / 2 {
		f.queue[i] = f.queue[(i-1)/2]
	}
	f.queue[i] = e
}

func (f *Finder) pop() entry {
	heap, n := f.queue, len(f.queue)-1
	top, last, i := heap[0], heap[n], 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		if child+1 < n && heap[child+1].rank < heap[child].rank {
			child++
		}
		if last.rank <= heap[child].rank {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], f.queue = last, heap[:n]
	return top
}

// nearest returns the cell, of those that the latest search came to, from which a
// unit is nearest to the goal in a straight line; of several, the cheapest.
func (f *Finder) nearest(m *grid.Map, goal Goal) (best grid.Cell) {
	least, cheapest := math.MaxInt, uint32(0)
	for _, s := range f.reached {
		c := s.cell()
		dx, dy := goal.gap(m, c)
		distance, price := dx*dx+dy*dy, f.price[c.Y*m.Width()+c.X]
		if distance < least || distance == least && price < cheapest {
			best, least, cheapest = c, distance, price
		}
	}
	return best
}

// before returns the cell from which the latest search came to another, and the step.
func (f *Finder) before(m *grid.Map, c grid.Cell) (grid.Cell, grid.Direction) {
	d := f.arrival[c.Y*m.Width()+c.X]
	return Onto(m, c.Add(d.Reverse())), d
}

// Onto brings a cell from beyond the edges of a wrapped map back onto it.
func Onto(m *grid.Map, c grid.Cell) grid.Cell {
	if !m.Wraps() || m.Contains(c) {
		return c
	}
	width, height := m.Width(), m.Height()
	return grid.Cell{X: (c.X%width + width) % width, Y: (c.Y%height + height) % height}
}
