package nnue

// These define the vector kernels' results, overflow included, and stand in for
// them on other processors.

func addPlain(dst, src, a *Row) {
	for i := range dst {
		dst[i] = src[i] + a[i]
	}
}

func updatePlain(acc, before *[2]Row, rows *[Features]Row, c *Change) {
	for side, f := range c {
		dst, src := &acc[side], &before[side]
		to, from, victim := &rows[f.To%Features], &rows[f.From%Features], &rows[f.Victim%Features]
		for i := range dst {
			dst[i] = src[i] + to[i] - from[i] - victim[i]
		}
	}
}

func weighPlain(mover, other *Row, head *[2]Row, ours, theirs *[Tallies]uint8, w *countWeights) int32 {
	return weighView(mover, &head[0], ours, theirs, w) + weighView(other, &head[1], theirs, ours, w)
}

func weighView(acc, head *Row, ours, theirs *[Tallies]uint8, w *countWeights) (sum int32) {
	// A lane that starts at the middle of its range never borrows from the next.
	const middles = 0x8000_8000_8000_8000
	var heard [Informed / 4]uint64
	for side, counts := range [2]*[Tallies]uint8{ours, theirs} {
		for c, count := range counts {
			if count != 0 {
				for i, weights := range &w.lanes[side*Tallies+c] {
					heard[i] += uint64(count) * weights
				}
			}
		}
	}
	units := *acc
	for i := range Informed {
		units[Hidden-Informed+i] += int16((heard[i/4]+middles)>>(i%4*16) ^ 0x8000)
	}
	for i, weight := range head {
		x := max(0, min(units[i], One))
		sum += int32(x*weight) * int32(x)
	}
	return sum
}
