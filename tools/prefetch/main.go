// Command prefetch writes the assembly of package prefetch. Run it with
//
//	go generate ./internal/lib/prefetch
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func main() {
	build.ConstraintExpr("!purego")
	build.TEXT("Word", build.NOSPLIT, "func(p *uint64)")
	build.PREFETCHT0(operand.Mem{Base: build.Load(build.Param("p"), build.GP64())})
	build.RET()
	build.Generate()
}
