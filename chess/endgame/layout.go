package endgame

import (
	"cmp"
	"slices"

	"github.com/petak/petak/chess"
)

const (
	// Each man has a slot: the white king the first, the black king the last.
	whiteKing = 0
	blackKing = MaxMen - 1

	pawnSquares = chess.Bitboard(0x00FFFFFFFFFFFF00)
)

// roster names the man in each slot but the black king's. Unused slots hold NoPiece.
type roster [blackKing]chess.Piece

// placing holds the square of each slot.
type placing [MaxMen]chess.Square

// row has a word for each square of one man, and in it a bit for each square of
// the black king: 4,096 positions in which the other men stand still.
type row [64]chess.Bitboard

// layout says where a table has each position.
//
// A slice holds the positions with the pawns on given squares, and a row of it
// those with the outer men on given squares as well. The slots hold the outer
// men, the white king first; then the row's man; then the pawns.
type layout struct {
	men    roster
	rowMan int // its slot, and so the number of outer men
	rows   *orbits
	slices *orbits // a pawn's step leads to a lower number
}

func newLayout(m Material) *layout {
	pieces, pawns := []chess.Piece{chess.WhiteKing}, []chess.Piece(nil)
	for _, man := range m.men() {
		if man.Type() == chess.Pawn {
			pawns = append(pawns, man)
		} else {
			pieces = append(pieces, man)
		}
	}
	l := &layout{rowMan: len(pieces) - 1, slices: newOrbits(pawns, 2, pawnSquares)}
	copy(l.men[:], slices.Concat(pieces, pawns))
	l.slices.renumber(slices.SortedStableFunc(slices.Values(l.slices.tuples), func(a, b tuple) int {
		return cmp.Compare(l.stepsLeft(a), l.stepsLeft(b))
	}))
	symmetries := symmetry(8)
	if len(pawns) > 0 {
		symmetries = 1
	}
	l.rows = newOrbits(pieces[:l.rowMan], symmetries, ^chess.Bitboard(0))
	return l
}

// stepsLeft adds up the pawns' distances from promotion. No move leads from a
// slice to another with the same sum.
func (l *layout) stepsLeft(pawns tuple) (steps int) {
	for i, pawn := range l.slices.men {
		if pawn == chess.WhitePawn {
			steps += 7 - pawns[i].Rank()
		} else {
			steps += pawns[i].Rank()
		}
	}
	return steps
}

func (l *layout) rowsInSlice() int { return len(l.rows.tuples) }
func (l *layout) rowsInAll() int   { return len(l.slices.tuples) * l.rowsInSlice() }

// placingOf returns where the outer men and the pawns stand in a row of a slice.
func (l *layout) placingOf(slice, r int) (at placing) {
	copy(at[:l.rowMan], l.rows.tuples[r][:])
	copy(at[l.rowMan+1:], l.slices.tuples[slice][:len(l.slices.men)])
	return at
}

// locate returns the row, among those of all slices, that holds a placing's image
// under a symmetry.
func (l *layout) locate(at *placing) (r int, s symmetry) {
	var pawns, outer int
	for i := range l.slices.men {
		pawns |= int(at[l.rowMan+1+i]) << (6 * i)
	}
	slice := l.slices.places[pawns]
	mirror := 7 * chess.Square(slice.symmetry())
	for i := range l.rowMan {
		outer |= int(at[i]^mirror) << (6 * i)
	}
	within := l.rows.places[outer]
	return slice.number()*l.rowsInSlice() + within.number(), slice.symmetry() | within.symmetry()
}

// placingIn finds the men of a position, with its colours swapped if asked.
func (l *layout) placingIn(p *chess.Position, swapped bool) (at placing) {
	var side chess.Colour
	var flip chess.Square
	if swapped {
		side, flip = 1, 56
	}
	left := p.Occupied()
	for i, man := range l.men {
		if man != chess.NoPiece {
			square := (p.Pieces(man.Colour()^side, man.Type()) & left).First()
			at[i], left = square^flip, left&^square.Bitboard()
		}
	}
	at[blackKing] = left.First() ^ flip
	return at
}

// occupied returns the squares of all men but the black king, or none if two coincide.
func (men *roster) occupied(at *placing) (squares chess.Bitboard) {
	for i, man := range men {
		if man == chess.NoPiece {
			continue
		}
		if squares.Has(at[i] & 63) {
			return 0
		}
		squares |= 1 << (at[i] & 63)
	}
	return squares
}

// legal returns the squares of the black king with which a side may be to move:
// those with which it attacks no king.
func (men *roster) legal(at *placing, turn chess.Colour) chess.Bitboard {
	occupied := men.occupied(at)
	if occupied == 0 {
		return 0
	}
	free := ^(occupied | chess.KingAttacks(at[whiteKing]))
	for i := whiteKing + 1; i < len(men); i++ {
		if men[i] == chess.NoPiece || men[i].Colour() != turn {
			continue
		}
		if attacks := chess.Attacks(men[i], at[i], occupied); turn == chess.White {
			free &^= attacks
		} else if attacks.Has(at[whiteKing]) {
			free &= chess.Between(at[i], at[whiteKing])
		}
	}
	return free
}

func (men *roster) setup(at *placing, turn chess.Colour) chess.Setup {
	setup := chess.Setup{Turn: turn}
	setup.Board[at[blackKing]] = chess.BlackKing
	for i, man := range men {
		if man != chess.NoPiece {
			setup.Board[at[i]] = man
		}
	}
	return setup
}

// legalRow fills a row with its legal positions, and returns the words that have any.
func (l *layout) legalRow(slice, r int, turn chess.Colour, legal *row) (words chess.Bitboard) {
	at := l.placingOf(slice, r)
	for i := range chess.NoSquare {
		at[l.rowMan] = i
		legal[i] = l.men.legal(&at, turn)
		words |= mark(i, legal[i])
	}
	return words
}
