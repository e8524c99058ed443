package capture

import (
	"math"
	"math/bits"
)

// never is the number of turns to a catch that cannot be forced.
const never = math.MaxInt32

// planes hold every position's number of turns, a bit in each.
//
// A Gray code changes one bit at each count. So after each round, the lost
// cells are XORed into the one plane whose bit changes, and a position ends up
// with the difference between the codes of its own round and of the last.
type planes struct {
	sets   []bitsets // a plane each, or two with a mirror
	mirror *mirror   // nil unless the map is symmetric
	rounds uint32
}

// entry is the index of a placement and, with a mirror, that of its image.
type entry struct{ index, image int }

// planeSets returns the memory of n planes, in bits for each position.
func planeSets(n, cells int, s *symmetry) float64 {
	if s == nil {
		return float64(n)
	}
	return float64((n+1)/2*words(cells+s.fixed)) / float64(words(cells))
}

// needed returns how many planes there are once the next round is recorded.
func (p *planes) needed() int { return bits.Len32(p.rounds + 1) }

func (p *planes) record(lost bitsets) {
	p.rounds++
	plane := bits.TrailingZeros32(p.rounds)
	if m := p.mirror; m != nil {
		m.flip(p.set(plane/2, words(len(m.images)+len(m.fixed)), len(lost[0])), lost, plane%2)
		return
	}
	for w, words := range p.set(plane, len(lost), len(lost[0])) {
		flipWord(words, lost[w], math.MaxUint64)
	}
}

// set returns set i, which it makes at the first need.
func (p *planes) set(i, words, placements int) bitsets {
	if i == len(p.sets) {
		p.sets = append(p.sets, newBitsets(words, placements))
	}
	return p.sets[i]
}

// flipWord XORs some cells of one word into a plane, for every placement.
func flipWord(plane, lost []uint64, cells uint64) {
	for i, word := range lost[:len(plane)] {
		plane[i] ^= word & cells
	}
}

// turns reads a position, with the enemies to move.
func (p *planes) turns(e entry, player int32) int {
	code := p.rounds ^ p.rounds>>1
	if p.mirror != nil {
		code ^= p.mirror.code(p.sets, e, player)
	} else {
		for i, set := range p.sets {
			code ^= set.bit(e.index, player) << i
		}
	}
	for shift := 1; shift < 32; shift *= 2 {
		code ^= code >> shift
	}
	if code == p.rounds {
		return never
	}
	return int(code)
}
