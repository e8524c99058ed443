//go:build !purego

package nnue

import "golang.org/x/sys/cpu"

//go:noescape
func addAVX2(dst, src, a *Row)

//go:noescape
func addSubAVX2(dst, src, a, b *Row)

//go:noescape
func addSubSubAVX2(dst, src, a, b, c *Row)

//go:noescape
func weighAVX2(mover, other *Row, head *[2]Row) int32

func add(dst, src, a *Row) {
	if cpu.X86.HasAVX2 {
		addAVX2(dst, src, a)
	} else {
		addPlain(dst, src, a)
	}
}

func addSub(dst, src, a, b *Row) {
	if cpu.X86.HasAVX2 {
		addSubAVX2(dst, src, a, b)
	} else {
		addSubPlain(dst, src, a, b)
	}
}

func addSubSub(dst, src, a, b, c *Row) {
	if cpu.X86.HasAVX2 {
		addSubSubAVX2(dst, src, a, b, c)
	} else {
		addSubSubPlain(dst, src, a, b, c)
	}
}

func weigh(mover, other *Row, head *[2]Row) int32 {
	if cpu.X86.HasAVX2 {
		return weighAVX2(mover, other, head)
	}
	return weighPlain(mover, other, head)
}
