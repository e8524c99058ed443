// Command chess-kernels writes the AVX2 kernels of package nnue. Run it with
//
//	go generate ./internal/lib/nnue
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/petak/petak/internal/lib/nnue"
	"github.com/petak/petak/tools/internal/vec"
)

const (
	unitsPerVector = vec.Bytes / 2
	rowBytes       = 2 * nnue.Hidden
)

func main() {
	build.ConstraintExpr("!purego")
	add()
	update()
	survey()
	weigh()
	build.Generate()
}

// pointer loads the argument of that name.
func pointer(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name), build.GP64())}
}

// sumRows writes dst = src + a, less the other rows.
func sumRows(dst, src, a operand.Mem, less ...operand.Mem) {
	for at := 0; at < rowBytes; at += vec.Bytes {
		sum := vec.Binary(build.VPADDW, src.Offset(at), a.Offset(at))
		for _, row := range less {
			build.VPSUBW(row.Offset(at), sum, sum)
		}
		build.VMOVDQU(sum, dst.Offset(at))
	}
}

func finish() {
	build.VZEROUPPER()
	build.RET()
}

func add() {
	build.TEXT("addAVX2", build.NOSPLIT, "func(dst, src, a *int16)")
	sumRows(pointer("dst"), pointer("src"), pointer("a"))
	finish()
}

func update() {
	build.TEXT("updateAVX2", build.NOSPLIT, "func(acc, before, rows, c *int16)")
	acc, before, rows, change := pointer("acc"), pointer("before"), pointer("rows"), pointer("c")
	for side := range 2 {
		var changed [3]operand.Mem
		for i := range changed {
			row := build.GP64()
			build.MOVWLZX(change.Offset(2*(3*side+i)), row.As32())
			build.ANDQ(operand.U32(nnue.Features-1), row)
			build.IMUL3Q(operand.U32(rowBytes), row, row)
			build.ADDQ(rows.Base, row)
			changed[i] = operand.Mem{Base: row}
		}
		sumRows(acc.Offset(side*rowBytes), before.Offset(side*rowBytes), changed[0], changed[1:]...)
	}
	finish()
}

// hear returns what the counts add to the informed units of both views.
func hear() (heard [2][]vec.Set) {
	const quads, vectors = 2 * nnue.Tallies / 4, 4 * nnue.Informed / vec.Bytes
	counts, weights := [2]operand.Mem{pointer("ours"), pointer("theirs")}, pointer("w")
	var sums [2][vectors]vec.Set // two lanes to a unit
	for quad := range quads {
		var four [2]vec.Set
		for side := range four {
			four[side] = build.YMM()
			build.VPBROADCASTD(counts[side^quad/(quads/2)].Offset(quad%(quads/2)*4), four[side])
		}
		for v := range vectors {
			w := vec.InRegister(weights.Offset((quad*vectors + v) * vec.Bytes))
			for side := range sums {
				if product := vec.Binary(build.VPMADDUBSW, four[side], w); quad == 0 {
					sums[side][v] = product
				} else {
					build.VPADDW(product, sums[side][v], sums[side][v])
				}
			}
		}
	}
	for side := range sums {
		for v := 0; v < vectors; v += 2 {
			units := sums[side][v]
			build.VPHADDW(sums[side][v+1], units, units)
			build.VPERMQ(operand.U8(swapMiddle), units, units)
			heard[side] = append(heard[side], units)
		}
	}
	return heard
}

const swapMiddle = 0b11_01_10_00

// weigh sums x·x·w over both accumulators. Taking x·w first keeps the product in
// 16 bits, so one multiply-add does the squaring and the widening together.
func weigh() {
	build.TEXT("weighAVX2", build.NOSPLIT, "func(mover, other, head, ours, theirs, w *int16) int32")
	heard := hear()
	head, sum, zero, one := pointer("head"), vec.Zero(), vec.Zero(), vec.InRegister(vec.Constant(nnue.One*0x0001_0001_0001_0001))
	for side, name := range []string{"mover", "other"} {
		acc := pointer(name)
		for unit := 0; unit < nnue.Hidden; unit += unitsPerVector {
			var x vec.Set = acc.Offset(2 * unit)
			if informed := unit - (nnue.Hidden - nnue.Informed); informed >= 0 {
				x = vec.Binary(build.VPADDW, heard[side][informed/unitsPerVector], x)
			}
			x = vec.Binary(build.VPMINSW, vec.Binary(build.VPMAXSW, zero, x), one)
			product := vec.Binary(build.VPMULLW, x, head.Offset(side*rowBytes+2*unit))
			build.VPADDD(vec.Binary(build.VPMADDWD, x, product), sum, sum)
		}
	}
	result := build.GP32()
	build.VMOVD(addLanes(sum), result)
	build.Store(result, build.ReturnIndex(0))
	finish()
}

// addLanes returns a register whose lowest lane is the sum of v's eight.
func addLanes(v reg.VecVirtual) reg.Register {
	const swapHalves, swapNeighbours = 0b01_00_11_10, 0b10_11_00_01
	sum, moved := v.AsX(), build.XMM()
	build.VEXTRACTI128(operand.U8(1), v, moved)
	build.VPADDD(moved, sum, sum)
	for _, order := range []operand.U8{swapHalves, swapNeighbours} {
		build.VPSHUFD(order, sum, moved)
		build.VPADDD(moved, sum, sum)
	}
	return sum
}
