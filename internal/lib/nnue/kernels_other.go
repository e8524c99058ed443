//go:build !amd64 || purego

package nnue

func add(dst, src, a *Row)                        { addPlain(dst, src, a) }
func addSub(dst, src, a, b *Row)                  { addSubPlain(dst, src, a, b) }
func addSubSub(dst, src, a, b, c *Row)            { addSubSubPlain(dst, src, a, b, c) }
func weigh(mover, other *Row, head *[2]Row) int32 { return weighPlain(mover, other, head) }
