//go:build !(amd64 && goexperiment.simd)

package main

var (
	gather   = gatherPlain
	scatter  = scatterPlain
	weigh    = weighPlain
	unweigh  = unweighPlain
	inform   = informPlain
	uninform = uninformPlain
	adam     = adamPlain
)
