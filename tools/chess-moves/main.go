// Command chess-moves writes the code with which package chess lists and makes
// moves on processors with AVX2 and BMI2. chess/moves_amd64.go describes its
// tables, and "go generate ./chess" runs this.
package main

import (
	"fmt"
	"go/types"
	"log"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
	"golang.org/x/tools/go/packages"
)

const target = "github.com/petak/petak/chess"

// scope holds the declarations of package chess, from which all offsets come.
var scope *types.Scope

func main() {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, target)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		log.Fatal("package chess does not load: ", err)
	}
	scope = loaded[0].Types.Scope()
	build.ConstraintExpr("!purego")
	listMoves()
	makeMove()
	cpuid()
	build.Generate()
}

func cpuid() {
	build.TEXT("cpuid", build.NOSPLIT, "func(leaf uint32) (a, b uint32)")
	build.Load(build.Param("leaf"), reg.EAX)
	build.CPUID()
	build.Store(reg.EAX, build.Return("a"))
	build.Store(reg.EBX, build.Return("b"))
	build.RET()
}

var sizes = types.SizesFor("gc", "amd64")

// place is a Go value in memory.
type place struct {
	operand.Mem
	typ types.Type
}

// argument returns what a pointer argument of a named type points to.
func argument(name, typ string) place {
	return place{operand.Mem{Base: build.Load(build.Param(name), build.GP64())}, scope.Lookup(typ).Type()}
}

func symbol(name string) operand.Mem {
	return operand.NewDataAddr(operand.Symbol{Name: "·" + name}, 0)
}

// global loads the address of one of the package's variables.
func global(name string) place {
	base := build.GP64()
	build.LEAQ(symbol(name), base)
	return place{operand.Mem{Base: base}, scope.Lookup(name).Type()}
}

func (p place) field(name string) place {
	s := p.typ.Underlying().(*types.Struct)
	var fields []*types.Var
	for f := range s.Fields() {
		if fields = append(fields, f); f.Name() == name {
			return place{p.Offset(int(sizes.Offsetsof(fields)[len(fields)-1])), f.Type()}
		}
	}
	panic("no field " + name)
}

func (p place) element() (types.Type, int) {
	typ := p.typ.Underlying().(*types.Array).Elem()
	return typ, int(sizes.Sizeof(typ))
}

// at returns an array's element by a constant index.
func (p place) at(i int) place {
	typ, size := p.element()
	return place{p.Offset(i * size), typ}
}

// by returns an array's element by an index in a register.
func (p place) by(i register) place {
	_, size := p.element()
	if size <= 8 {
		return p.byScaled(i, 1)
	}
	return p.byScaled(times(i, size), size)
}

// byScaled is by for an index that has been multiplied by unit already.
func (p place) byScaled(i register, unit int) place {
	typ, size := p.element()
	if p.Index != nil {
		p.Mem = operand.Mem{Base: address(p.Mem)}
	}
	return place{p.Idx(i, uint8(size/unit)), typ}
}

var labels int

func newLabel(name string) operand.LabelRef {
	labels++
	return operand.LabelRef(fmt.Sprint(name, labels))
}

// unless emits a body that the jump passes over.
func unless(jump func(operand.Op), body func()) {
	done := newLabel("skip")
	jump(done)
	body()
	build.Label(string(done))
}

// ifAny emits a body that runs when two sets share a square.
func ifAny(a register, b operand.Op, body func()) {
	build.TESTQ(a, b)
	unless(build.JE, body)
}

// forEach emits a loop over the squares of a set, which it empties.
func forEach(set register, body func(square register)) {
	ifAny(set, set, func() {
		again := newLabel("next")
		build.Label(string(again))
		body(first(set))
		build.BLSRQ(set, set)
		build.JNE(again)
	})
}
