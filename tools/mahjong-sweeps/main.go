// Command mahjong-sweeps writes the AVX2 twins of sweep and play in package
// lanes. A vector holds the words of a quad's four tiles. Run it with
//
//	go generate ./mahjong/solver/...
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The offsets in a quad and in a cell. A test in package lanes holds them.
const (
	cellAbove, cellLeft, cellRight, cellBytes = 8, 16, 24, 32

	quadLast, quadAllow, quadDecided, quadPrefer, quadBytes = 128, 160, 184, 192, 256
)

type vector = reg.VecVirtual

func main() {
	build.ConstraintExpr("!purego")
	sweep()
	play()
	build.Generate()
}

func sweep() {
	build.TEXT("sweepAVX2", build.NOSPLIT, "func(quads *byte, work, live uint64, waits *uint64) (kept, moved, empty uint64)")
	waits := operand.Mem{Base: load("waits")}
	eachQuad(func(v *visit) {
		allowed := func(p int) vector { return and(broadcast(v.quad.Offset(quadAllow+8*p)), v.partners[p]) }
		v.gone = and(v.free, or(or(allowed(0), allowed(1)), allowed(2)))
		build.MOVQ(v.waiting, waits)
		build.ADDQ(operand.Imm(8), waits.Base)
	})
}

func play() {
	build.TEXT("playAVX2", build.NOSPLIT, "func(quads *byte, work, live, eager uint64) (kept, moved, empty uint64)")
	eagerWord := load("eager")
	eachQuad(func(v *visit) {
		var allow, both, p [3]vector
		for i := range p {
			allow[i] = broadcast(v.quad.Offset(quadAllow + 8*i))
			both[i] = and(v.free, v.partners[i])
			p[i] = and(allow[i], or(both[i], partners(both[i], (i+1)%3)))
		}
		decided, later := broadcast(v.quad.Offset(quadDecided)), or(p[1], p[2])
		can := or(p[0], later)
		build.VPOR(andNot(can, decided), v.moved, v.moved)

		eager := build.YMM()
		build.ROLQ(operand.Imm(7), eagerWord)
		build.VMOVQ(eagerWord, eager.AsX())
		build.VPBROADCASTQ(eager.AsX(), eager)
		act := and(can, or(or(decided, eager), v.done))
		build.VMOVQ(or(decided, act).AsX(), v.quad.Offset(quadDecided))

		p[0] = andNot(and(p[0], act), andNot(later, broadcast(v.quad.Offset(quadPrefer))))
		rest := andNot(act, p[0])
		p[1] = andNot(and(p[1], rest), andNot(p[2], broadcast(v.quad.Offset(quadPrefer+8))))
		p[2] = andNot(rest, p[1])
		for i := range p {
			build.VMOVQ(or(andNot(allow[i], act), p[i]).AsX(), v.quad.Offset(quadAllow+8*i))
		}
		v.gone = or(or(and(p[0], both[0]), and(p[1], both[1])), and(p[2], both[2]))
	})
}

// A visit is what both kernels know of a quad.
type visit struct {
	quad     operand.Mem
	free     vector
	partners [3]vector // free, with each tile's partner in its place
	done     vector    // the lanes with all four free, in every word
	waiting  reg.Register
	moved    vector
	gone     vector // set by the kernel
}

