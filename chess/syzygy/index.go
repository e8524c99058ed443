package syzygy

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/petak/petak/chess"
)

const (
	belowDiagonal = chess.Bitboard(0x0080C0E0F0F8FCFE) // the side of a1-h8 on which h1 is
	diagonal      = chess.Bitboard(0x8040201008040201)
	triangle      = chess.Bitboard(0x080C0E0F) // a1-d1-d4

	pawnSquares = 48
	kingPairs   = 462
	trios       = 31332 // three unlike men, up to symmetry
)

// numbering holds the format's orders of squares.
type numbering struct {
	choose    [maxMen][64]uint64 // [k][n] is the number of ways to take k of n
	kingPair  [10][64]uint16     // by cornerNumber and square
	leaders   [maxMen][64]uint64 // by count and leader, the placings of the leading pawns that come before it on its file
	leaderSum [maxMen][4]uint64  // by count and file, all of them
}

var numbers = sync.OnceValue(func() *numbering {
	n := &numbering{}
	for of := range 64 {
		n.choose[0][of] = 1
		for k := 1; k < maxMen && of > 0; k++ {
			n.choose[k][of] = n.choose[k-1][of-1] + n.choose[k][of-1]
		}
	}
	for count := 1; count < maxMen; count++ {
		for square := chess.A2; square < chess.A8; square++ {
			if square.File() < 4 {
				n.leaders[count][square] = n.leaderSum[count][square.File()]
				n.leaderSum[count][square.File()] += n.choose[count-1][pawnNumber(square)]
			}
		}
	}
	n.numberKingPairs()
	return n
})

// numberKingPairs puts those with both kings on the diagonal last.
func (n *numbering) numberKingPairs() {
	var next uint16
	add := func(firsts, seconds chess.Bitboard) {
		for first := range firsts.Squares() {
			for second := range (seconds &^ chess.KingAttacks(first) &^ first.Bitboard()).Squares() {
				n.kingPair[cornerNumber(first)][second] = next
				next++
			}
		}
	}
	add(triangle&belowDiagonal, ^chess.Bitboard(0))
	add(triangle&diagonal, belowDiagonal)
	add(triangle&diagonal, diagonal)
}

// lower counts the squares of a set that come before s.
func lower(set chess.Bitboard, s chess.Square) int { return (set & (1<<(s&63) - 1)).Count() }

// cornerNumber numbers the triangle, with its diagonal last.
func cornerNumber(s chess.Square) int {
	if diagonal.Has(s) {
		return 6 + s.Rank()
	}
	return lower(triangle&belowDiagonal, s)
}

// pawnNumber falls from 47 for a2: up each file and then inwards, with each
// square followed by its mirror image.
func pawnNumber(s chess.Square) int {
	return pawnSquares - 1 - 12*min(s.File(), 7-s.File()) - 2*(s.Rank()-1) - s.File()/4
}

func leadingPawn(pawns chess.Bitboard) chess.Square {
	leader := pawns.First()
	for pawns &= pawns - 1; pawns != 0; pawns &= pawns - 1 {
		if pawnNumber(pawns.First()) > pawnNumber(leader) {
			leader = pawns.First()
		}
	}
	return leader
}

// view is a position in a file's colours.
type view struct {
	position *chess.Position
	side     chess.Colour // 1 if they are swapped
	leader   chess.Square
}

func (v *view) turn() chess.Colour { return v.position.Turn() ^ v.side }

func (v *view) squares(man chess.Piece) chess.Bitboard {
	squares := v.position.Pieces(man.Colour()^v.side, man.Type())
	if v.side != 0 {
		return chess.Bitboard(bits.ReverseBytes64(uint64(squares)))
	}
	return squares
}

// indexer numbers a part's positions. The men form groups: first the leading
// pawns, or three unlike men, or the kings; then each run of like men. Each
// group's placing is a digit of the index, in an order that the file chooses.
type indexer struct {
	*numbering
	men    []chess.Piece
	groups []group
	size   uint64
}

type group struct {
	men    int
	weight uint64
}

func (x *indexer) hasPawns() bool { return x.men[0].Type() == chess.Pawn }

// newIndexer takes the places among the digits of the first group, and of the
// second if that is pawns. It reports whether all this makes sense.
func newIndexer(men []chess.Piece, pawnFile int, orders [2]int) (indexer, bool) {
	x := indexer{numbering: numbers(), men: men, size: 1}
	if !x.formGroups() {
		return x, false
	}
	digits := make([]int, 0, len(x.groups))
	fixed := 1
	if len(x.groups) > 1 && men[x.groups[0].men].Type() == chess.Pawn {
		fixed = 2
	}
	for place, next := 0, fixed; place < len(x.groups); place++ {
		if i := slices.Index(orders[:fixed], place); i >= 0 {
			digits = append(digits, i)
		} else {
			digits, next = append(digits, next), next+1
		}
	}
	if slices.Contains(digits, len(x.groups)) {
		return x, false
	}
	for _, i := range digits {
		x.groups[i].weight = x.size
		x.size *= x.placings(i, pawnFile)
	}
	return x, true
}

