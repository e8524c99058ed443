// Package vec writes AVX2 code on four bitboards at once. Each function emits the
// instructions for one operation and returns a new register, so that rules can be
// written as expressions.
package vec

import (
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Set is four bitboards, in a register or in memory.
type Set = operand.Op

// Bytes is the size of a Set.
const Bytes = 32

// Binary emits an instruction whose second operand may be in memory.
func Binary(instruction func(...operand.Op), a, b Set) Set {
	result := build.YMM()
	instruction(b, InRegister(a), result)
	return result
}

// fixed adapts an instruction that avo declares with exactly three operands.
func fixed(instruction func(a, b, c operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}

// And returns the squares of both.
func And(a, b Set) Set { return Binary(fixed(build.VPAND), a, b) }

// Or returns the squares of either.
func Or(a, b Set) Set { return Binary(fixed(build.VPOR), a, b) }

// Xor returns the squares of just one.
func Xor(a, b Set) Set { return Binary(fixed(build.VPXOR), a, b) }

// Without returns the squares of a that b lacks.
func Without(a, b Set) Set { return Binary(fixed(build.VPANDN), b, a) }

// Plus adds the lanes as numbers.
func Plus(a, b Set) Set { return Binary(build.VPADDQ, a, b) }

// Minus subtracts the lanes as numbers.
func Minus(a, b Set) Set { return Binary(build.VPSUBQ, a, b) }

// PlusBytes adds each byte.
func PlusBytes(a, b Set) Set { return Binary(build.VPADDB, a, b) }

// Shuffle orders the bytes of each half.
func Shuffle(a, order Set) Set { return Binary(build.VPSHUFB, a, order) }

// IfEmpty returns every square in the lanes where a has none, and else no square.
func IfEmpty(a Set) Set { return Binary(build.VPCMPEQQ, a, Constant(0)) }

// Bit returns the square whose number is in the low six bits of each lane.
func Bit(a Set) Set { return Binary(build.VPSLLVQ, Constant(1), And(a, Constant(63))) }

// Shift moves every square by a step of either sign.
func Shift(a Set, step int) Set {
	result := build.YMM()
	if step > 0 {
		build.VPSLLQ(operand.U8(step), InRegister(a), result)
	} else {
		build.VPSRLQ(operand.U8(-step), InRegister(a), result)
	}
	return result
}

// TurnOver reverses the ranks.
func TurnOver(a Set) Set { return Shuffle(a, Table(0x0001020304050607, 0x08090A0B0C0D0E0F)) }

// CountByRank returns the number of squares in each byte, by looking up each half of it.
func CountByRank(a Set) Set {
	nibbles, counts := Constant(0x0F0F0F0F0F0F0F0F), InRegister(Table(0x0302020102010100, 0x0403030203020201))
	return PlusBytes(Shuffle(counts, And(a, nibbles)), Shuffle(counts, And(Shift(a, -4), nibbles)))
}

// SumBytes adds up the eight bytes of each lane.
func SumBytes(a Set) Set { return Binary(fixed(build.VPSADBW), a, Constant(0)) }

// SumLanes adds up the four lanes into an ordinary register.
func SumLanes(a Set) reg.Register {
	all, upper, sum := InRegister(a), build.XMM(), build.GP64()
	build.VEXTRACTI128(operand.U8(1), all, upper)
	build.VPADDQ(all.AsX(), upper, upper)
	build.VPSRLDQ(operand.U8(8), upper, all.AsX())
	build.VPADDQ(all.AsX(), upper, upper)
	build.VMOVQ(upper, sum)
	return sum
}

// InRegister loads a, if it is in memory.
func InRegister(a Set) reg.VecVirtual {
	if register, ok := a.(reg.VecVirtual); ok {
		return register
	}
	register := build.YMM()
	build.VMOVDQU(a, register)
	return register
}

// Broadcast returns one bitboard from memory in every lane.
func Broadcast(m operand.Mem) Set {
	result := build.YMM()
	build.VPBROADCASTQ(m, result)
	return result
}

// Zero returns no squares.
func Zero() reg.VecVirtual {
	result := build.YMM()
	build.VPXOR(result, result, result)
	return result
}

// Include adds the squares of b to the register a, in place, as code that may
// be skipped or repeated must.
func Include(a reg.VecVirtual, b Set) { build.VPOR(b, a, a) }

var tables = map[[4]uint64]operand.Mem{}

func lanes(values [4]uint64) Set {
	if _, ok := tables[values]; !ok {
		tables[values] = build.GLOBL(fmt.Sprintf("constant%d", len(tables)), attr.RODATA|attr.NOPTR)
		for lane, value := range values {
			build.DATA(8*lane, operand.U64(value))
		}
	}
	return tables[values]
}

// Table returns a constant whose lanes are low and high in turn.
func Table(low, high uint64) Set { return lanes([4]uint64{low, high, low, high}) }

// Halves returns a constant with two lanes of low and then two of high.
func Halves(low, high uint64) Set { return lanes([4]uint64{low, low, high, high}) }

// Constant returns one value in every lane.
func Constant(value uint64) Set { return Table(value, value) }

// Stack is room in a function's frame for sets that straddle no cache line.
type Stack struct {
	base        operand.Mem
	used, slots int
}

// NewStack makes room for so many sets.
func NewStack(slots int) *Stack {
	base := build.GP64()
	build.LEAQ(build.AllocLocal((slots+1)*Bytes).Offset(Bytes-1), base)
	build.ANDQ(operand.I8(-Bytes), base)
	return &Stack{base: operand.Mem{Base: base}, slots: slots}
}

// Spill moves a set to the stack, to leave its register free.
func (s *Stack) Spill(a Set) Set {
	if s.used == s.slots {
		panic("the stack needs more slots")
	}
	slot := s.base.Offset(s.used * Bytes)
	s.used++
	build.VMOVDQU(a, slot)
	return slot
}
