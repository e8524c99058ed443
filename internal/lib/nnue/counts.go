package nnue

import "math/bits"

// What a piece attacks depends on the whole board, and a network that sees only
// pieces on squares needs very many games to work that out. So it is also told a
// few counts for each side, such as the squares that its bishops reach.

// Board is a position as sets of squares.
type Board struct {
	Types   [7]uint64 // all pieces, and then each type from the pawn to the king
	Colours [2]uint64
}

// Survey is what the network is told of a board, by colour.
type Survey struct {
	Counts [2][Tallies]uint8
	// The attacks that went into the counts, which a search has uses for too.
	ByPawns, ByMinors, ByRooks, ByAny [2]uint64
}

const (
	fileA uint64 = 0x0101010101010101
	fileH        = fileA << 7

	dark uint64 = 0xAA55AA55AA55AA55

	fromRank4 uint64 = 0xFFFFFFFFFF000000
	fromRank5 uint64 = 0xFFFFFFFF00000000
	fromRank6 uint64 = 0xFFFFFF0000000000
)

// army is one side's pieces and attacks, on a board turned so that some side plays up.
type army struct {
	all, pawns, bishops, rooks, queens, king                 uint64
	byPawns, byKnights, byBishops, byRooks, byQueens, byKing uint64
	byAny, byTwo                                             uint64
	kingSlanting, kingStraight                               uint64 // what the king would attack as a bishop and a rook
}

func east(b uint64) uint64   { return b &^ fileH << 1 }
func west(b uint64) uint64   { return b &^ fileA >> 1 }
func beside(b uint64) uint64 { return east(b) | west(b) }
func around(b uint64) uint64 { b |= beside(b); return b | b<<8 | b>>8 }
func above(b uint64) uint64  { b <<= 8; b |= b << 8; b |= b << 16; return b | b<<32 }
func below(b uint64) uint64  { b >>= 8; b |= b >> 8; b |= b >> 16; return b | b>>32 }

func leaps(b uint64) uint64 {
	one, two := beside(b), east(east(b))|west(west(b))
	return one<<16 | one>>16 | two<<8 | two>>8
}

// shades returns all squares of the colours on which some of b lie.
func shades(b uint64) (squares uint64) {
	if b&dark != 0 {
		squares = dark
	}
	if b&^dark != 0 {
		squares |= ^dark
	}
	return squares
}

// slide fills both ways along a line, by Steffan Westcott's Kogge-Stone method.
// The masks hold the squares on which a step up and a step down can land.
func slide(from, empty uint64, step uint, upMask, downMask uint64) uint64 {
	up, down, openUp, openDown := from, from, empty&upMask, empty&downMask
	for s := step; s <= 4*step; s *= 2 {
		up, down = up|openUp&(up<<(s&63)), down|openDown&(down>>(s&63))
		openUp, openDown = openUp&(openUp<<(s&63)), openDown&(openDown>>(s&63))
	}
	return up<<(step&63)&upMask | down>>(step&63)&downMask
}

func slanting(from, empty uint64) uint64 {
	return slide(from, empty, 9, ^fileA, ^fileH) | slide(from, empty, 7, ^fileH, ^fileA)
}

func straight(from, empty uint64) uint64 {
	return slide(from, empty, 1, ^fileA, ^fileH) | slide(from, empty, 8, 1<<64-1, 1<<64-1)
}

func (a *army) set(b *Board, colour int) {
	own, empty := b.Colours[colour], ^b.Types[0]
	a.all, a.pawns, a.bishops = own, own&b.Types[1], own&b.Types[3]
	a.rooks, a.queens, a.king = own&b.Types[4], own&b.Types[5], own&b.Types[6]
	ahead := bits.RotateLeft64(a.pawns, 8-16*colour)
	a.byPawns, a.byKnights, a.byKing = beside(ahead), leaps(own&b.Types[2]), around(a.king)&^a.king
	a.byBishops, a.byRooks = slanting(a.bishops, empty), straight(a.rooks, empty)
	a.byQueens = slanting(a.queens, empty) | straight(a.queens, empty)
	a.kingSlanting, a.kingStraight = slanting(a.king, empty), straight(a.king, empty)
	a.byAny, a.byTwo = a.byPawns, east(ahead)&west(ahead)
	for _, by := range [...]uint64{a.byKnights, a.byBishops, a.byRooks, a.byQueens, a.byKing} {
		a.byAny, a.byTwo = a.byAny|by, a.byTwo|a.byAny&by
	}
}

func (a *army) turnOver() {
	for _, b := range [...]*uint64{
		&a.all, &a.pawns, &a.bishops, &a.rooks, &a.queens, &a.king, &a.byPawns, &a.byKnights, &a.byBishops,
		&a.byRooks, &a.byQueens, &a.byKing, &a.byAny, &a.byTwo, &a.kingSlanting, &a.kingStraight,
	} {
		*b = bits.ReverseBytes64(*b)
	}
}

