package nnue

// These define the vector kernels' results, overflow included, and stand in for
// them on other processors.

func addPlain(dst, src, a *Row) {
	for i := range dst {
		dst[i] = src[i] + a[i]
	}
}

func addSubPlain(dst, src, a, b *Row) {
	for i := range dst {
		dst[i] = src[i] + a[i] - b[i]
	}
}

func addSubSubPlain(dst, src, a, b, c *Row) {
	for i := range dst {
		dst[i] = src[i] + a[i] - b[i] - c[i]
	}
}

func weighPlain(mover, other *Row, head *[2]Row) (sum int32) {
	for side, acc := range [2]*Row{mover, other} {
		for i, weight := range &head[side] {
			x := max(0, min(acc[i], One))
			sum += int32(x*weight) * int32(x)
		}
	}
	return sum
}
