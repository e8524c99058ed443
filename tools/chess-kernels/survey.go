package main

import (
	"unsafe"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/petak/petak/internal/lib/nnue"
	"github.com/petak/petak/tools/internal/vec"
)

// This follows counts.go of package nnue, with White in the first lane and Black
// in the second, each playing up. The other two lanes matter only to the sliders.

type set = vec.Set

const (
	fileA = 0x0101010101010101
	fileH = fileA << 7
	dark  = 0xAA55AA55AA55AA55
	whole = 1<<64 - 1
)

var and, or, without, shift = vec.And, vec.Or, vec.Without, vec.Shift

func east(b set) set   { return and(shift(b, 1), vec.Constant(whole&^fileA)) }
func west(b set) set   { return and(shift(b, -1), vec.Constant(whole&^fileH)) }
func beside(b set) set { return or(east(b), west(b)) }

func spread(b set, steps ...int) set {
	for _, step := range steps {
		b = or(shift(b, step), b)
	}
	return b
}

func around(b set) set { return spread(or(beside(b), b), 8, -8) }
func above(b set) set  { return spread(shift(b, 8), 8, 16, 32) }
func below(b set) set  { return spread(shift(b, -8), -8, -16, -32) }

func leaps(b set) set {
	e, w := east(b), west(b)
	one, two := or(e, w), or(east(e), west(w))
	return or(or(shift(one, 16), shift(one, -16)), or(shift(two, 8), shift(two, -8)))
}

func shades(b set) set {
	shade := func(squares uint64) set {
		return without(vec.Constant(squares), vec.IfEmpty(and(b, vec.Constant(squares))))
	}
	return or(shade(dark), shade(whole&^dark))
}

func fromRank(b set, rank int) set { return and(b, vec.Constant(uint64(whole)<<(8*(rank-1)))) }

// turnBlack turns the second lane over, and otherSide gives each side the other's set.
func turnBlack(b set) set { return vec.Shuffle(b, vec.Table(0x0706050403020100, 0x08090A0B0C0D0E0F)) }
func otherSide(b set) set { return vec.Shuffle(b, vec.Table(0x08090A0B0C0D0E0F, 0x0001020304050607)) }

// halves returns the first two lanes of a and then those of b.
func halves(a, b set) set {
	result := build.YMM()
	build.VINSERTI128(operand.U8(1), vec.InRegister(b).AsX(), vec.InRegister(a), result)
	return result
}

func upperHalf(a set) set {
	result := build.YMM()
	build.VEXTRACTI128(operand.U8(1), a, result.AsX())
	return result
}

// slide returns the attacks of three sets of pieces, as bishops in the first two
// lanes and as rooks in the others.
func slide(pieces [3]set, occupied set) (attacks [3]set) {
	for _, line := range []struct {
		slanting, straight uint64
		ends               [2]set
	}{
		{9, 1, [2]set{vec.Constant(whole &^ fileA), vec.Constant(whole &^ fileH)}},
		{7, 8, [2]set{vec.Halves(whole&^fileH, whole), vec.Halves(whole&^fileA, whole)}},
	} {
		for way, instruction := range []func(...operand.Op){build.VPSLLVQ, build.VPSRLVQ} {
			step := func(b set, times uint64) set {
				return vec.Binary(instruction, b, vec.Halves(times*line.slanting, times*line.straight))
			}
			reached, open := pieces, without(line.ends[way], occupied)
			for _, times := range []uint64{1, 2, 4} {
				for i := range reached {
					reached[i] = or(and(step(reached[i], times), open), reached[i])
				}
				if times < 4 {
					open = and(step(open, times), open)
				}
			}
			for i := range attacks {
				if more := and(step(reached[i], 1), line.ends[way]); attacks[i] == nil {
					attacks[i] = more
				} else {
					attacks[i] = or(attacks[i], more)
				}
			}
		}
	}
	return attacks
}

type army struct {
	all, pawns, bishops, rooks, queens, king                 set
	byPawns, byKnights, byBishops, byRooks, byQueens, byKing set
	byAny, byTwo, kingSlanting, kingStraight                 set
}

