//go:build !amd64 || purego

package nnue

func add(dst, src, a *Row) { addPlain(dst, src, a) }

func update(acc, before *[2]Row, rows *[Features]Row, c *Change) { updatePlain(acc, before, rows, c) }

func survey(s *Survey, b *Board) { surveyPlain(s, b) }

func weigh(mover, other *Row, head *[2]Row, ours, theirs *[Tallies]uint8, w *countWeights) int32 {
	return weighPlain(mover, other, head, ours, theirs, w)
}
