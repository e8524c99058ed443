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

// distant covers a word that has neighbours beyond the fringes.
type distant struct {
	word    int
	lookups *[8]lookup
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
	finish(t.own[:])
	finish(t.fringes[:])
	for _, d := range t.distant {
		finish(d.lookups[:])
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
		if d.word == cell/64 {
			return &d.lookups[cell%64/8]
		}
	}
	t.distant = append(t.distant, distant{cell / 64, new([8]lookup)})
	return t.lookupOf(cell)
}

// finish fills in tables from the entries of single bits.
func finish(lookups []lookup) {
	for i := range lookups {
		var near lookup
		for safe := 1; safe < 256; safe++ {
			near[safe] = near[safe&(safe-1)] | lookups[i][1<<bits.TrailingZeros(uint(safe))]
		}
		for safe, cells := range near {
			lookups[i][255-safe] = cells
		}
	}
}

// affected reports whether any cell that matters here was newly lost in a slab.
func (t *trapper) affected(newLost bitsets, slab int) bool {
	for _, s := range t.sources {
		if newLost[s.word][slab]&s.bits != 0 {
			return true
		}
	}
	return false
}

// trap adds to trapped for the placements in [start, end), and returns the bits
// that are new in any of them.
func (t *trapper) trap(trapped []uint64, lost bitsets, start, end int) (grown uint64) {
	trapped = trapped[start:end]
	own, before, after := lost[t.word][start:][:len(trapped)], lost[t.before][start:][:len(trapped)], lost[t.after][start:][:len(trapped)]
	for i, old := range trapped {
		word := own[i]
		if word == old {
			continue // trapped cells are lost ones, so there is nothing to add
		}
		low, high := uint16(before[i]>>48), uint16(after[i])
		out := look(&t.own, word) | t.fringes[0][uint8(low)] | t.fringes[1][low>>8] | t.fringes[2][uint8(high)] | t.fringes[3][high>>8]
		for _, d := range t.distant {
			out |= look(d.lookups, lost[d.word][start+i])
		}
		grown |= ^(out | old)
		trapped[i] = old | ^out
	}
	return grown
}

func look(t *[8]lookup, lost uint64) uint64 {
	return t[0][uint8(lost)] | t[1][uint8(lost>>8)] | t[2][uint8(lost>>16)] | t[3][uint8(lost>>24)] |
		t[4][uint8(lost>>32)] | t[5][uint8(lost>>40)] | t[6][uint8(lost>>48)] | t[7][lost>>56]
}