func muster(board operand.Mem, keep func(set) set) (us army) {
	colours := build.YMM()
	build.VPBLENDD(operand.U8(0b11001100), vec.Broadcast(board.Offset(8*8)), vec.Broadcast(board.Offset(7*8)), colours)
	own := func(t int) set { return turnBlack(and(vec.Broadcast(board.Offset(8*t)), colours)) }
	us.all, us.pawns, us.rooks, us.queens, us.king = keep(turnBlack(colours)), keep(own(1)), keep(own(4)), keep(own(5)), keep(own(6))

	us.bishops = keep(own(3))

	pieces := [3]set{halves(us.bishops, us.rooks), vec.InRegister(us.queens), vec.InRegister(us.king)}
	attacks := slide(pieces, turnBlack(vec.Broadcast(board)))
	us.byBishops, us.byRooks = keep(attacks[0]), keep(upperHalf(attacks[0]))
	us.byQueens = keep(or(upperHalf(attacks[1]), attacks[1]))
	us.kingSlanting, us.kingStraight = keep(attacks[2]), keep(upperHalf(attacks[2]))
	us.byKnights, us.byKing = keep(leaps(own(2))), keep(without(around(us.king), us.king))

	ahead := shift(us.pawns, 8)
	eastward, westward := east(ahead), west(ahead)
	once, twice := or(eastward, westward), and(eastward, westward)
	us.byPawns = keep(once)
	for _, by := range []set{us.byKnights, us.byBishops, us.byRooks, us.byQueens, us.byKing} {
		once, twice = or(once, by), or(twice, and(once, by))
	}
	us.byAny, us.byTwo = keep(once), keep(twice)
	return us
}

// group is how many counts fill a lane.
const group = 8

// count stores the sizes of sixteen sets for each side. Each set is worked out only
// when its turn comes, or the registers would not suffice.
func count(to operand.Mem, sets [2 * group]func() set) {
	packed := vec.Zero()
	for i := range group {
		sizes := vec.SumBytes(vec.CountByRank(halves(sets[i](), sets[group+i]())))
		vec.Include(packed, shift(sizes, 8*i))
	}
	build.VPERMQ(operand.U8(swapMiddle), packed, packed)
	build.VMOVDQU(packed.AsX(), to)
	build.VEXTRACTI128(operand.U8(1), packed, to.Offset(nnue.Tallies))
}

func survey() {
	build.TEXT("surveyAVX2", 0, "func(s, b *byte)")
	keep, out := vec.NewStack(44).Spill, pointer("s")
	us := muster(pointer("b"), keep)
	var s nnue.Survey
	for _, by := range []struct {
		at      uintptr
		attacks set
	}{
		{unsafe.Offsetof(s.ByPawns), us.byPawns}, {unsafe.Offsetof(s.ByMinors), or(us.byKnights, us.byBishops)},
		{unsafe.Offsetof(s.ByRooks), us.byRooks}, {unsafe.Offsetof(s.ByAny), us.byAny},
	} {
		build.VMOVDQU(vec.InRegister(turnBlack(by.attacks)).AsX(), out.Offset(int(by.at)))
	}
	their := func(b set) set { return keep(otherSide(b)) }
	them := army{
		all: their(us.all), pawns: their(us.pawns), queens: their(us.queens), king: their(us.king),
		byPawns: their(us.byPawns), byKing: their(us.byKing), byAny: their(us.byAny), byTwo: their(us.byTwo),
		kingSlanting: their(us.kingSlanting), kingStraight: their(us.kingStraight),
	}
	officers, ring := keep(without(them.all, or(them.pawns, them.king))), keep(or(them.byKing, them.king))
	count(out, pieceCounts(&us, &them, officers, ring))
	pawns := surveyPawns(&us, &them, keep)
	count(out.Offset(2*group), pawnCounts(&us, &them, pawns, officers, ring, keep))
	count(out.Offset(4*group), pressureCounts(&us, &them, pawns, officers, ring))
	finish()
}

