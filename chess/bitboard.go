package chess

import (
	"iter"
	"math/bits"
)

// Bitboard is a set of squares, with bit s for Square s. The operators &, |,
// ^ and &^ combine sets.
type Bitboard uint64

const (
	fileA Bitboard = 0x0101010101010101
	fileH          = fileA << 7
	rank1 Bitboard = 0xFF
	rank8          = rank1 << 56

	endRanks    = rank1 | rank8
	everywhere  = ^Bitboard(0)
	darkSquares = Bitboard(0xAA55AA55AA55AA55)
)

// Has reports whether s is in the set.
func (b Bitboard) Has(s Square) bool { return b>>s&1 != 0 }

// Count returns the number of squares.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the lowest square, or NoSquare for the empty set. The fastest
// loop over a set is
//
//	for ; b != 0; b &= b - 1 { s := b.First(); … }
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Squares yields the squares from a1 towards h8.
func (b Bitboard) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// last returns the highest square of a set that is not empty.
func (b Bitboard) last() Square { return Square(bits.Len64(uint64(b)) - 1) }

// several reports whether the set has more than one square.
func (b Bitboard) several() bool { return b&(b-1) != 0 }

// shift moves every square by a step of either sign. It rotates, which needs
// no branch, so no square may leave the top or the bottom of the board.
func (b Bitboard) shift(step int) Bitboard { return Bitboard(bits.RotateLeft64(uint64(b), step)) }

func fileOf(s Square) Bitboard { return fileA << (s & 7) }
func rankOf(s Square) Bitboard { return rank1 << (s & 56) }
