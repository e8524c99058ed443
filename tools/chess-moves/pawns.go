package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/petak/petak/chess"
)

const (
	east, west, ahead = 0, 1, 2

	fromShift   = 6
	bothSquares = 1<<fromShift + 1 // times a square, gives a move from it to itself
	enPassant   = 5 << 12
	endRanks    = 0xFF000000000000FF
)

// side returns the constants for the pawns of the side to move, or of the other.
func (l *lister) side(other bool) place {
	turn := loadByte(l.p.field("turn").Mem)
	if other {
		build.XORQ(operand.U8(1), turn)
	}
	side := l.tables.field("sides").by(turn)
	side.Mem = operand.Mem{Base: address(side.Mem)}
	return side
}

// pawnTargets returns the squares that the pawns reach one way, pins permitting.
func (l *lister) pawnTargets(side place, way int) register {
	w := side.field("ways").at(way)
	pawns, pinned := and(l.pieces(chess.Pawn), l.own, w.field("from").Mem), load(l.p.field("pinned").Mem)
	ifAny(pawns, pinned, func() {
		line := l.squares.by(load(l.king)).field("lines").by(loadByte(w.field("line").Mem))
		build.ANDNQ(pawns, without(pinned, load(line.Mem)), pawns)
	})
	return rotate(pawns, w.field("step"))
}

func (l *lister) listPawns() {
	side := l.side(false)
	l.ifWanted(captures, func() {
		ifAny(and(l.pieces(chess.Pawn), l.own), side.field("seventhRank").Mem, func() {
			for _, way := range []int{east, west, ahead} {
				l.listPromotions(side, way)
			}
		})
		victims := and(l.allowed, l.enemy, l.tables.field("innerRanks").Mem)
		eastward, westward := and(l.pawnTargets(side, east), victims), and(l.pawnTargets(side, west), victims)
		l.listPawnCaptures(side, east, eastward)
		l.listPawnCaptures(side, west, westward)
		l.listEnPassant()
	})
	l.ifWanted(quiets, func() { l.listPushes(side) })
}

// pawnMove returns the move that reaches a square one way.
func pawnMove(side place, way int, to register) register {
	build.IMUL3Q(operand.U8(bothSquares), to, to)
	build.ADDQ(side.field("ways").at(way).field("offset").Mem, to)
	return to
}

func (l *lister) listPromotions(side place, way int) {
	targets := l.pawnTargets(side, way)
	if way == ahead {
		build.ANDNQ(targets, l.occupied, targets)
	} else {
		build.ANDQ(l.enemy, targets)
	}
	forEach(and(targets, l.allowed, constant(endRanks)), func(to register) {
		l.checkRoom()
		four := pawnMove(side, way, to)
		build.IMULQ(constant(0x0001_0001_0001_0001), four)
		build.ORQ(constant(0x8000_9000_A000_B000), four) // the queen first
		build.MOVQ(four, l.end())
		build.ADDQ(operand.U8(4*moveBytes), l.out)
	})
}

// listPawnCaptures stores a first move whether or not there is one, since a branch
// on that could not be predicted. A second is rare.
func (l *lister) listPawnCaptures(side place, way int, targets register) {
	again := newLabel("capture")
	build.Label(string(again))
	l.checkRoom()
	build.MOVW(pawnMove(side, way, first(targets)).As16(), l.end())
	stored := address(l.end().Offset(moveBytes))
	build.TESTQ(targets, targets)
	build.CMOVQNE(stored, l.out)
	build.BLSRQ(targets, targets)
	build.JNE(again)
}

// listEnPassant relies on a position naming the square only if a capture is legal.
// Which of two pawns may make it is left to the Go code.
func (l *lister) listEnPassant() {
	to := loadByte(l.p.field("passed").Mem)
	ifAny(to, to, func() {
		them := xor(loadByte(l.p.field("turn").Mem), operand.U8(1))
		pawns := and(l.squares.by(to).field("pawn").by(them).Mem, l.pieces(chess.Pawn), l.own)
		build.CMPQ(count(pawns), operand.U8(1))
		build.JNE(giveUp)
		l.checkRoom()
		build.MOVW(or(times(first(pawns), 1<<fromShift), to, operand.U32(enPassant)).As16(), l.end())
		build.ADDQ(operand.U8(moveBytes), l.out)
	})
}

func (l *lister) listPushes(side place) {
	single := without(l.pawnTargets(side, ahead), l.occupied)
	double := without(rotate(and(single, side.field("thirdRank").Mem), side.field("ways").at(ahead).field("step")), l.occupied)
	build.ANDQ(l.allowed, double)
	build.ANDQ(and(l.allowed, l.tables.field("innerRanks").Mem), single)

	// Each of the six bits of the targets' numbers is gathered from all targets at
	// once, and spread out into a byte for each.
	l.checkRoom()
	var numbers register
	for i := range 6 {
		plane := extract(load(l.tables.field("numberBits").at(i).Mem), single)
		build.PDEPQ(l.tables.field("byteBits").at(i).Mem, plane, plane)
		if numbers == nil {
			numbers = plane
		} else {
			build.ORQ(plane, numbers)
		}
	}
	moves, from := build.XMM(), build.XMM()
	build.VMOVQ(numbers, moves)
	build.VPMOVZXBW(moves, moves)
	build.VPSLLW(operand.U8(fromShift), moves, from)
	build.VPADDW(side.field("singleOffsets").Mem, moves, moves)
	build.VPADDW(from, moves, moves)

	doubles := build.XMM()
	build.VMOVDQU(side.field("doubles").Mem, doubles)
	leaps := l.pack(doubles, extract(double, side.field("fourthRank").Mem))
	l.store(moves, count(single))
	l.checkRoom()
	l.store(doubles, leaps)
}
