// Command chess-replies writes the AVX2 code with which perft counts its last
// two plies. Each lane of a vector holds the position after one of a parent's
// moves. chess/replies_amd64.go describes the input; "go generate ./chess" runs this.
package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/petak/petak/tools/internal/vec"
)

const (
	lanes     = 4
	moveBytes = 2
	fromShift = 6 // of a Move's first square
)

func main() {
	build.Package("github.com/petak/petak/chess")
	build.ConstraintExpr("!purego")
	build.Implement("countRepliesAVX2")

	k := &kernel{parent: build.Dereference(build.Param("p")), stack: vec.NewStack(maxSpills)}
	moves := build.Load(build.Param("moves").Base(), build.GP64())
	left := build.Load(build.Param("moves").Len(), build.GP64())
	total := k.stack.Spill(vec.Zero())

	build.Label("next")
	four := build.YMM()
	build.VPMOVZXWQ(operand.Mem{Base: moves}, four)
	padding := k.stack.Spill(vec.IfEmpty(four))
	k.makeMoves(four)
	k.findThreats()
	build.VMOVDQU(vec.Plus(vec.Without(k.countReplies(), padding), total), total)
	build.ADDQ(operand.U8(lanes*moveBytes), moves)
	build.SUBQ(operand.U8(lanes), left)
	build.JG(operand.LabelRef("next"))

	build.Store(vec.SumLanes(total), build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
	build.Generate()
}

// kernel holds what one stage of the code leaves for the next.
type kernel struct {
	parent gotypes.Component
	stack  *vec.Stack
	labels int

	to, empty, enemy   set
	enemySliders       [2]set
	attacked, checkers reg.VecVirtual
	// inLine holds, for each line through the king, what both the king and an
	// enemy slider see: a pinned piece, or the empty squares of a check.
	inLine [4]set
}

const maxSpills = 12

type set = vec.Set

func address(c gotypes.Component) operand.Mem {
	basic, err := c.Resolve()
	if err != nil {
		panic(err)
	}
	return basic.Addr
}

// field returns one of the parent's bitboards in every lane.
func (k *kernel) field(name string) set { return vec.Broadcast(address(k.parent.Field(name))) }

func (k *kernel) newLabel(name string) string {
	k.labels++
	return fmt.Sprint(name, k.labels)
}

// ifAny emits code that runs only when a field of the parent is not zero.
func (k *kernel) ifAny(name string, body func()) {
	done := k.newLabel("without")
	build.CMPQ(address(k.parent.Field(name)), operand.U8(0))
	build.JE(operand.LabelRef(done))
	body()
	build.Label(done)
}

// forEach emits a loop over the first elements of one of the parent's arrays of
// structs. The body gets a function that returns the element's fields.
func (k *kernel) forEach(array, count, firstField string, body func(field func(string) set)) {
	k.ifAny(count, func() {
		elements := k.parent.Field(array)
		size := address(elements.Index(1).Field(firstField)).Disp - address(elements.Index(0).Field(firstField)).Disp
		offset, again := build.GP64(), k.newLabel(array)
		build.IMUL3Q(operand.U8(size), address(k.parent.Field(count)), offset)
		build.Label(again)
		body(func(name string) set {
			return vec.Broadcast(address(elements.Index(0).Field(name)).Idx(offset, 1).Offset(-size))
		})
		build.SUBQ(operand.U8(size), offset)
		build.JNE(operand.LabelRef(again))
	})
}
