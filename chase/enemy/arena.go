package enemy

import (
	"encoding/binary"
	"math/bits"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

const (
	// arenaCells is the most cells that the search looks at: more than an
	// arcade maze has.
	arenaCells = 512
	// farthest is the longest distance that an arena tells apart. It leaves the
	// top bit of a byte free for comparing eight distances at once.
	farthest = 127

	eachByte = 0x0101010101010101
	topBits  = 0x8080808080808080
)

// node numbers a cell of the arena. The player's is 0.
type node = uint16

// region has a bit for each node, in an order of its own.
type region [arenaCells / 64]uint64

// distances holds a byte for each node.
type distances [arenaCells / 8]uint64

// arena is the floor nearest to the player, as a small graph. It is built anew
// at every tick, so edits to the map cost it nothing.
type arena struct {
	m      *grid.Map
	nodeOf []node // by cell: its node plus one, or 0
	cells  []grid.Cell
	links  [arenaCells]links
	weight [arenaCells]uint8
	hash   [arenaCells]uint64 // of the cell
	rim    int                // the first node with a neighbour outside the arena, or len(cells)
	words  int                // of a region that are in use

	rows     []distances // from each node, worked out when first asked for
	measured [arenaCells]bool
}

// links lists where one can be a turn later, the node itself last.
type links struct {
	to [5]node
	n  uint8
}

func newArena(m *grid.Map) arena {
	size := min(arenaCells, m.Width()*m.Height())
	return arena{m: m, nodeOf: make([]node, m.Width()*m.Height()), cells: make([]grid.Cell, 0, size), rows: make([]distances, size)}
}

// build numbers the cells outwards from the player's.
func (a *arena) build(player grid.Cell) {
	for _, c := range a.cells {
		a.nodeOf[indexOf(a.m, c)] = 0
	}
	a.cells, a.rim = a.cells[:0], arenaCells
	a.add(player)
	for i := 0; i < len(a.cells); i++ { //nolint:intrange // the loop adds cells
		l := links{}
		for d := grid.Right; d <= grid.Down; d++ {
			to, _ := a.m.Step(a.cells[i], d)
			if n, ok := a.add(to); !ok {
				a.rim = min(a.rim, i)
			} else if n != node(i) {
				l.to[l.n] = n
				l.n++
			}
		}
		l.to[l.n] = node(i)
		l.n++
		a.hash[i] = rng.Derive(0, uint64(indexOf(a.m, a.cells[i])))
		a.links[i], a.weight[i], a.measured[i] = l, uint8(a.m.Weight(a.cells[i])), false
	}
	a.rim, a.words = min(a.rim, len(a.cells)), (len(a.cells)+63)/64
}

// add returns a cell's node, which it makes if there is room.
func (a *arena) add(c grid.Cell) (node, bool) {
	if n, ok := a.find(c); ok || len(a.cells) == cap(a.cells) {
		return n, ok
	}
	a.cells = append(a.cells, c)
	a.nodeOf[indexOf(a.m, c)] = node(len(a.cells))
	return a.find(c)
}

func (a *arena) find(c grid.Cell) (node, bool) {
	n := a.nodeOf[indexOf(a.m, c)]
	return n - 1, n != 0
}

func (a *arena) steps(n node) []node { return a.links[n].to[:a.links[n].n] }

// from returns the turns that it takes from a node to each other.
func (a *arena) from(n node) *distances {
	if !a.measured[n] {
		a.measure(&a.rows[n], []node{n})
		a.measured[n] = true
	}
	return &a.rows[n]
}

func (d *distances) to(n node) int { return int(uint8(d[n/8] >> (n % 8 * 8))) }

// measure finds the turns from the nearest of some nodes. Leaving a node takes
// its weight in turns, so a node goes back into the queue whenever a quicker way
// to it turns up; on even ground none does.
func (a *arena) measure(row *distances, sources []node) {
	var (
		turns      [arenaCells]uint8 // counted down from farthest, so that zero is unreached
		queued     [arenaCells]bool
		queue      [arenaCells]node
		head, tail uint
	)
	reach := func(n node, left int) {
		if n %= arenaCells; left > int(turns[n]) {
			turns[n] = uint8(left)
			if !queued[n] {
				queued[n], queue[tail%arenaCells] = true, n
				tail++
			}
		}
	}
	for _, n := range sources {
		reach(n, farthest)
	}
	for ; head < tail; head++ {
		n := queue[head%arenaCells]
		queued[n] = false
		left := int(turns[n]) - int(a.weight[n])
		for _, to := range a.links[n].to[:a.links[n].n-1] {
			reach(to, left)
		}
	}
	for w := range a.words * 8 {
		row[w] = farthest*eachByte - binary.LittleEndian.Uint64(turns[8*w:])
	}
}

// closer sets r to the nodes that are nearer in one row than in the other. With
// its top bit set, a byte keeps that bit through subtracting a smaller byte and one.
func (a *arena) closer(r *region, player, enemy *distances) {
	for w := range a.words {
		p, e := (*[8]uint64)(player[8*w:]), (*[8]uint64)(enemy[8*w:])
		var word uint64
		for j := range 8 {
			word = word>>1 | ((e[j]|topBits)-p[j]-eachByte)&topBits
		}
		r[w] = word
	}
}

// overlap counts the nodes that two regions share.
func (a *arena) overlap(r, s *region) (count int) {
	for w := range a.words {
		count += bits.OnesCount64(r[w] & s[w])
	}
	return count
}

func (a *arena) intersect(r, s, t *region) {
	for w := range a.words {
		r[w] = s[w] & t[w]
	}
}
