package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"

	"github.com/petak/petak/chess"
)

// specialSorts are the bits of a Move that mean more than a capture.
const specialSorts = 0xB000

const plain = operand.LabelRef("plain")

// maker holds what the stages of the code share.
type maker struct {
	p                   place
	from, to, piece, us register
}

func (k *maker) pieces(t chess.PieceType) operand.Mem { return k.p.field("types").at(int(t)).Mem }

// makeMove follows makePlain, and jumps to it for all that is rare. It can jump
// because it has no frame.
func makeMove() {
	build.TEXT("makeMove", build.NOSPLIT|build.NOFRAME, "func(p *byte, m uint16)")
	build.CMPB(symbol("useVectors"), operand.U8(0))
	build.JE(plain)
	k := &maker{p: argument("p", "Position"), from: build.GP64()}
	build.MOVWLZX(parameter(build.Param("m")), k.from.As32())
	build.TESTL(operand.U32(specialSorts), k.from.As32())
	build.JNE(plain)
	k.to = and(k.from, operand.U8(63))
	build.SHRQ(operand.U8(fromShift), k.from)
	build.ANDQ(operand.U8(63), k.from)
	k.piece, k.us = loadByte(k.p.field("board").by(k.from).Mem), loadByte(k.p.field("turn").Mem)

	k.leaveEnPassant()
	k.findChecksAndPins(k.movePiece())
	build.RET()

	build.Label(string(plain))
	build.Instruction(&ir.Instruction{Opcode: "JMP", Operands: []operand.Op{symbol("makePlain")}, IsTerminal: true})
}

// leaveEnPassant goes to the Go code when a pawn leaps past an enemy pawn's attack.
func (k *maker) leaveEnPassant() {
	passed := address(operand.Mem{Base: k.from, Index: k.to, Scale: 1})
	build.SHRQ(operand.U8(1), passed)
	takers := and(global("squares").by(passed).field("pawn").by(k.us).Mem, k.pieces(chess.Pawn))
	build.ANDNQ(takers, load(k.p.field("colours").by(k.us).Mem), takers)
	const twoRanks = 16
	unlike := xor(and(k.piece, operand.U8(7)), operand.U8(chess.Pawn))
	build.ORQ(xor(k.from, k.to, operand.U8(twoRanks)), unlike)
	build.CMOVQNE(zero(), takers)
	build.TESTQ(takers, takers)
	build.JNE(plain)
}

// movePiece does all but find checks and pins, and returns the mover's pieces.
func (k *maker) movePiece() register {
	board, keys := k.p.field("board"), global("keys")
	victim := loadByte(board.by(k.to).Mem)
	build.MOVB(operand.U8(0), board.by(k.from).Mem)
	build.MOVB(k.piece.As8(), board.by(k.to).Mem)
	hash := xor(k.p.field("hash").Mem, keys.field("black").Mem, keys.field("passed").by(loadByte(k.p.field("passed").Mem)).Mem)
	build.MOVB(operand.U8(0), k.p.field("passed").Mem)
	for _, key := range [][2]register{{k.piece, k.from}, {k.piece, k.to}, {victim, k.to}} {
		index := times(key[0], 64)
		build.ORQ(key[1], index)
		build.XORQ(keys.field("piece").at(0).by(index).Mem, hash)
	}

	both := bit(k.to)
	taken := and(both, k.pieces(chess.NoPieceType))
	build.BTSQ(k.from, both)
	build.ANDQ(operand.U8(7), victim)
	build.ANDQ(operand.U8(7), k.piece)
	build.MOVQ(xor(both, taken, k.pieces(chess.NoPieceType)), k.pieces(chess.NoPieceType))
	build.XORQ(taken, k.p.field("types").by(victim).Mem)
	build.XORQ(both, k.p.field("types").by(k.piece).Mem)
	own := xor(both, k.p.field("colours").by(k.us).Mem)
	build.MOVQ(own, k.p.field("colours").by(k.us).Mem)
	build.MOVB(xor(first(and(own, k.pieces(chess.King))), operand.U8(chess.NoSquare)).As8(), k.p.field("kings").by(k.us).Mem)
	build.ADDL(k.us.As32(), k.p.field("fullmoves").Mem)
	build.XORQ(operand.U8(1), k.us)
	build.MOVB(k.us.As8(), k.p.field("turn").Mem)
	build.XORQ(taken, k.p.field("colours").by(k.us).Mem)

	clock, none := build.GP64(), zero()
	build.MOVL(k.p.field("halfmoves").Mem, clock.As32())
	build.INCQ(clock)
	build.TESTQ(taken, taken)
	build.CMOVQNE(none, clock)
	build.CMPQ(k.piece, operand.U8(chess.Pawn))
	build.CMOVQEQ(none, clock)
	build.MOVL(clock.As32(), k.p.field("halfmoves").Mem)

	build.CMPQ(k.piece, operand.U8(chess.King))
	build.CMOVQEQ(own, none)
	forEach(and(or(none, both), k.p.field("castling").Mem), func(rook register) {
		build.XORQ(keys.field("castling").by(rook).Mem, hash)
		build.XORQ(bit(rook), k.p.field("castling").Mem)
	})
	build.MOVQ(hash, k.p.field("hash").Mem)
	return own
}

// findChecksAndPins follows Position.checksAndPins, for the side now in k.us.
func (k *maker) findChecksAndPins(enemy register) {
	king := times(and(loadByte(k.p.field("kings").by(k.us).Mem), operand.U8(63)), squareBytes)
	g := global("squares").byScaled(king, squareBytes)
	g.Mem = operand.Mem{Base: address(g.Mem)}
	checkers := and(g.field("pawn").by(k.us).Mem, k.pieces(chess.Pawn))
	build.ORQ(and(g.field("knight").Mem, k.pieces(chess.Knight)), checkers)
	build.ANDQ(enemy, checkers)

	sliders, straight := or(k.pieces(chess.Bishop), k.pieces(chess.Queen)), or(k.pieces(chess.Rook), k.pieces(chess.Queen))
	build.ANDQ(g.field("slanting").Mem, sliders)
	build.ANDQ(g.field("straight").Mem, straight)
	build.ORQ(straight, sliders)
	build.ANDQ(enemy, sliders)
	between, pinned := global("between").byScaled(king, squareBytes), zero()
	between.Mem = operand.Mem{Base: address(between.Mem)}
	forEach(sliders, func(slider register) {
		checking := load(checkers)
		build.BTSQ(slider, checking)
		shield := and(between.by(slider).Mem, k.pieces(chess.NoPieceType))
		build.CMOVQEQ(checking, checkers)
		pinning := or(pinned, shield)
		build.BLSRQ(shield, shield)
		build.CMOVQEQ(pinning, pinned)
	})
	build.MOVQ(checkers, k.p.field("checkers").Mem)
	build.MOVQ(without(pinned, enemy), k.p.field("pinned").Mem)
}
