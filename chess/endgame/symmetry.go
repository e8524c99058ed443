package endgame

import (
	"math/bits"

	"github.com/petak/petak/chess"
)

// symmetry is one of the board's eight: the mirrors that it names, then the transposition.
type symmetry uint8

const (
	mirrorFiles symmetry = 1 << iota
	mirrorRanks
	transpose
)

func (s symmetry) square(q chess.Square) chess.Square {
	q ^= chess.Square(7*(s&mirrorFiles) | 28*(s&mirrorRanks))
	if s&transpose != 0 {
		q = q>>3 | q&7<<3
	}
	return q & 63
}

func (s symmetry) inverse() symmetry {
	if s&transpose == 0 {
		return s
	}
	return transpose | s&mirrorFiles<<1 | s&mirrorRanks>>1
}

// undo returns the squares whose images are in b.
func (s symmetry) undo(b chess.Bitboard) chess.Bitboard {
	if s&transpose != 0 {
		b = swapBits(swapBits(swapBits(b, 0x00000000F0F0F0F0, 28), 0x0000CCCC0000CCCC, 14), 0x00AA00AA00AA00AA, 7)
	}
	if s&mirrorRanks != 0 {
		b = chess.Bitboard(bits.ReverseBytes64(uint64(b)))
	}
	if s&mirrorFiles != 0 {
		b = swapBits(swapBits(swapBits(b, 0x0F0F0F0F0F0F0F0F, 4), 0x3333333333333333, 2), 0x5555555555555555, 1)
	}
	return b
}

// swapBits exchanges each bit of low with the one a distance above it.
func swapBits(b, low chess.Bitboard, distance uint) chess.Bitboard {
	differ := (b>>distance ^ b) & low
	return b ^ differ ^ differ<<distance
}

// tuple holds the squares of up to three men.
type tuple [3]chess.Square

// key numbers the tuples of any length without gaps, since unused squares are 0.
func (t tuple) key() int { return int(t[0]) | int(t[1])<<6 | int(t[2])<<12 }

// orbits numbers the ways to place some men. Two placings share a number if a
// symmetry, or an exchange of like men, turns one into the other.
type orbits struct {
	men        []chess.Piece
	symmetries symmetry // how many apply: 1, 2 or 8
	tuples     []tuple  // by number, the placing that stands for the others
	sizes      []uint8  // by number, how many it stands for
	places     []place  // by key
}

// place is a placing's number, with the symmetry that leads to the tuple of that number.
type place uint32

const unplaced = ^place(0)

func (p place) number() int        { return int(p >> 3) }
func (p place) symmetry() symmetry { return symmetry(p & 7) }

// newOrbits puts the men on distinct squares of a set.
func newOrbits(men []chess.Piece, symmetries symmetry, squares chess.Bitboard) *orbits {
	o := &orbits{men: men, symmetries: symmetries, places: make([]place, 1<<(6*len(men)))}
	o.renumber(nil)
	for n := range o.places {
		// The first man changes slowest, so that most neighbours have close numbers.
		var t tuple
		var taken chess.Bitboard
		for i := range men {
			t[i] = chess.Square(n >> (6 * (len(men) - 1 - i)) & 63)
			taken |= t[i].Bitboard() & squares
		}
		if o.places[t.key()] == unplaced && taken.Count() == len(men) {
			o.add(t)
		}
	}
	return o
}

// renumber starts again with the given tuples, in their order.
func (o *orbits) renumber(tuples []tuple) {
	o.tuples, o.sizes = nil, nil
	for key := range o.places {
		o.places[key] = unplaced
	}
	for _, t := range tuples {
		o.add(t)
	}
}

var orders = [...][3]int{{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {2, 1, 0}, {1, 2, 0}, {2, 0, 1}}

func (o *orbits) add(t tuple) {
	var size uint8
	for _, order := range orders {
		if !o.exchangesLikeMen(order) {
			continue
		}
		for s := range o.symmetries {
			var image tuple
			for i := range o.men {
				image[i] = s.square(t[order[i]])
			}
			if o.places[image.key()] == unplaced {
				o.places[image.key()] = place(len(o.tuples))<<3 | place(s.inverse())
				size++
			}
		}
	}
	o.tuples, o.sizes = append(o.tuples, t), append(o.sizes, size)
}

func (o *orbits) exchangesLikeMen(order [3]int) bool {
	for i, other := range order {
		if i != other && (max(i, other) >= len(o.men) || o.men[i] != o.men[other]) {
			return false
		}
	}
	return true
}
