package lanes

import (
	"slices"

	"github.com/petak/petak/mahjong"
)

// Besides a kind, a slot may hold one of these.
const (
	Gone   = -1 // no tile
	Single = -2 // a tile that leaves without a partner
)

// all is the set of every lane.
const all = ^uint64(0)

// maxGroups is the power of two above mahjong.NumKinds: an index masked by it needs no bounds check.
const maxGroups = 64

// cell is a tile's wiring. Each word has a bit for every lane, set once the tile there has gone.
type cell struct{ gone, above, left, right *uint64 }

// free gives the lanes in which the tile is free, or was when it left.
func (c *cell) free() uint64 { return *c.above & (*c.left | *c.right) }

// quad is a kind of four tiles a, b, c, d. Pairing 0 is ab cd, 1 is ac bd and
// 2 is ad bc. A kind of two tiles is the quad a, b, a, b with pairing 0 alone.
type quad struct {
	tiles   [4]cell
	last    [4]uint64 // the tiles' words side by side, for the vector kernels
	allow   [3]uint64 // the lanes that allow each pairing
	decided uint64    // in a playout, the lanes that allow only one
	prefer  [2]uint64 // in a playout, the lanes that favour pairing 0, and 1 over 2
	slots   [4]int32
	open    pairings // those that no certain reasoning has ruled out
	trial   pairings // those that the present guesses leave
	_       [30]byte // to 256 bytes where there are kernels
}

// pairings has a bit for each pairing of a quad.
type pairings uint8

const anyPairing pairings = 7

func (s pairings) has(p int) bool { return s>>(p&7)&1 != 0 }
func (s pairings) several() bool  { return s&(s-1) != 0 }

// lanes is all if the set has pairing p, and otherwise 0.
func (s pairings) lanes(p int) uint64 { return -uint64(s >> (p & 7) & 1) }

// permit allows the pairings on trial in every lane, and all the open ones in the relaxed lanes.
func (q *quad) permit(relaxed uint64) {
	q.allow[0] = q.trial.lanes(0) | relaxed&q.open.lanes(0)
	q.allow[1] = q.trial.lanes(1) | relaxed&q.open.lanes(1)
	q.allow[2] = q.trial.lanes(2) | relaxed&q.open.lanes(2)
}

// board is 64 copies of a position. Its groups are numbered: the quads, then the crowds.
type board struct {
	layout *mahjong.Layout
	gone   []uint64 // by slot, then a word that is always set, then the joints
	start  []uint64 // gone before the first move
	cells  []cell   // by slot
	joints []cell   // each the AND of two words, for the tiles with several blockers on one side
	gates  []cell   // what goes as soon as it is free: joints and single tiles
	quads  [maxGroups]quad
	nquads int
	crowds []crowd
	waits  []uint64 // for each visit to a quad in the last scan, the lanes that had not finished it
}

// wire prepares for positions on a layout.
func (b *board) wire(layout *mahjong.Layout) {
	n := layout.Len()
	open := n // the word for a side that nothing blocks
	var joints [][2]int
	known := map[[2]int]int{}
	join := func(slots []int) int {
		if len(slots) == 0 {
			return open
		}
		word := slots[0]
		for _, slot := range slots[1:] {
			joint := [2]int{word, slot}
			if known[joint] == 0 {
				joints = append(joints, joint)
				known[joint] = open + len(joints)
			}
			word = known[joint]
		}
		return word
	}
	words := make([][3]int, n)
	for slot := range words {
		words[slot] = [3]int{join(layout.Above(slot)), open, open}
		if left, right := layout.Left(slot), layout.Right(slot); len(left) > 0 && len(right) > 0 {
			words[slot][1], words[slot][2] = join(left), join(right)
		}
	}

	gone := make([]uint64, open+1+len(joints))
	b.layout, b.gone, b.start = layout, gone, make([]uint64, len(gone))
	b.start[open] = all
	b.cells, b.joints = make([]cell, n), make([]cell, len(joints))
	for slot, w := range words {
		b.cells[slot] = cell{&gone[slot], &gone[w[0]], &gone[w[1]], &gone[w[2]]}
	}
	for i, w := range joints {
		b.joints[i] = cell{&gone[open+1+i], &gone[w[0]], &gone[w[1]], &gone[w[1]]}
	}
}

// load puts tiles on the board.
func (b *board) load(layout *mahjong.Layout, kinds []int8) {
	if layout != b.layout {
		b.wire(layout)
	}
	var count [mahjong.NumKinds]int32
	var slots [mahjong.NumKinds][4]int32
	b.gates = append(b.gates[:0], b.joints...)
	for slot, kind := range slices.Backward(kinds) {
		b.start[slot] = 0
		switch kind {
		case Gone:
			b.start[slot] = all
		case Single:
			b.gates = append(b.gates, b.cells[slot])
		default:
			slots[kind][count[kind]&3] = int32(slot)
			count[kind]++
		}
	}
	b.nquads, b.crowds = 0, b.crowds[:0]
	for kind, four := range slots {
		switch count[kind] {
		case 0:
		case 2:
			b.addQuad([4]int32{four[0], four[1], four[0], four[1]}, 1)
		case 4:
			b.addQuad(four, anyPairing)
		default:
			b.addCrowd(int8(kind), kinds)
		}
	}
}

func (b *board) addQuad(slots [4]int32, open pairings) {
	q := &b.quads[b.nquads]
	b.nquads++
	q.slots, q.open, q.trial = slots, open, open
	for i, slot := range slots {
		q.tiles[i] = b.cells[slot]
	}
}

// rewind puts every tile back, and holds every lane to the pairings on trial.
func (b *board) rewind() {
	copy(b.gone, b.start)
	for i := range b.nquads {
		b.quads[i].permit(0)
	}
	for i := range b.crowds {
		b.crowds[i].rewind()
	}
}

// relax lets a group ignore the guesses about it in some lanes.
func (b *board) relax(group int, lanes uint64) {
	if group < b.nquads {
		b.quads[group].permit(lanes)
	} else {
		b.crowds[group-b.nquads].relaxed = lanes
	}
}

// spread copies one lane's tiles to all the others.
func (b *board) spread(lane int) {
	for i, word := range b.gone {
		b.gone[i] = -(word >> (lane & 63) & 1)
	}
}
