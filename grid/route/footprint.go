package route

import "github.com/petak/petak/grid"

// footprint turns a large unit into a unit of one cell: it keeps a second map
// that is open wherever the unit's top left cell may stand.
type footprint struct {
	terrain *grid.Map
	version uint64
	size    int
	fits    *grid.Map
	depths  []int // for each column, the rows in succession that are wide enough
}

func newFootprint(terrain *grid.Map, size int) *footprint {
	f := &footprint{terrain: terrain, size: size, fits: terrain.Clone(), depths: make([]int, max(terrain.Width(), size))}
	f.readMap()
	return f
}

func (f *footprint) catchUp() { follow(f.terrain, &f.version, f.readMap, f.refitAround) }

// refitAround works out the places from which the unit covers a cell.
func (f *footprint) refitAround(c grid.Cell) {
	f.refit(grid.Cell{X: c.X - f.size + 1, Y: c.Y - f.size + 1}, f.size, f.size)
}

func (f *footprint) readMap() {
	f.fits.SetWrap(f.terrain.Wraps())
	f.refit(grid.Cell{}, f.terrain.Width(), f.terrain.Height())
	f.version = f.terrain.Version()
}

// refit works out a rectangle of fits afresh. Going backwards, it counts the
// open cells to the right of each cell, and the wide enough rows below it.
func (f *footprint) refit(corner grid.Cell, width, height int) {
	depths := f.depths[:width]
	clear(depths)
	for y := height + f.size - 2; y >= 0; y-- {
		run := 0
		for x := width + f.size - 2; x >= 0; x-- {
			c := onMap(f.terrain, grid.Cell{X: corner.X + x, Y: corner.Y + y})
			run = (run + 1) * bit(f.terrain.Open(c))
			if x >= width {
				continue
			}
			depths[x] = (depths[x] + 1) * bit(run >= f.size)
			if y < height && f.fits.Contains(c) {
				_ = f.fits.SetWall(c, depths[x] < f.size) // fails only outside the map
			}
		}
	}
}

// onMap brings a cell from beyond the edges of a wrapped map back onto it.
func onMap(m *grid.Map, c grid.Cell) grid.Cell {
	if !m.Wraps() || m.Contains(c) {
		return c
	}
	width, height := m.Width(), m.Height()
	return grid.Cell{X: (c.X%width + width) % width, Y: (c.Y%height + height) % height}
}
