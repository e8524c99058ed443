//go:build !(amd64 && goexperiment.simd)

package main

var (
	gather  = gatherPlain
	scatter = scatterPlain
	weigh   = weighPlain
	unweigh = unweighPlain
	adam    = adamPlain
)
