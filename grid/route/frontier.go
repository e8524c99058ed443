package route

import (
	"math"
	"math/bits"

	"github.com/petak/petak/grid"
)

// The prices of a step, in whole numbers so that equal routes compare equal.
// Their ratio is a convergent of √2 whose denominator exceeds grid.MaxCells, so
// it orders any two routes on an unweighted map exactly as √2 does.
const (
	straight = 38_613_965
	diagonal = 54_608_393
)

// prices holds the price of each direction.
var prices = [...]int64{0, straight, straight, straight, straight, diagonal, diagonal, diagonal, diagonal}

// bucketShift makes a bucket about a ninth of a step wide.
const bucketShift = 22

// node is one way of reaching a cell.
type node struct {
	cost    int64
	parent  int32
	next    int32 // in the same bucket, or -1
	x, y    int16
	arrival grid.Direction
}

func (n *node) cell() grid.Cell { return grid.Cell{X: int(n.x), Y: int(n.y)} }

// guide knows a cost below which there is no route between two cells.
type guide interface {
	atLeast(from, to grid.Cell) int64
}

// frontier is the open and closed lists of A*.
//
// Nodes are only ever appended. A cell's slot is believed only if it names a
// node of this search that stands on that cell, so nothing is cleared between
// searches (the sparse set of Briggs and Torczon).
//
// The open list is a ring of buckets by estimated total cost. Within a bucket
// the newest node goes first, which is not quite cheapest first. So a cell is
// opened again if a cheaper way to it turns up, and the search ends only when no
// bucket could improve on the goal's cost.
type frontier struct {
	width, height int
	saving        int64 // of a diagonal step over two straight ones; 0 without diagonals
	wrap          bool
	goal          grid.Cell
	best          int64 // the goal's cost so far
	guide         guide // if not nil, it improves on estimate

	nodes   []node
	slots   []int32
	current int32 // the node being expanded

	heads    []int32  // a bucket's newest node, if it is occupied
	occupied []uint64 // a bit for each bucket
	bucket   int64    // no open node is in an earlier one; not reduced to the ring
	open     int      // occupied buckets
}

func newFrontier(m *grid.Map, diagonals bool) frontier {
	// The ring spans the most that a step or a plain jump adds to an estimate: twice
	// its price. A node beyond it is expanded early, which does no harm.
	longest := int64(max(m.Width(), m.Height(), grid.MaxWeight)+1) * diagonal
	buckets := 1 << bits.Len64(uint64(2*longest>>bucketShift))
	f := frontier{
		width: m.Width(), height: m.Height(),
		slots: make([]int32, m.Width()*m.Height()),
		heads: make([]int32, buckets), occupied: make([]uint64, buckets/64),
	}
	if diagonals {
		f.saving = 2*straight - diagonal
	}
	return f
}

// begin starts a search whose only node is the start.
func (f *frontier) begin(from, to grid.Cell, wrap bool) {
	for word := int(f.bucket >> 6); f.open > 0; word++ { // buckets that the last search did not need
		bucketBits := &f.occupied[word&(len(f.occupied)-1)]
		f.open -= bits.OnesCount64(*bucketBits)
		*bucketBits = 0
	}
	f.goal, f.wrap, f.best = to, wrap, math.MaxInt64
	f.nodes, f.current = f.nodes[:0], -1
	f.bucket = f.estimate(from.X, from.Y) >> bucketShift
	if f.guide != nil {
		f.bucket = max(f.bucket, f.guide.atLeast(from, to)>>bucketShift)
	}
	f.offer(from.X, from.Y, 0, grid.Stay)
}

// estimate is the cost from a cell to the goal on a map without walls.
func (f *frontier) estimate(x, y int) int64 {
	dx, dy := abs(x-f.goal.X), abs(y-f.goal.Y)
	if f.wrap {
		dx, dy = min(dx, f.width-dx), min(dy, f.height-dy)
	}
	return int64(dx+dy)*straight - int64(dx+dy-abs(dx-dy))>>1*f.saving
}

func abs(n int) int {
	sign := n >> (bits.UintSize - 1)
	return n ^ sign - sign
}

// nodeAt returns the cheapest node so far on a cell.
func (f *frontier) nodeAt(c grid.Cell) (int32, bool) {
	i := f.slots[c.Y*f.width+c.X]
	return i, int(i) < len(f.nodes) && f.nodes[i].cell() == c
}

// offer opens a cell as a child of the current node, unless it has been reached
// as cheaply before.
func (f *frontier) offer(x, y int, cost int64, arrival grid.Direction) {
	slot := &f.slots[y*f.width+x]
	if i := uint(*slot); i < uint(len(f.nodes)) {
		if old := &f.nodes[i]; old.x == int16(x) && old.y == int16(y) {
			if old.cost <= cost {
				return
			}
			old.arrival = superseded
		}
	}
	*slot = int32(len(f.nodes))
	rest := f.estimate(x, y)
	if rest == 0 {
		f.best = cost
	} else if f.guide != nil {
		rest = max(rest, f.guide.atLeast(grid.Cell{X: x, Y: y}, f.goal))
	}
	bucket := (cost + rest) >> bucketShift
	if uint64(bucket-f.bucket) >= uint64(len(f.heads)) {
		bucket = min(max(bucket, f.bucket), f.bucket+int64(len(f.heads))-1)
	}
	b := int(bucket) & (len(f.heads) - 1)
	word := &f.occupied[b>>6]
	empty := int32(^*word >> (b & 63) & 1)
	f.nodes = append(f.nodes, node{cost, f.current, f.heads[b] | -empty, int16(x), int16(y), arrival})
	f.heads[b] = *slot
	*word |= 1 << (b & 63)
	f.open += int(empty)
}

// superseded is the arrival of a node whose cell has since been reached more cheaply.
const superseded = grid.DownRight + 1

// pop makes the next open node current, or reports that the search is over.
func (f *frontier) pop() bool {
	for f.open > 0 {
		b := int(f.bucket) & (len(f.heads) - 1)
		word := &f.occupied[b>>6]
		ahead := *word >> (b & 63)
		if ahead == 0 {
			f.bucket = f.bucket | 63 + 1
			continue
		}
		skip := bits.TrailingZeros64(ahead)
		f.bucket, b = f.bucket+int64(skip), b+skip
		if f.bucket<<bucketShift >= f.best {
			break
		}
		f.current = f.heads[b]
		n := &f.nodes[f.current]
		f.heads[b] = n.next
		emptied := uint32(n.next) >> 31
		*word &^= uint64(emptied) << (b & 63)
		f.open -= int(emptied)
		if n.arrival != superseded && (f.best == math.MaxInt64 || n.cost+f.estimate(int(n.x), int(n.y)) < f.best) {
			return true
		}
	}
	return false
}
