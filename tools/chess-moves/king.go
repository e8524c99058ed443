package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/petak/petak/chess"
)

// ifKingMayMove relies on a king that can castle standing beside an empty square
// or beside its rook.
func (l *lister) ifKingMayMove(body func(at register)) {
	at := times(load(l.king), squareBytes)
	ifAny(or(l.targets, l.p.field("castling").Mem), l.squares.byScaled(at, squareBytes).field("king").Mem, func() { body(at) })
}

// findAttacked comes first, so that its long chain of steps overlaps the listing.
func (l *lister) findAttacked() {
	l.ifKingMayMove(func(register) { l.attacked = spill(l.enemyAttacks()) })
}

func (l *lister) listKing() {
	l.ifKingMayMove(func(at register) {
		attacked := load(l.attacked)
		l.storeEight(l.lookUp(at, kingFan, without(l.targets, attacked)))
		l.ifWanted(quiets, func() {
			build.CMPQ(l.p.field("checkers").Mem, operand.U8(0))
			unless(build.JNE, func() { l.listCastling(attacked) })
		})
	})
}

func (l *lister) listCastling(attacked register) {
	forEach(without(and(l.own, l.p.field("castling").Mem), load(l.p.field("pinned").Mem)), func(rook register) {
		l.checkRoom()
		build.ANDQ(operand.U8(7), rook)
		rank := and(l.king, operand.U8(56))
		castle := l.tables.field("castles").by(and(l.king, operand.U8(7))).by(rook)
		blocked := fresh(func(r register) { build.SHRXQ(rank, l.occupied, r) })
		build.TESTB(blocked.As8(), castle.field("empty").Mem)
		unless(build.JNE, func() {
			build.SHRXQ(rank, attacked, blocked)
			build.IMUL3Q(operand.U8(bothSquares), rank, rank)
			build.ADDW(castle.field("move").Mem, rank.As16())
			build.TESTB(blocked.As8(), castle.field("safe").Mem)
			build.MOVW(rank.As16(), l.end())
			build.CMOVQEQ(address(l.end().Offset(moveBytes)), l.out)
		})
	})
}

// vector emits one operation on four sets, and returns a new register.
func vector(instruction func(a, b, c operand.Op), a, b operand.Op) reg.VecVirtual {
	result := build.YMM()
	instruction(b, a, result)
	return result
}

func broadcast(m operand.Mem) reg.VecVirtual {
	result := build.YMM()
	build.VPBROADCASTQ(m, result)
	return result
}

// enemyAttacks returns the squares that the enemy attacks, looking through the king.
// Each lane fills one direction up the board and then its opposite, by Steffan
// Westcott's Kogge-Stone method.
func (l *lister) enemyAttacks() register {
	and4 := func(a, b operand.Op) reg.VecVirtual { return vector(build.VPAND, a, b) }
	or4 := func(a, b operand.Op) reg.VecVirtual { return vector(build.VPOR, a, b) }
	enemy, sliders, blockers := broadcast(l.enemy), broadcast(l.pieces(chess.Rook)), build.YMM()
	build.VPBLENDD(operand.U8(0xF0), broadcast(l.pieces(chess.Bishop)), sliders, sliders)
	sliders = and4(or4(sliders, broadcast(l.pieces(chess.Queen))), enemy)
	knights := and4(enemy, broadcast(l.pieces(chess.Knight)))
	others := load(l.occupied)
	build.BTRQ(load(l.king), others)
	build.VMOVQ(others, blockers.AsX())
	build.VPBROADCASTQ(blockers.AsX(), blockers)

	var halves [2]reg.VecVirtual
	for half, instruction := range []func(...operand.Op){build.VPSLLVQ, build.VPSRLVQ} {
		shift := func(a reg.VecVirtual, steps place) reg.VecVirtual {
			return vector(func(a, b, c operand.Op) { instruction(a, b, c) }, a, steps.Mem)
		}
		steps, inside := l.tables.field("slides"), l.tables.field("slideEnds").at(half).Mem
		reached, open := sliders, vector(build.VPANDN, blockers, inside)
		for i := range 3 {
			if reached = or4(reached, and4(open, shift(reached, steps.at(i)))); i < 2 {
				open = and4(open, shift(open, steps.at(i)))
			}
		}
		leaps := and4(shift(knights, l.tables.field("leaps")), l.tables.field("leapEnds").at(half).Mem)
		halves[half] = or4(and4(shift(reached, steps.at(0)), inside), leaps)
	}
	all, moved := or4(halves[0], halves[1]), build.XMM()
	build.VEXTRACTI128(operand.U8(1), all, moved)
	build.VPOR(all.AsX(), moved, moved)
	build.VPSRLDQ(operand.U8(8), moved, all.AsX())
	build.VPOR(all.AsX(), moved, moved)

	king := and(first(and(l.enemy, l.pieces(chess.King))), operand.U8(63))
	attacked, side := load(l.squares.by(king).field("king").Mem), l.side(true)
	for _, way := range []int{east, west} {
		w := side.field("ways").at(way)
		build.ORQ(rotate(and(l.enemy, l.pieces(chess.Pawn), w.field("from").Mem), w.field("step")), attacked)
	}
	build.ORQ(fresh(func(r register) { build.VMOVQ(moved, r) }), attacked)
	return attacked
}
