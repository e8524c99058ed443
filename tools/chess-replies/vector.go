package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// set is four bitboards, in a register or in memory. Each function here emits
// the instructions for one operation and returns a new register, so that the
// rules can be written as expressions.
type set = operand.Op

const vectorBytes = 32

// binary emits an instruction whose second operand may be in memory.
func binary(instruction func(...operand.Op), a, b set) set {
	result := build.YMM()
	instruction(b, inRegister(a), result)
	return result
}

// fixed adapts an instruction that avo declares with exactly three operands.
func fixed(instruction func(a, b, c operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}

func and(a, b set) set         { return binary(fixed(build.VPAND), a, b) }
func or(a, b set) set          { return binary(fixed(build.VPOR), a, b) }
func xor(a, b set) set         { return binary(fixed(build.VPXOR), a, b) }
func without(a, b set) set     { return binary(fixed(build.VPANDN), b, a) }
func plus(a, b set) set        { return binary(build.VPADDQ, a, b) }
func minus(a, b set) set       { return binary(build.VPSUBQ, a, b) }
func plusBytes(a, b set) set   { return binary(build.VPADDB, a, b) }
func shuffle(a, order set) set { return binary(build.VPSHUFB, a, order) }

// ifEmpty returns every square in the lanes where a has none, and else no square.
func ifEmpty(a set) set { return binary(build.VPCMPEQQ, a, constant(0)) }

// bit returns the square whose number is in the low six bits of each lane.
func bit(a set) set { return binary(build.VPSLLVQ, constant(1), and(a, constant(63))) }

// shift moves every square by a step of either sign.
func shift(a set, step int) set {
	result := build.YMM()
	if step > 0 {
		build.VPSLLQ(operand.U8(step), inRegister(a), result)
	} else {
		build.VPSRLQ(operand.U8(-step), inRegister(a), result)
	}
	return result
}

// turnOver reverses the ranks.
func turnOver(a set) set { return shuffle(a, table(0x0001020304050607, 0x08090A0B0C0D0E0F)) }

// countByRank returns the number of squares in each byte, by looking up each half of it.
func countByRank(a set) set {
	nibbles, counts := constant(0x0F0F0F0F0F0F0F0F), inRegister(table(0x0302020102010100, 0x0403030203020201))
	return plusBytes(shuffle(counts, and(a, nibbles)), shuffle(counts, and(shift(a, -4), nibbles)))
}

// sumBytes adds up the eight bytes of each lane.
func sumBytes(a set) set { return binary(fixed(build.VPSADBW), a, constant(0)) }

// sumLanes adds up the four lanes into an ordinary register.
func sumLanes(a set) reg.Register {
	all, upper, sum := inRegister(a), build.XMM(), build.GP64()
	build.VEXTRACTI128(operand.U8(1), all, upper)
	build.VPADDQ(all.AsX(), upper, upper)
	build.VPSRLDQ(operand.U8(8), upper, all.AsX())
	build.VPADDQ(all.AsX(), upper, upper)
	build.VMOVQ(upper, sum)
	return sum
}

func inRegister(a set) reg.VecVirtual {
	if register, ok := a.(reg.VecVirtual); ok {
		return register
	}
	register := build.YMM()
	build.VMOVDQU(a, register)
	return register
}

// broadcast returns one bitboard from memory in every lane.
func broadcast(m operand.Mem) set {
	result := build.YMM()
	build.VPBROADCASTQ(m, result)
	return result
}

func zero() reg.VecVirtual {
	result := build.YMM()
	build.VPXOR(result, result, result)
	return result
}

// include adds the squares of b to the register a, in place, as code that may
// be skipped or repeated must.
func include(a reg.VecVirtual, b set) { build.VPOR(b, a, a) }

var tables = map[[2]uint64]operand.Mem{}

// table returns a constant whose lanes are low and high in turn.
func table(low, high uint64) set {
	key := [2]uint64{low, high}
	if _, ok := tables[key]; !ok {
		tables[key] = build.GLOBL(fmt.Sprintf("constant%d", len(tables)), attr.RODATA|attr.NOPTR)
		for lane := range 4 {
			build.DATA(8*lane, operand.U64(key[lane%2]))
		}
	}
	return tables[key]
}

func constant(value uint64) set { return table(value, value) }
