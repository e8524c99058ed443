package capture

// Enemies are interchangeable, so a placement is a sorted list of cell numbers,
// and its index is its rank in the combinatorial number system: the placements
// whose highest cell is the same lie together, and within those the same holds
// for the next highest.

// counts[k][n] is the number of placements of k enemies on n cells. It is also
// the index of the first one whose highest cell is n.
type counts [][]int

func newCounts(enemies, cells int) counts {
	c := make(counts, enemies+1)
	for k := range c {
		c[k] = make([]int, cells+1)
		for n := range c[k] {
			if k == 0 {
				c[k][n] = 1
			} else if n > 0 {
				c[k][n] = c[k][n-1] + c[k-1][n]
			}
		}
	}
	return c
}

// placement holds the enemies' cells in its first entries, in any order.
type placement [MaxEnemies]int32

// index returns a placement's rank, and whether two of its enemies share a cell.
func (c counts) index(p placement) (index int, shared bool) {
	k := len(c) - 1
	for i := 1; i < k; i++ {
		for j := i; j > 0 && p[j] < p[j-1]; j-- {
			p[j], p[j-1] = p[j-1], p[j]
		}
	}
	for i := range k {
		index += c[i+1][p[i]]
		shared = shared || i > 0 && p[i] == p[i-1]
	}
	return index, shared
}

// placement is the inverse of index.
func (c counts) placement(index int) (p placement) {
	for k := len(c) - 1; k > 0; k-- {
		for c[k][p[k-1]+1] <= index {
			p[k-1]++
		}
		index -= c[k][p[k-1]]
	}
	return p
}
