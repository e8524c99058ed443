package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Each function here emits one operation on 64-bit words and returns a new
// register, so that the rules can be written as expressions.

type register = reg.GPVirtual

func fresh(emit func(result register)) register {
	result := build.GP64()
	emit(result)
	return result
}

func load(a operand.Op) register     { return fresh(func(r register) { build.MOVQ(a, r) }) }
func loadByte(a operand.Op) register { return fresh(func(r register) { build.MOVBLZX(a, r.As32()) }) }
func address(m operand.Mem) register { return fresh(func(r register) { build.LEAQ(m, r) }) }
func first(a register) register      { return fresh(func(r register) { build.TZCNTQ(a, r) }) }
func count(a register) register      { return fresh(func(r register) { build.POPCNTQ(a, r) }) }
func constant(n uint64) register     { return load(operand.U64(n)) }
func zero() register                 { return load(operand.U32(0)) }

func fold(instruction func(from, to operand.Op), a operand.Op, rest []operand.Op) register {
	result := load(a)
	for _, b := range rest {
		instruction(b, result)
	}
	return result
}

func and(a operand.Op, rest ...operand.Op) register { return fold(build.ANDQ, a, rest) }
func or(a operand.Op, rest ...operand.Op) register  { return fold(build.ORQ, a, rest) }
func xor(a operand.Op, rest ...operand.Op) register { return fold(build.XORQ, a, rest) }

func without(a operand.Op, b register) register {
	return fresh(func(r register) { build.ANDNQ(a, b, r) })
}

// extract packs the bits of a that a mask selects.
func extract(a register, mask operand.Op) register {
	return fresh(func(r register) { build.PEXTQ(mask, a, r) })
}

// times multiplies a small number by a power of two.
func times(a register, factor int) register {
	return fresh(func(r register) { build.RORXQ(operand.U8(64-bits.TrailingZeros(uint(factor))), a, r) })
}

func bit(square register) register {
	result := zero()
	build.BTSQ(square, result)
	return result
}

// rotate moves a set, in place, by a step in memory.
func rotate(a register, step place) register {
	build.MOVBLZX(step.Mem, reg.ECX)
	build.ROLQ(reg.CL, a)
	return a
}
