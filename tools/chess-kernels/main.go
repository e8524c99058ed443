// Command chess-kernels writes the AVX2 kernels of package nnue. Run it with
//
//	go generate ./internal/lib/nnue
package main

import (
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/petak/petak/internal/lib/nnue"
)

const (
	vectorBytes = 32
	rowBytes    = 2 * nnue.Hidden
)

func main() {
	build.ConstraintExpr("!purego")
	update("addAVX2")
	update("addSubAVX2", "b")
	update("addSubSubAVX2", "b", "c")
	weigh()
	build.Generate()
}

// pointer loads the argument of that name.
func pointer(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name), build.GP64())}
}

// update writes dst = src + a, less the rows named.
func update(name string, less ...string) {
	arguments := append([]string{"dst", "src", "a"}, less...)
	build.TEXT(name, build.NOSPLIT, "func("+strings.Join(arguments, ", ")+" *int16)")
	var rows []operand.Mem
	for _, argument := range arguments {
		rows = append(rows, pointer(argument))
	}
	for at := 0; at < rowBytes; at += vectorBytes {
		sum := build.YMM()
		build.VMOVDQU(rows[1].Offset(at), sum)
		build.VPADDW(rows[2].Offset(at), sum, sum)
		for _, row := range rows[3:] {
			build.VPSUBW(row.Offset(at), sum, sum)
		}
		build.VMOVDQU(sum, rows[0].Offset(at))
	}
	build.VZEROUPPER()
	build.RET()
}

// weigh sums x·x·w over both accumulators. Taking x·w first keeps the product in
// 16 bits, so one multiply-add does the squaring and the widening together.
func weigh() {
	build.TEXT("weighAVX2", build.NOSPLIT, "func(mover, other, head *int16) int32")
	head, sum, zero, one := pointer("head"), build.YMM(), build.YMM(), build.YMM()
	result := build.GP32()
	build.VPXOR(sum, sum, sum)
	build.VPXOR(zero, zero, zero)
	build.MOVL(operand.U32(nnue.One), result)
	build.VMOVD(result, one.AsX())
	build.VPBROADCASTW(one.AsX(), one)
	for side, name := range []string{"mover", "other"} {
		acc := pointer(name)
		for at := 0; at < rowBytes; at += vectorBytes {
			x, product := build.YMM(), build.YMM()
			build.VPMAXSW(acc.Offset(at), zero, x)
			build.VPMINSW(one, x, x)
			build.VPMULLW(head.Offset(side*rowBytes+at), x, product)
			build.VPMADDWD(x, product, product)
			build.VPADDD(product, sum, sum)
		}
	}
	build.VMOVD(addLanes(sum), result)
	build.Store(result, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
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
