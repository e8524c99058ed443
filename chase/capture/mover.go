package capture

import "slices"

// mover does the enemies' half of a round for one word of player cells: the
// player is lost under a placement if some move leads to one under which the
// player is trapped. Moving the enemies one at a time takes 5·K unions for each
// placement, where moving them together would take 5^K.
//
// The enemy on the highest cell goes first. Fixing its cell leaves a smaller
// table, over the placements of the others, and they are moved on that in the
// same way. They stand no higher than the first, so that table need only reach as
// high as one step can take them.
type mover struct {
	*moves
	solid   bool
	scratch [][]uint64 // scratch[k] is a table over the placements of k enemies

	lost    []uint64 // the word that is being worked out, for each placement
	changed []uint64 // a bit for each placement whose word has grown
	grown   uint64   // the bits by which any has
}

// moves is the graph, arranged for a mover.
type moves struct {
	counts
	near  [][]int32
	low   []int // the lowest cell that is near cell i or any higher one
	reach []int // one more than the highest cell that is near cell i or any lower one
	// Most cells of a maze have two neighbours, so the innermost loop takes two
	// without a branch. The others are listed apart, in order of cell.
	pairs       []pair
	extras      []pair // a cell and one more neighbour
	extrasBelow []int  // how many of extras belong to the cells below i
}

type pair struct{ a, b int32 }

func newMoves(g *graph, c counts) *moves {
	n := len(g.cells)
	m := &moves{
		counts: c, near: g.near,
		low: make([]int, n), reach: make([]int, n), pairs: make([]pair, n), extrasBelow: make([]int, n+1),
	}
	low, reach := n, 0
	for i, near := range g.near {
		reach = max(reach, int(slices.Max(near))+1)
		low = min(low, int(slices.Min(g.near[n-1-i])))
		m.reach[i], m.low[n-1-i] = reach, low
		m.pairs[i] = pair{near[min(1, len(near)-1)], near[min(2, len(near)-1)]}
		for _, neighbour := range near[min(3, len(near)):] {
			m.extras = append(m.extras, pair{int32(i), neighbour})
		}
		m.extrasBelow[i+1] = len(m.extras)
	}
	return m
}

func newMover(m *moves, solid bool) *mover {
	scratch := make([][]uint64, len(m.counts)-1)
	for k := range scratch {
		scratch[k] = make([]uint64, m.counts[k][len(m.near)])
	}
	return &mover{moves: m, solid: solid, scratch: scratch}
}

// move works out lost for the placements of k enemies whose highest cell is top,
// counted from base. k is at least 2.
func (m *mover) move(base int, trapped []uint64, k, top int) {
	rest := m.scratch[k-1][:m.counts[k-1][m.reach[top]]]
	m.moveHighest(rest, trapped, k, top)
	base += m.counts[k][top]
	below := top + 1
	if m.solid {
		below = top
	}
	if k == 2 {
		m.moveLast(base, below, rest)
		return
	}
	for next := range below {
		m.move(base, rest, k-1, next)
	}
}

// moveHighest sets rest, for each placement of k-1 enemies, to the union of
// trapped over the places to which one more enemy can go from top.
func (m *mover) moveHighest(rest, trapped []uint64, k, top int) {
	near := m.near[top]
	// While the others stand below all of those places, every table lines up.
	from := int(slices.Min(near)) + 1
	lined := rest[:m.counts[k-1][from]]
	at := func(i int) []uint64 { return trapped[m.counts[k][near[min(i, len(near)-1)]]:] }
	union(lined, at(0), at(1), at(2))
	if len(near) > 3 {
		union(lined, lined, at(3), at(4))
	}
	clear(rest[len(lined):])
	for _, cell := range near {
		m.insert(rest, trapped, k-1, int(cell), from, m.reach[top])
	}
}

// insert adds to dst, for each placement of k enemies whose highest cell is in
// [from, to), what src has for that placement with one more enemy on cell.
func (m *mover) insert(dst, src []uint64, k, cell, from, to int) {
	own, wider := m.counts[k], m.counts[k+1]
	if from <= cell {
		lined := dst[own[from]:own[cell+1]]
		for i, word := range src[wider[cell]+own[from]:][:len(lined)] {
			lined[i] |= word
		}
	}
	for top := max(from, cell+1); top < to; top++ {
		if k == 1 {
			dst[top] |= src[wider[top]+cell]
		} else {
			m.insert(dst[own[top]:], src[wider[top]:], k-1, cell, 0, top+1)
		}
	}
}

func union(dst, a, b, c []uint64) {
	a, b, c = a[:len(dst)], b[:len(dst)], c[:len(dst)]
	i := 0
	for ; i < len(dst)-3; i += 4 {
		dst[i] = a[i] | b[i] | c[i]
		dst[i+1] = a[i+1] | b[i+1] | c[i+1]
		dst[i+2] = a[i+2] | b[i+2] | c[i+2]
		dst[i+3] = a[i+3] | b[i+3] | c[i+3]
	}
	for ; i < len(dst); i++ {
		dst[i] = a[i] | b[i] | c[i]
	}
}

// moveLast moves the last enemy from each of the first so many cells, for the
// placements from base onwards.
func (m *mover) moveLast(base, cells int, trapped []uint64) {
	lost, pairs, own := m.lost[base:][:cells], m.pairs[:cells], trapped[:cells]
	for i, pair := range pairs {
		if word := (own[i] | trapped[pair.a] | trapped[pair.b]) &^ lost[i]; word != 0 {
			m.add(base+i, word)
		}
	}
	for _, e := range m.extras[:m.extrasBelow[cells]] {
		if word := trapped[e.b] &^ lost[e.a]; word != 0 {
			m.add(base+int(e.a), word)
		}
	}
}

func (m *mover) add(placement int, cells uint64) {
	m.lost[placement] |= cells
	m.changed[placement>>6] |= 1 << (placement & 63)
	m.grown |= cells
}
