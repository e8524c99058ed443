// Package value is the small neural network that gives the chance of winning a
// Mahjong position without peeking. It knows no rules: package playout turns a
// position into an [Input].
//
// Each tile picks one vector from each of several tables. The vectors of the
// tiles of one kind are summed and cut off at zero, which lets the network judge
// the kind as a whole. Those judgements are summed over the board, and one more
// layer turns the sum into odds. No weight belongs to a slot, so the network
// serves any layout.
//
// All arithmetic is in integers, so that a value is the same on every platform.
package value

import "math"

// The network's dimensions.
const (
	Width       = 16   // numbers in a vector
	TileTables  = 6    // tables from which each tile picks
	BoardTables = 3    // tables from which the whole board picks
	TableSize   = 1280 // vectors in a table, of which some go unused

	// Unit is the stored weight that means 1. MaxWeight bounds those of the tile
	// and group tables, so that a group's sum fits 16 bits.
	Unit      = 256
	MaxWeight = 4 * Unit

	// PoolDivisor scales the sum over all groups back to the size of one.
	PoolDivisor = 4
)

// An Input is a position as indexes into the network's tables.
type Input struct {
	Tiles  []Tile
	Groups []uint16 // each group's pick from the group table
	Board  [BoardTables]uint16
}

// A Tile belongs to a group of at most four tiles.
type Tile struct {
	Group uint16
	Picks [TileTables]uint16
}

// Parameters holds one number for each weight of the network.
type Parameters[T any] struct {
	Tile   [TileTables][TableSize][Width]T
	Group  [TableSize][Width]T
	Board  [BoardTables][TableSize][Width]T
	Hidden [Width][Width]T // from the sum over the groups to the last layer
	Output [Width]T        // from the last layer to the log of the odds
	Direct [Width]T        // from the sum over the groups to the same
}

// Vectors lists all the vectors in a fixed order.
func (p *Parameters[T]) Vectors() []*[Width]T {
	var all []*[Width]T
	add := func(table [][Width]T) {
		for i := range table {
			all = append(all, &table[i])
		}
	}
	for t := range p.Tile {
		add(p.Tile[t][:])
	}
	add(p.Group[:])
	for t := range p.Board {
		add(p.Board[t][:])
	}
	add(p.Hidden[:])
	return append(all, &p.Output, &p.Direct)
}

// A packed vector has four numbers in each word, so one addition adds four.
type packed struct{ a, b, c, d uint64 }

func (p packed) plus(q packed) packed { return packed{p.a + q.a, p.b + q.b, p.c + q.c, p.d + q.d} }

func pack(v *[Width]int16) packed {
	word := func(v []int16) uint64 {
		return uint64(int64(v[0]) + int64(v[1])<<16 + int64(v[2])<<32 + int64(v[3])<<48)
	}
	return packed{word(v[0:]), word(v[4:]), word(v[8:]), word(v[12:])}
}

// A Network is a set of weights, prepared for [Network.Chance].
type Network struct {
	weights *Parameters[int16]
	tile    [TileTables][TableSize]packed
	group   [TableSize]packed
	chances [2 * maxLogOdds / logOddsStep]uint16
}

// The logistic function is tabulated between these logs of the odds, in Units.
const (
	maxLogOdds  = 10 * Unit
	logOddsStep = 1
)

// Certain is the chance of a game that is won.
const Certain = 1<<16 - 1

// New prepares a network.
func New(weights *Parameters[int16]) *Network {
	n := new(Network)
	for i := range n.chances {
		logOdds := float64(i*logOddsStep-maxLogOdds) / Unit
		n.chances[i] = uint16(math.Round(Certain / (1 + math.Exp(-logOdds))))
	}
	n.Set(weights)
	return n
}

// Set changes the weights, which the network keeps.
func (n *Network) Set(weights *Parameters[int16]) {
	n.weights = weights
	for i := range TableSize {
		for t := range TileTables {
			n.tile[t][i] = pack(&weights.Tile[t][i])
		}
		n.group[i] = pack(&weights.Group[i])
	}
}

// Scratch is the memory that [Network.Chance] works in.
type Scratch struct{ sums []packed }

// Chance returns the chance of winning, between 0 and [Certain].
func (n *Network) Chance(in *Input, s *Scratch) int {
	sums := s.sums[:0]
	for _, pick := range in.Groups {
		sums = append(sums, n.group[pick])
	}
	s.sums = sums
	for i := range in.Tiles {
		t := &in.Tiles[i]
		sum, p, q, r := &sums[t.Group], &n.tile[0][t.Picks[0]], &n.tile[1][t.Picks[1]], &n.tile[2][t.Picks[2]]
		u, v, w := &n.tile[3][t.Picks[3]], &n.tile[4][t.Picks[4]], &n.tile[5][t.Picks[5]]
		sum.a += p.a + q.a + r.a + u.a + v.a + w.a
		sum.b += p.b + q.b + r.b + u.b + v.b + w.b
		sum.c += p.c + q.c + r.c + u.c + v.c + w.c
		sum.d += p.d + q.d + r.d + u.d + v.d + w.d
	}
	pooled := pool(sums)
	logOdds := min(max(n.logOdds(&pooled, in), -maxLogOdds), maxLogOdds-1)
	return int(n.chances[(logOdds+maxLogOdds)/logOddsStep])
}

// positive sets each negative number of a word to zero.
func positive(word uint64) uint64 {
	const signs = 0x8000_8000_8000_8000
	word += signs // which also undoes the borrows between the numbers
	kept := word & signs
	return word & (kept - kept>>15)
}

// pool sums the positive numbers of the groups, in 32 bits each.
func pool(sums []packed) (pooled [Width]int64) {
	const alternate = 0x0000_FFFF_0000_FFFF
	var even, odd packed
	for _, s := range sums {
		a, b, c, d := positive(s.a), positive(s.b), positive(s.c), positive(s.d)
		even = even.plus(packed{a & alternate, b & alternate, c & alternate, d & alternate})
		odd = odd.plus(packed{a >> 16 & alternate, b >> 16 & alternate, c >> 16 & alternate, d >> 16 & alternate})
	}
	for i, w := range [...][2]uint64{{even.a, odd.a}, {even.b, odd.b}, {even.c, odd.c}, {even.d, odd.d}} {
		pooled[4*i], pooled[4*i+1] = int64(uint32(w[0])), int64(uint32(w[1]))
		pooled[4*i+2], pooled[4*i+3] = int64(w[0]>>32), int64(w[1]>>32)
	}
	return pooled
}

// HeadUnit is the stored weight that means 1 in Hidden, Output and Direct.
const HeadUnit = 4096

func (n *Network) logOdds(pooled *[Width]int64, in *Input) int64 {
	w := n.weights
	sum := dot(&w.Direct, pooled) / PoolDivisor
	for j := range Width {
		hidden := dot(&w.Hidden[j], pooled) / (PoolDivisor * HeadUnit)
		for t, pick := range in.Board {
			hidden += int64(w.Board[t][pick][j])
		}
		sum += int64(w.Output[j]) * max(hidden, 0)
	}
	return sum / HeadUnit
}

func dot(w *[Width]int16, x *[Width]int64) (sum int64) {
	for i := 0; i < Width; i += 4 {
		sum += int64(w[i])*x[i] + int64(w[i+1])*x[i+1] + int64(w[i+2])*x[i+2] + int64(w[i+3])*x[i+3]
	}
	return sum
}
