package route

import "github.com/petak/petak/grid"

// spreadEvenly is breadth-first search, a ring of equal cost at a time.
func (f *Field) spreadEvenly(seeds []grid.Cell) {
	copy(f.fresh, f.floor)
	end := 0
	for _, c := range seeds {
		if f.m.Open(c) && f.fresh[f.index(c)] != 0 {
			f.fresh[f.index(c)], f.queue[end] = 0, int32(f.index(c))
			end++
		}
	}
	for start, cost := 0, uint32(1); start < end; cost++ {
		ring := f.queue[start:end]
		for _, i := range ring {
			f.via[i] = cost
		}
		start, end = end, end+nextRing(f.queue[end:], ring, f.fresh, f.stride)
	}
}

// nextRing lists the fresh neighbours of a ring in next, and returns how many
// there are. Every neighbour is written, and the list grows only past a fresh one,
// because on rough maps a branch there is mispredicted about once for each cell.
func nextRing(next, ring []int32, fresh []uint8, stride int) (count int) {
	for _, cell := range ring {
		visit := func(i int) {
			next[count] = int32(i)
			count += int(fresh[i])
			fresh[i] = 0
		}
		visit(int(cell) - stride)
		visit(int(cell) - 1)
		visit(int(cell) + 1)
		visit(int(cell) + stride)
	}
	return count
}

// spreadByWeight is Dial's form of Dijkstra's algorithm: a ring of lists, one
// for each cost, linked through the queue array. All steps onto a cell have the
// same price, so a cell's first cost is its last and it joins one list only.
func (f *Field) spreadByWeight(seeds []grid.Cell) {
	var ring [grid.MaxWeight + 1]int32 // 0, a corner of the border, ends a list
	via, next, waiting := f.via, f.queue, 0
	reach := func(i int, cost uint32) {
		cost += uint32(f.weight[i])
		via[i] = cost
		next[i], ring[uint8(cost)] = ring[uint8(cost)], int32(i)
		waiting++
	}
	for _, c := range seeds {
		if f.m.Open(c) && via[f.index(c)] == unreached {
			reach(f.index(c), 0)
		}
	}
	across, down := f.m.Width()-1, (f.m.Height()-1)*f.stride
	for cost := uint32(1); waiting > 0; cost++ {
		for i := int(ring[uint8(cost)]); i != 0; i = int(next[i]) {
			waiting--
			visit := func(n, wrapped int) {
				if via[n] == seam {
					n = wrapped
				}
				if via[n] == unreached {
					reach(n, cost)
				}
			}
			visit(i+1, i-across)
			visit(i-1, i+across)
			visit(i-f.stride, i+down)
			visit(i+f.stride, i-down)
		}
		ring[uint8(cost)] = 0
	}
}

// mirrorBorder copies each edge to the border opposite, so that a cell on the
// edge of a wrapped map finds its neighbours where any other cell does.
func (f *Field) mirrorBorder() {
	width, height := f.m.Width(), f.m.Height()
	row := func(y int) []uint32 { return f.via[y*f.stride : (y+1)*f.stride] }
	for y := 1; y <= height; y++ {
		r := row(y)
		r[0], r[width+1] = r[width], r[1]
	}
	copy(row(0), row(height))
	copy(row(height+1), row(1))
}