// formGroups reports whether the men are in an order that the format allows.
func (x *indexer) formGroups() bool {
	var counts [16]int
	for _, man := range x.men {
		counts[man]++
	}
	unique := slices.ContainsFunc(x.men, func(man chess.Piece) bool { return counts[man] == 1 && man.Type() != chess.King })
	first := 2
	if x.hasPawns() {
		first = counts[x.men[0]]
	} else if unique {
		first = 3
	}
	for i, man := range x.men {
		switch {
		case man.Type() == chess.Pawn && i >= counts[chess.WhitePawn]+counts[chess.BlackPawn]:
			return false
		case i < first && x.hasPawns() && man != x.men[0], i < first && !x.hasPawns() && counts[man] > 1:
			return false
		case i == 0 || i >= first && man != x.men[i-1]:
			if slices.Contains(x.men[:i], man) {
				return false
			}
			x.groups = append(x.groups, group{})
		}
		x.groups[len(x.groups)-1].men++
	}
	return true
}

// placings counts those of a group, given the groups before it.
func (x *indexer) placings(i, pawnFile int) uint64 {
	before := 0
	for _, g := range x.groups[:i] {
		before += g.men
	}
	switch men := x.groups[i].men; {
	case i == 0 && x.hasPawns():
		return x.leaderSum[men][pawnFile]
	case i == 0 && men == 3:
		return trios
	case i == 0:
		return kingPairs
	case x.men[before].Type() == chess.Pawn:
		return x.choose[men][pawnSquares-before]
	default:
		return x.choose[men][64-before]
	}
}

func (x *indexer) index(v *view) uint64 {
	var index uint64
	var taken chess.Bitboard
	var s symmetry
	if x.hasPawns() {
		index, taken, s = x.indexLeaders(v)
	} else {
		index, taken, s = x.indexPieces(v)
	}
	index *= x.groups[0].weight
	next := x.groups[0].men
	for _, g := range x.groups[1:] {
		man, skipped := x.men[next], 0
		if man.Type() == chess.Pawn {
			skipped = 8
		}
		var squares chess.Bitboard
		for rest := v.squares(man); rest != 0; rest &= rest - 1 {
			squares |= 1 << s.of(rest.First())
		}
		for k, rest := 1, squares; rest != 0; k, rest = k+1, rest&(rest-1) {
			index += g.weight * x.choose[k][int(rest.First())-lower(taken, rest.First())-skipped]
		}
		taken, next = taken|squares, next+g.men
	}
	return index
}

// symmetry mirrors the board, and then may transpose it.
type symmetry struct {
	mirror     chess.Square
	transposed bool
}

func (s symmetry) of(q chess.Square) chess.Square {
	q ^= s.mirror
	if s.transposed {
		q = q>>3 | q<<3
	}
	return q & 63
}

// indexLeaders numbers the leading pawns, mirrored so that the leader is on the files a to d.
func (x *indexer) indexLeaders(v *view) (index uint64, taken chess.Bitboard, s symmetry) {
	s.mirror = 7 * (v.leader >> 2 & 1)
	var others chess.Bitboard // by pawnNumber
	for rest := v.squares(x.men[0]); rest != 0; rest &= rest - 1 {
		taken |= 1 << s.of(rest.First())
		if rest.First() != v.leader {
			others |= 1 << pawnNumber(s.of(rest.First()))
		}
	}
	index = x.leaders[x.groups[0].men][s.of(v.leader)]
	for k := 1; others != 0; k, others = k+1, others&(others-1) {
		index += x.choose[k][others.First()]
	}
	return index, taken, s
}

// indexPieces numbers the first group, turned so that its first man is in the
// triangle and its first man off the diagonal is below it.
func (x *indexer) indexPieces(v *view) (index uint64, taken chess.Bitboard, s symmetry) {
	var all [3]chess.Square
	at := all[:x.groups[0].men]
	for i := range at {
		at[i] = v.squares(x.men[i]).First()
	}
	s.mirror = 7*(at[0]>>2&1) | 56*(at[0]>>5&1)
	for _, square := range at {
		if !diagonal.Has(square ^ s.mirror) {
			s.transposed = !belowDiagonal.Has(square ^ s.mirror)
			break
		}
	}
	for i := range at {
		at[i] = s.of(at[i])
		taken |= 1 << at[i]
	}
	if len(at) == 2 {
		return uint64(x.kingPair[cornerNumber(at[0])][at[1]]), taken, s
	}
	return uint64(indexTrio(at[0], at[1], at[2])), taken, s
}

// indexTrio sorts the trios by how many of their first men are on the diagonal.
func indexTrio(a, b, c chess.Square) int {
	const (
		oneOn   = 6 * 63 * 62
		twoOn   = oneOn + 4*28*62
		threeOn = twoOn + 4*7*28
	)
	skipB, skipC := lower(a.Bitboard(), b), lower(a.Bitboard()|b.Bitboard(), c)
	switch {
	case !diagonal.Has(a):
		return (cornerNumber(a)*63+int(b)-skipB)*62 + int(c) - skipC
	case !diagonal.Has(b):
		return oneOn + (a.Rank()*28+lower(belowDiagonal, b))*62 + int(c) - skipC
	case !diagonal.Has(c):
		return twoOn + (a.Rank()*7+b.Rank()-skipB)*28 + lower(belowDiagonal, c)
	}
	return threeOn + (a.Rank()*7+b.Rank()-skipB)*6 + c.Rank() - skipC
}
