//go:build !purego

package nnue

import "golang.org/x/sys/cpu"

//go:noescape
func addAVX2(dst, src, a *Row)

//go:noescape
func updateAVX2(acc, before *[2]Row, rows *[Features]Row, c *Change)

//go:noescape
func surveyAVX2(s *Survey, b *Board)

//go:noescape
func weighAVX2(mover, other *Row, head *[2]Row, ours, theirs *[Tallies]uint8, w *countWeights) int32

func add(dst, src, a *Row) {
	if cpu.X86.HasAVX2 {
		addAVX2(dst, src, a)
	} else {
		addPlain(dst, src, a)
	}
}

func update(acc, before *[2]Row, rows *[Features]Row, c *Change) {
	if cpu.X86.HasAVX2 {
		updateAVX2(acc, before, rows, c)
	} else {
		updatePlain(acc, before, rows, c)
	}
}

func survey(s *Survey, b *Board) {
	if cpu.X86.HasAVX2 {
		surveyAVX2(s, b)
	} else {
		surveyPlain(s, b)
	}
}

func weigh(mover, other *Row, head *[2]Row, ours, theirs *[Tallies]uint8, w *countWeights) int32 {
	if cpu.X86.HasAVX2 {
		return weighAVX2(mover, other, head, ours, theirs, w)
	}
	return weighPlain(mover, other, head, ours, theirs, w)
}