// Take surveys a board.
func (s *Survey) Take(b *Board) { survey(s, b) }

func surveyPlain(s *Survey, b *Board) {
	var armies [2]army
	for c := range armies {
		a := &armies[c]
		a.set(b, c)
		s.ByPawns[c], s.ByMinors[c], s.ByRooks[c], s.ByAny[c] = a.byPawns, a.byKnights|a.byBishops, a.byRooks, a.byAny
	}
	white, black := &armies[0], &armies[1]
	tally(&s.Counts[0], white, black)
	white.turnOver()
	black.turnOver()
	tally(&s.Counts[1], black, white)
}

// tally counts for the side that plays up.
func tally(counts *[Tallies]uint8, us, them *army) {
	occupied, byMinors := us.all|them.all, us.byKnights|us.byBishops
	roam := ^(them.byPawns | us.pawns | us.king)
	ring := them.byKing | them.king
	zone := ring | ring>>8
	weak := us.byAny &^ them.byTwo & (^them.byAny | them.byKing | them.byQueens)
	safe := ^us.all & (^them.byAny | weak&us.byTwo)
	officers := them.all &^ (them.pawns | them.king)
	loose := us.byAny &^ them.byPawns & (^them.byAny | us.byTwo&^them.byTwo)
	pushes := us.pawns << 8 &^ occupied
	behindOurs, beforeTheirs := below(us.pawns), below(them.pawns)
	ourFiles := above(us.pawns) | behindOurs | us.pawns
	passed := us.pawns &^ (beforeTheirs | beside(beforeTheirs) | behindOurs)
	stops := passed << 8 & fromRank5
	home := us.byKing | us.king
	targets := them.all &^ them.byPawns
	leapsTo := us.byKnights &^ us.all & (^them.byAny | us.byTwo&^(them.byTwo|them.byPawns))
	for i, set := range [Tallies]uint64{
		// Room to move, and the attack on the king.
		us.byKnights & roam,
		us.byBishops & roam,
		us.byRooks & roam,
		us.byQueens & roam,
		us.byAny & fromRank5 &^ them.byPawns,
		(byMinors | us.byRooks) & zone,
		us.byQueens & zone,
		weak & ring,

		// Safe checks, the king's flights, and threats.
		leaps(them.king) & us.byKnights & safe,
		(them.kingSlanting&us.byBishops | them.kingStraight&us.byRooks) & safe,
		(them.kingSlanting | them.kingStraight) & us.byQueens & safe,
		them.byKing &^ (them.all | us.byAny),
		us.byPawns & officers,
		byMinors&(them.rooks|them.queens) | us.byRooks&them.queens,
		loose & officers,
		loose & them.pawns,

		// Passed pawns, and the squares before them.
		passed,
		passed & fromRank4,
		passed & fromRank5,
		passed & fromRank6,
		passed & (us.byPawns | beside(us.pawns)),
		stops &^ (occupied | them.byAny),
		stops & around(home),
		stops & around(ring),

		// Pawns: isolated, doubled, defended, sheltering, free to step, and about
		// to threaten. Then rooks on open files, and all officers attacked.
		us.pawns &^ beside(ourFiles),
		us.pawns & behindOurs,
		us.pawns & us.byPawns,
		us.pawns & (home | home<<8),
		pushes,
		beside(pushes&^them.byPawns&(us.byAny|^them.byAny)<<8) & officers,
		us.rooks &^ ourFiles,
		us.byAny & officers,

		// Pressure by each type on what no pawn defends, and of minors on minors.
		// Then a knight's safe leaps, those that fork or chase, and the king's ring.
		us.byKnights & targets,
		us.byBishops & targets,
		us.byRooks & targets,
		us.byQueens & targets,
		byMinors & officers &^ (them.rooks | them.queens),
		leapsTo,
		leapsTo & leaps(them.rooks|them.queens),
		us.byAny & ring,

		// Undefended pawns and officers, and those under attack. Then pawns abreast,
		// passed with a free run and on a bishop's colour, bishops with no
		// opposite number, and rooks on files without any pawn.
		them.pawns &^ them.byAny,
		officers &^ them.byAny,
		officers &^ them.byAny & us.byAny,
		us.pawns & beside(us.pawns),
		passed &^ below(them.all|them.byAny&^us.byAny),
		us.pawns & shades(us.bishops),
		us.bishops &^ shades(them.bishops),
		us.rooks &^ (ourFiles | above(them.pawns) | beforeTheirs),
	} {
		counts[i] = uint8(bits.OnesCount64(set))
	}
}
