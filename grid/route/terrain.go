package route

import "github.com/petak/petak/grid"

// On terrain, jump point search goes on as ever where all the floor around a cell
// has one weight, and stops at each border cell, where it has not (after Carlson,
// Moghadam, Harabor, Stuckey and Ebrahimi, 2023). From any cell it leaves out the
// steps that the previous cell serves better without it.
//
// That loses no route. Of the cheapest ways into a cell, take one whose last step
// has the lowest rank: to leave that step out there would have to be a cheaper
// way, or an equal one of lower rank.

// isBorder reports whether an open cell has an open neighbour of another weight.
func isBorder(m *grid.Map, c grid.Cell) bool {
	if !m.Open(c) {
		return false
	}
	weight := m.Weight(c)
	for d := grid.Right; d <= grid.DownRight; d++ {
		if n := c.Add(d); m.Weight(n) != weight && m.Open(n) {
			return true
		}
	}
	return false
}

// stepRank puts horizontal steps before vertical ones, and those before diagonals.
var stepRank = [...]int64{0, 0, 0, 1, 1, 2, 2, 2, 2}

// stepsBetween holds the step from one cell of a 3×3 block to another, or Stay.
// The cells are named by their direction from the centre.
var stepsBetween = func() (steps [9][9]grid.Direction) {
	for from := range grid.DownRight + 1 {
		for to := range grid.DownRight + 1 {
			for d := range grid.DownRight + 1 {
				if (grid.Cell{}).Add(from).Add(d) == (grid.Cell{}).Add(to) {
					steps[from][to] = d
				}
			}
		}
	}
	return steps
}()

// block is the weights of a 3×3 block, with 0 for a wall.
type block struct {
	weights [9]int64
	last    grid.Direction // the last of the steps that the unit has
}

// price returns the cost of a step within the block, or false if there is none.
func (b *block) price(from, to grid.Direction) (int64, bool) {
	d := stepsBetween[from][to]
	if d == grid.Stay || d > b.last || b.weights[to] == 0 {
		return 0, false
	}
	if d > grid.Down {
		a, z := (grid.Cell{}).Add(from), (grid.Cell{}).Add(to)
		if b.weights[blockCells[a.Y+1][z.X+1]] == 0 || b.weights[blockCells[z.Y+1][a.X+1]] == 0 {
			return 0, false
		}
	}
	return prices[d] * b.weights[to], true
}

var blockCells = [3][3]grid.Direction{
	{grid.UpLeft, grid.Up, grid.UpRight}, {grid.Left, grid.Stay, grid.Right}, {grid.DownLeft, grid.Down, grid.DownRight},
}

// needless returns a bit for each step, from Right on, that a unit which came to
// the centre by some step need not take, or cannot.
func (b *block) needless(arrival grid.Direction) (steps uint8) {
	previous := arrival.Reverse()
	// least holds four times the cost of the best way round the centre, plus the
	// rank of its last step.
	var least [9]int64
	for cell := range least {
		least[cell] = noCost
	}
	least[previous] = 0
	for via := grid.Right; via <= grid.DownRight && arrival != grid.Stay; via++ {
		first, ok := b.price(previous, via)
		if !ok {
			continue
		}
		least[via] = min(least[via], 4*first+stepRank[stepsBetween[previous][via]])
		for to := grid.Right; to <= grid.DownRight; to++ {
			if second, ok := b.price(via, to); ok {
				least[to] = min(least[to], 4*(first+second)+stepRank[stepsBetween[via][to]])
			}
		}
	}
	for d := grid.Right; d <= grid.DownRight; d++ {
		if price, ok := b.price(grid.Stay, d); !ok || least[d] < 4*(prices[arrival]*b.weights[grid.Stay]+price)+stepRank[d] {
			steps |= 1 << (d - 1)
		}
	}
	return steps
}

// turnings remembers the needless steps of the cells that searches have met.
type turnings struct {
	m       *grid.Map
	version uint64
	last    grid.Direction
	cells   [][8]uint8 // by arrival; 0 is not yet known, since the step back is always needless
}

func newTurnings(m *grid.Map, diagonals bool) *turnings {
	t := &turnings{m: m, version: m.Version(), last: grid.Down, cells: make([][8]uint8, m.Width()*m.Height())}
	if diagonals {
		t.last = grid.DownRight
	}
	return t
}

func (t *turnings) catchUp() { follow(t.m, &t.version, func() { clear(t.cells) }, t.forgetAround) }

func (t *turnings) forgetAround(c grid.Cell) {
	for d := range grid.DownRight + 1 {
		if n := c.Add(d); t.m.Contains(n) {
			t.cells[n.Y*t.m.Width()+n.X] = [8]uint8{}
		}
	}
}

// steps returns a bit for each step, from Right on, that is worth taking.
func (t *turnings) steps(c grid.Cell, arrival grid.Direction) uint8 {
	if arrival == grid.Stay {
		return ^t.workOut(c, arrival)
	}
	known := &t.cells[c.Y*t.m.Width()+c.X][(arrival-1)&7]
	if *known == 0 {
		*known = t.workOut(c, arrival)
	}
	return ^*known
}

func (t *turnings) workOut(c grid.Cell, arrival grid.Direction) uint8 {
	b := block{last: t.last}
	for d := range grid.DownRight + 1 {
		if n := c.Add(d); t.m.Open(n) {
			b.weights[d] = int64(t.m.Weight(n))
		}
	}
	return b.needless(arrival)
}