func pieceCounts(us, them *army, officers, ring set) [2 * group]func() set {
	barred, zone := or(or(them.byPawns, us.pawns), us.king), spread(ring, -8)
	guarded := without(them.byAny, or(them.byKing, otherSide(us.byQueens)))
	weak := without(without(us.byAny, them.byTwo), guarded)
	risky := or(without(them.byAny, and(weak, us.byTwo)), us.all)
	loose := without(without(us.byAny, them.byPawns), without(them.byAny, without(us.byTwo, them.byTwo)))
	byMinors := or(us.byKnights, us.byBishops)
	return [...]func() set{
		func() set { return without(us.byKnights, barred) },
		func() set { return without(us.byBishops, barred) },
		func() set { return without(us.byRooks, barred) },
		func() set { return without(us.byQueens, barred) },
		func() set { return fromRank(without(us.byAny, them.byPawns), 5) },
		func() set { return and(or(byMinors, us.byRooks), zone) },
		func() set { return and(zone, us.byQueens) },
		func() set { return and(weak, ring) },

		func() set { return without(and(leaps(them.king), us.byKnights), risky) },
		func() set {
			return without(or(and(them.kingSlanting, us.byBishops), and(them.kingStraight, us.byRooks)), risky)
		},
		func() set { return without(and(or(them.kingSlanting, them.kingStraight), us.byQueens), risky) },
		func() set { return without(them.byKing, or(them.all, us.byAny)) },
		func() set { return and(us.byPawns, officers) },
		func() set {
			return or(and(or(otherSide(us.rooks), them.queens), byMinors), and(us.byRooks, them.queens))
		},
		func() set { return and(loose, officers) },
		func() set { return and(loose, them.pawns) },
	}
}

type structure struct{ behindOurs, beforeTheirs, ourFiles, passed set }

func surveyPawns(us, them *army, keep func(set) set) (s structure) {
	behindOurs, beforeTheirs := below(us.pawns), below(them.pawns)
	s.behindOurs, s.beforeTheirs = keep(behindOurs), keep(beforeTheirs)
	s.ourFiles = keep(or(or(above(us.pawns), behindOurs), us.pawns))
	s.passed = keep(without(us.pawns, or(or(beforeTheirs, beside(beforeTheirs)), behindOurs)))
	return s
}

func pawnCounts(us, them *army, pawns structure, officers, ring set, keep func(set) set) [2 * group]func() set {
	occupied, home := keep(or(us.all, them.all)), keep(or(us.byKing, us.king))
	passed, pushes := vec.InRegister(pawns.passed), without(shift(us.pawns, 8), occupied)
	stops := fromRank(shift(passed, 8), 5)
	return [...]func() set{
		func() set { return passed },
		func() set { return fromRank(passed, 4) },
		func() set { return fromRank(passed, 5) },
		func() set { return fromRank(passed, 6) },
		func() set { return and(or(beside(us.pawns), us.byPawns), passed) },
		func() set { return without(stops, or(occupied, them.byAny)) },
		func() set { return and(around(home), stops) },
		func() set { return and(around(ring), stops) },

		func() set { return without(us.pawns, beside(pawns.ourFiles)) },
		func() set { return and(pawns.behindOurs, us.pawns) },
		func() set { return and(us.pawns, us.byPawns) },
		func() set { return and(spread(home, 8), us.pawns) },
		func() set { return pushes },
		func() set {
			safe := without(without(pushes, them.byPawns), without(them.byAny, us.byAny))
			return and(beside(shift(safe, 8)), officers)
		},
		func() set { return without(us.rooks, pawns.ourFiles) },
		func() set { return and(us.byAny, officers) },
	}
}

func pressureCounts(us, them *army, pawns structure, officers, ring set) [2 * group]func() set {
	targets, heavy := without(them.all, them.byPawns), or(otherSide(us.rooks), them.queens)
	guarded := without(them.byAny, without(us.byTwo, or(them.byTwo, them.byPawns)))
	leapsTo, undefended := without(us.byKnights, or(guarded, us.all)), without(officers, them.byAny)
	return [...]func() set{
		func() set { return and(targets, us.byKnights) },
		func() set { return and(targets, us.byBishops) },
		func() set { return and(targets, us.byRooks) },
		func() set { return and(targets, us.byQueens) },
		func() set { return without(and(or(us.byKnights, us.byBishops), officers), heavy) },
		func() set { return leapsTo },
		func() set { return and(leaps(heavy), leapsTo) },
		func() set { return and(us.byAny, ring) },

		func() set { return without(them.pawns, them.byAny) },
		func() set { return undefended },
		func() set { return and(undefended, us.byAny) },
		func() set { return and(beside(us.pawns), us.pawns) },
		func() set { return without(pawns.passed, below(or(without(them.byAny, us.byAny), them.all))) },
		func() set { return and(shades(us.bishops), us.pawns) },
		func() set { return without(us.bishops, shades(otherSide(us.bishops))) },
		func() set { return without(us.rooks, or(or(above(them.pawns), pawns.beforeTheirs), pawns.ourFiles)) },
	}
}