// eachQuad writes the loop over a worklist that is not empty, and the results.
func eachQuad(body func(*visit)) {
	quads, live := load("quads"), load("live")
	rest := load("work")
	kept, anyWaiting := build.GP64(), build.GP64()
	v := visit{moved: build.YMM(), waiting: build.GP64()}
	build.MOVQ(rest, kept)
	build.XORQ(anyWaiting, anyWaiting)
	build.VPXOR(v.moved, v.moved, v.moved)

	build.Label("visit")
	number, index := build.GP64(), build.GP64()
	build.TZCNTQ(rest, number)
	build.IMUL3Q(operand.U32(quadBytes), number, index)
	build.ADDQ(quads, index)
	v.quad = operand.Mem{Base: index}
	v.free = gatherFree(v.quad)
	for p := range v.partners {
		v.partners[p] = partners(v.free, p)
	}
	v.done = and(and(v.free, v.partners[0]), and(v.partners[1], v.partners[2]))
	build.VMOVQ(v.done.AsX(), v.waiting)
	build.NOTQ(v.waiting)
	body(&v)
	scatterGone(&v)

	build.Comment("Keep the quad on the list if a live lane still waits for it.")
	build.ORQ(v.waiting, anyWaiting)
	without := build.GP64()
	build.MOVQ(kept, without)
	build.BTRQ(number, without)
	build.TESTQ(live, v.waiting)
	build.CMOVQEQ(without, kept)
	build.BTRQ(number, rest)
	build.TESTQ(rest, rest)
	build.JNZ(operand.LabelRef("visit"))

	build.Store(kept, build.Return("kept"))
	half, moved := or(v.moved, partners(v.moved, 0)), build.GP64()
	build.VMOVQ(or(half, partners(half, 1)).AsX(), moved)
	build.Store(moved, build.Return("moved"))
	build.NOTQ(anyWaiting)
	build.Store(anyWaiting, build.Return("empty"))
	build.VZEROUPPER()
	build.RET()
}

// gatherFree computes cell.free for the four tiles.
func gatherFree(quad operand.Mem) vector {
	halves := [2]vector{build.YMM(), build.YMM()}
	for tile := range 4 {
		cell, free := quad.Offset(tile*cellBytes), build.GP64()
		build.MOVQ(follow(cell.Offset(cellLeft)), free)
		build.ORQ(follow(cell.Offset(cellRight)), free)
		build.ANDQ(follow(cell.Offset(cellAbove)), free)
		if half := halves[tile/2].AsX(); tile%2 == 0 {
			build.VMOVQ(free, half)
		} else {
			build.VPINSRQ(operand.Imm(1), free, half, half)
		}
	}
	build.VINSERTI128(operand.Imm(1), halves[1].AsX(), halves[0], halves[0])
	return halves[0]
}

// scatterGone stores the four tiles' words, and notes the lanes in which they changed.
func scatterGone(v *visit) {
	changed, high := build.YMM(), build.YMM()
	build.VPXOR(v.quad.Offset(quadLast), v.gone, changed)
	build.VPOR(changed, v.moved, v.moved)
	build.VMOVDQU(v.gone, v.quad.Offset(quadLast))
	build.VEXTRACTI128(operand.Imm(1), v.gone, high.AsX())
	for i, half := range [...]vector{v.gone, high} {
		build.VMOVQ(half.AsX(), follow(v.quad.Offset(2*i*cellBytes)))
		build.VMOVHPS(half.AsX(), follow(v.quad.Offset((2*i+1)*cellBytes)))
	}
}

// partners moves word i to word i^(pairing+1).
func partners(x vector, pairing int) vector {
	out := build.YMM()
	if pairing == 0 {
		build.VPSHUFD(operand.Imm(0b01_00_11_10), x, out) // within halves, which is quicker
	} else {
		build.VPERMQ(operand.Imm([]uint64{1: 0b01_00_11_10, 2: 0b00_01_10_11}[pairing]), x, out)
	}
	return out
}

func load(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

// follow returns what a pointer in memory points at.
func follow(pointer operand.Mem) operand.Mem {
	address := build.GP64()
	build.MOVQ(pointer, address)
	return operand.Mem{Base: address}
}

func broadcast(word operand.Mem) vector {
	out := build.YMM()
	build.VPBROADCASTQ(word, out)
	return out
}

func binary(instruction func(a, b, out operand.Op), a, b vector) vector {
	out := build.YMM()
	instruction(a, b, out)
	return out
}

func and(a, b vector) vector    { return binary(build.VPAND, a, b) }
func or(a, b vector) vector     { return binary(build.VPOR, a, b) }
func andNot(a, b vector) vector { return binary(build.VPANDN, a, b) }
