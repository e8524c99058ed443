package capture

import "math/bits"

// lookup gives, for each value of one byte of lost cells, the cells that are
// near one of that byte's other cells: those from which the player has a way out.
type lookup [256]uint64

// fringe is how many cells on each side of a word the fast loop looks at.
const fringe = 16

// trapper does the player's half of a round for one word of cells: the player is
// trapped where staying and every step are lost. The cells near a word's own are
// nearly always in that word or its fringes, which take twelve lookups.
type trapper struct {
	word, before, after int
	own                 [8]lookup
	fringes             [4]lookup // the last two bytes before, and the first two after
	distant             []distant
	sources             []source
}

// source is a word that a trapper reads, and the bits of it that matter.
type source struct {
	word int
	bits uint64
}

// distant covers a byte that has neighbours beyond the fringes.
type distant struct {
	word, shift int
	lookup      *lookup
}

func newTrapper(g *graph, word int) *trapper {
	t := &trapper{word: word, before: max(word-1, 0), after: min(word+1, words(len(g.cells))-1)}
	sources := map[int]uint64{}
	first := word * 64
	for i, near := range g.near[first:min(first+64, len(g.cells))] {
		for _, n := range near {
			sources[int(n>>6)] |= 1 << (n & 63)
			// For now the entry of a single bit holds the cells near that one cell.
			t.lookupOf(int(n))[1<<(n&7)] |= 1 << i
		}
	}
	for word, bits := range sources {
		t.sources = append(t.sources, source{word, bits})
	}
	for i := range t.own {
		t.own[i].finish()
	}
	for i := range t.fringes {
		t.fringes[i].finish()
	}
	for _, d := range t.distant {
		d.lookup.finish()
	}
	return t
}

func (t *trapper) lookupOf(cell int) *lookup {
	switch offset := cell - t.word*64; {
	case offset >= 0 && offset < 64:
		return &t.own[offset/8]
	case offset < 0 && offset >= -fringe:
		return &t.fringes[(offset+fringe)/8]
	case offset >= 64 && offset < 64+fringe:
		return &t.fringes[(offset-64+fringe)/8]
	}
	for _, d := range t.distant {
		if d.word*64+d.shift == cell&^7 {
			return d.lookup
		}
	}
	t.distant = append(t.distant, distant{cell / 64, cell % 64 &^ 7, new(lookup)})
	return t.lookupOf(cell)
}

// finish fills in the table from the entries of single bits.
func (l *lookup) finish() {
	var near lookup
	for safe := 1; safe < len(near); safe++ {
		near[safe] = near[safe&(safe-1)] | l[safe&-safe]
	}
	for safe, cells := range near {
		l[^uint8(safe)] = cells
	}
}

// trap adds to trapped for those placements in [start, end) under which a word
// that it reads has grown. It returns the bits that are new in any of them.
func (t *trapper) trap(trapped []uint64, lost bitsets, changed [][]uint64, start, end int) (grown uint64) {
	own, before, after := lost[t.word][:len(trapped)], lost[t.before][:len(trapped)], lost[t.after][:len(trapped)]
	for first := start &^ 63; first < end; first += 64 {
		var todo uint64
		for _, c := range changed {
			todo |= c[first>>6]
		}
		todo &= ^uint64(0) << uint(max(start-first, 0)) &^ (^uint64(0) << uint(end-first))
		for ; todo != 0; todo &= todo - 1 {
			i := first + bits.TrailingZeros64(todo)
			word, low, high := own[i], uint16(before[i]>>48), uint16(after[i])
			out := t.own[0][uint8(word)] | t.own[1][uint8(word>>8)] | t.own[2][uint8(word>>16)] | t.own[3][uint8(word>>24)] |
				t.own[4][uint8(word>>32)] | t.own[5][uint8(word>>40)] | t.own[6][uint8(word>>48)] | t.own[7][word>>56] |
				t.fringes[0][uint8(low)] | t.fringes[1][low>>8] | t.fringes[2][uint8(high)] | t.fringes[3][high>>8]
			for _, d := range t.distant {
				out |= d.lookup[uint8(lost[d.word][i]>>(d.shift&63))]
			}
			grown |= ^(out | trapped[i])
			trapped[i] |= ^out
		}
	}
	return grown
}
