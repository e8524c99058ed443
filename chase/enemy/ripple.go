package enemy

import (
	"math/bits"

	"github.com/petak/petak/grid"
)

// ripple is a crowd's search for solid enemies. They compare the cells around them,
// so it notes the whole distance, but only of those cells; and it spreads no
// further than it is asked about.
type ripple struct {
	*crowd
	shut, watched []uint64 // by tile: cells to take for walls, and cells to note
	steps         []int32  // by tile and bit, for the watched cells that it has reached

	started  bool
	distance int32 // of the front
	count    int   // of the tiles in the wave
	colour   uint64
}

// newRipples returns a ripple that passes through enemies, and one that does not.
func newRipples(m *grid.Map) (through, round *ripple) {
	through, round = &ripple{crowd: newCrowd(m)}, &ripple{crowd: newCrowd(m)}
	n := len(through.tiles)
	through.shut, round.shut, through.watched = make([]uint64, n), make([]uint64, n), make([]uint64, n)
	through.steps, round.steps, round.watched = make([]int32, 64*n), make([]int32, 64*n), through.watched
	return through, round
}

// watch asks for the distances of a cell of the map and its neighbours.
func (r *ripple) watch(c grid.Cell) {
	t, bit := r.locate(c)
	cell := uint64(1) << bit
	r.watched[t] |= cell | cell&^rightColumn<<1 | cell&^leftColumn>>1 | cell<<8 | cell>>8
	r.watched[t+1] |= cell & rightColumn >> 7
	r.watched[t-1] |= cell & leftColumn << 7
	r.watched[t+r.stride] |= cell >> 56
	r.watched[t-r.stride] |= cell << 56
}

func (r *ripple) start() {
	r.catchUp()
	for t, open := range r.open {
		r.tiles[t] = tile{unseen: open &^ r.shut[t]}
	}
	t, bit := r.locate(r.target)
	r.tiles[t].front = r.tiles[t].unseen & (1 << bit)
	r.tiles[t].unseen &^= 1 << bit
	r.wave[0], r.steps[64*t+int(bit)] = int32(t), 0
	r.started, r.distance, r.count, r.colour = true, 0, 1, colourOf(r.target)
}

// Distance returns the steps from a watched cell to the target, if there is a way.
func (r *ripple) Distance(c grid.Cell) (float64, bool) {
	if !r.started {
		r.start()
	}
	t, bit := r.locate(c)
	for r.tiles[t].unseen>>bit&1 != 0 && r.count > 0 {
		r.spread()
	}
	reached := r.open[t] &^ r.shut[t] &^ r.tiles[t].unseen
	return float64(r.steps[64*t+int(bit)]), reached>>bit&1 != 0
}

func (r *ripple) spread() {
	r.count = spreadTiles(r.tiles, r.wave[:r.count], r.next, r.stride, r.colour, 0)
	r.wave, r.next, r.colour = r.next, r.wave, ^r.colour
	r.distance++
	for _, t := range r.wave[:r.count] {
		for cells := r.tiles[t].front & r.watched[t]; cells != 0; cells &= cells - 1 {
			r.steps[64*int(t)+bits.TrailingZeros64(cells)] = r.distance
		}
	}
}
