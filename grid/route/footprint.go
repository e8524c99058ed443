package route

import (
	"errors"
	"fmt"

	"github.com/petak/petak/grid"
)

// wallWeight is above every weight, so that the highest under a unit is a wall if any is.
const wallWeight = grid.MaxWeight + 1

// Footprint turns a large square unit into a unit of one cell, its top left one.
// It belongs to one goroutine at a time.
type Footprint struct {
	ground  *grid.Map
	version uint64
	size    int
	fits    *grid.Map
	highest []uint16 // room to work in
}

// NewFootprint returns the footprint of a unit whose side is size; 0 means 1.
func NewFootprint(m *grid.Map, size int) (*Footprint, error) {
	if m == nil || m.Width() == 0 {
		return nil, errors.New("a route needs a map, from grid.New or a file")
	}
	if size < 0 || size > MaxSize {
		return nil, fmt.Errorf("a unit's size is from 1 to %d, not %d", MaxSize, size)
	}
	f := &Footprint{ground: m, size: size, fits: m}
	if size > 1 {
		f.fits, _ = grid.New(m.Width(), m.Height()) // the size is that of a map
		f.highest = make([]uint16, (max(m.Width(), size)+size-1)*(max(m.Height(), size)+size-1))
		f.readMap()
	}
	return f, nil
}

// Map returns a map that is open wherever the unit fits, with the highest weight
// under it there. It is always the same map, and each call brings it up to date.
func (f *Footprint) Map() *grid.Map {
	if f.size > 1 {
		follow(f.ground, &f.version, f.readMap, f.refitAround)
	}
	return f.fits
}

// refitAround works out the places from which the unit covers a cell.
func (f *Footprint) refitAround(c grid.Cell) {
	f.refit(grid.Cell{X: c.X - f.size + 1, Y: c.Y - f.size + 1}, f.size, f.size)
}

func (f *Footprint) readMap() {
	f.fits.SetWrap(f.ground.Wraps())
	f.refit(grid.Cell{}, f.ground.Width(), f.ground.Height())
	f.version = f.ground.Version()
}

// refit works out a rectangle of places afresh.
func (f *Footprint) refit(corner grid.Cell, width, height int) {
	at := func(x, y int) grid.Cell { return onMap(f.ground, grid.Cell{X: corner.X + x, Y: corner.Y + y}) }
	stride := width + f.size - 1
	highest := f.highest[:stride*(height+f.size-1)]
	for i := range highest {
		highest[i] = wallWeight
		if c := at(i%stride, i/stride); f.ground.Open(c) {
			highest[i] = uint16(f.ground.Weight(c))
		}
	}
	spreadHighest(highest, f.size, 1)
	spreadHighest(highest, f.size, stride)
	for y := range height {
		for x, weight := range highest[y*stride:][:width] {
			if c := at(x, y); f.fits.Contains(c) {
				_ = f.fits.SetWall(c, weight == wallWeight)
				_ = f.fits.SetWeight(c, max(int(weight%wallWeight), 1))
			}
		}
	}
}

// spreadHighest replaces each value with the highest of count, a stride apart,
// that start with it. The span covered doubles with each pass.
func spreadHighest(values []uint16, count, stride int) {
	for span := 1; span < count; span *= 2 {
		for i, next := range values[min(span, count-span)*stride:] {
			values[i] = max(values[i], next)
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
