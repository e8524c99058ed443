package enemy

import "github.com/petak/petak/grid"

// A tile is 8×8 cells in a word, bit 8y+x.
const (
	leftColumn  = 0x0101010101010101
	rightColumn = 0x8080808080808080
	evenCells   = 0xAA55AA55AA55AA55 // those whose x+y is even
)

// crowd moves any number of Shortest enemies on a map without weights or joined
// edges. It takes the same steps as a route.Field, from a few bits for each cell
// in place of a number, which keeps a large map in the processor's cache.
//
// Its breadth-first search moves the front a tile at a time. Neighbours on such
// a map differ in distance by exactly one, so distances modulo four tell which is
// the nearer; and of those two bits the lower is the cell's colour on a chessboard.
type crowd struct {
	m       *grid.Map
	version uint64
	target  grid.Cell
	filled  bool

	// The tiles have a border of wall, one tile wide.
	stride     int
	open       []uint64
	tiles      []tile
	ways       []ways
	wave, next []int32 // tiles that hold some of the front
}

type tile struct {
	unseen uint64
	front  uint64 // two fronts at once, since they differ in colour
	twos   uint64 // the second bit of the distance
}

// ways marks the cells whose step is to the right or down, to the left or up,
// which of the two, and those that have a route at all.
type ways struct{ more, less, vertical, reached uint64 }

func newCrowd(m *grid.Map) *crowd {
	stride := (m.Width()+7)/8 + 2
	n := stride * ((m.Height()+7)/8 + 2)
	c := &crowd{
		m: m, stride: stride, open: make([]uint64, n), tiles: make([]tile, n), ways: make([]ways, n),
		wave: make([]int32, n), next: make([]int32, n),
	}
	c.readMap()
	return c
}

func (c *crowd) locate(cell grid.Cell) (tile int, bit uint) {
	return (cell.Y>>3+1)*c.stride + cell.X>>3 + 1, uint(cell.Y&7<<3 | cell.X&7)
}

func (c *crowd) readMap() {
	clear(c.open)
	for cell := range c.m.Floor() {
		t, bit := c.locate(cell)
		c.open[t] |= 1 << bit
	}
	c.version = c.m.Version()
}

func (c *crowd) catchUp() {
	edits, ok := c.m.EditsSince(c.version)
	if !ok {
		c.readMap()
	}
	for _, cell := range edits {
		t, bit := c.locate(cell)
		if c.open[t] &^= 1 << bit; c.m.Open(cell) {
			c.open[t] |= 1 << bit
		}
	}
	c.version = c.m.Version()
}

// advance moves each enemy one step toward the player. Those inside walls or
// behind them are rare, and left to astray.
func (c *crowd) advance(player grid.Cell, enemies []grid.Cell, astray func(grid.Cell) grid.Cell) {
	if !c.filled || c.target != player || c.version != c.m.Version() {
		c.catchUp()
		c.flood(player)
		c.point(player)
		c.target, c.filled = player, true
	}
	width, height := uint(c.m.Width()), uint(c.m.Height())
	for i, cell := range enemies {
		if uint(cell.X) >= width || uint(cell.Y) >= height {
			continue
		}
		t, bit := c.locate(cell)
		w := &c.ways[t]
		if w.reached>>bit&1 == 0 {
			enemies[i] = astray(cell)
			continue
		}
		step := int(w.more>>bit&1) - int(w.less>>bit&1)
		down := step & -int(w.vertical>>bit&1)
		enemies[i] = grid.Cell{X: cell.X + step - down, Y: cell.Y + down}
	}
}

// colourOf returns the cells at an even distance from a cell.
func colourOf(cell grid.Cell) uint64 { return evenCells ^ -uint64((cell.X+cell.Y)&1) }

func (c *crowd) flood(player grid.Cell) {
	tiles, wave, next := c.tiles, c.wave, c.next
	for t, open := range c.open {
		tiles[t] = tile{unseen: open}
	}
	start, bit := c.locate(player)
	tiles[start].front = tiles[start].unseen & (1 << bit)
	tiles[start].unseen &^= 1 << bit
	wave[0] = int32(start)
	colour := colourOf(player)
	for distance, count := 0, 1; count > 0; distance++ {
		count = spreadTiles(tiles, wave[:count], next, c.stride, colour, -uint64(distance>>1&1))
		wave, next, colour = next, wave, ^colour
	}
}

// spreadTiles moves the front of one colour a step on, lists in next the tiles
// that it reaches, and returns how many they are.
func spreadTiles(tiles []tile, wave, next []int32, stride int, colour, twos uint64) (count int) {
	for _, index := range wave {
		t := int(index)
		front := tiles[t].front & colour
		tiles[t].front ^= front
		tiles[t].twos |= front & twos
		reach := func(t int, cells uint64) {
			to := &tiles[t]
			if cells &= to.unseen; cells != 0 {
				if to.front&^colour == 0 {
					next[count] = int32(t)
					count++
				}
				to.unseen ^= cells
				to.front |= cells
			}
		}
		reach(t, front&^rightColumn<<1|front&^leftColumn>>1|front<<8|front>>8)
		reach(t+1, front&rightColumn>>7)
		reach(t-1, front&leftColumn<<7)
		reach(t+stride, front>>56)
		reach(t-stride, front<<56)
	}
	return count
}

// point turns the distances into steps, preferring right, left, up and down. One
// less than an odd distance has the same second bit; than an even one, the other.
func (c *crowd) point(player grid.Cell) {
	even := colourOf(player)
	for t := c.stride; t < len(c.tiles)-c.stride; t++ {
		seen := c.open[t] &^ c.tiles[t].unseen
		wanted := c.tiles[t].twos ^ even
		// nearer takes the tile on one side, and how to bring each cell's neighbour onto it.
		nearer := func(side int, shift func(own, other uint64) uint64) uint64 {
			return seen & shift(c.open[t], c.open[side]) &^ (shift(c.tiles[t].twos, c.tiles[side].twos) ^ wanted)
		}
		right := nearer(t+1, func(own, other uint64) uint64 { return own&^leftColumn>>1 | other&leftColumn<<7 })
		left := nearer(t-1, func(own, other uint64) uint64 { return own&^rightColumn<<1 | other&rightColumn>>7 }) &^ right
		up := nearer(t-c.stride, func(own, other uint64) uint64 { return own<<8 | other>>56 }) &^ (right | left)
		down := nearer(t+c.stride, func(own, other uint64) uint64 { return own>>8 | other<<56 }) &^ (right | left | up)
		c.ways[t] = ways{more: right | down, less: left | up, vertical: up | down, reached: seen}
	}
}
