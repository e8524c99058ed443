package mapfile

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/petak/petak/grid"
)

// maxWork is the most cells that the layers and objects of a level cover together.
const maxWork = 16 * grid.MaxCells

// document is a level from Tiled or LDtk, before its walls are chosen.
type document struct {
	level   *Level
	layers  []*layer
	objects []*object
	defined []string // terrains that the file knows, whether or not it uses them

	width, height int   // in cells, where no layer has a size
	cell          point // the pixels from one cell to the next
	infinite      bool
	byValues      bool // the walls are IntGrid values, whatever else is called a wall

	chunks, tileKinds int
	work              int64
}

func (d *document) spend(work int64) error {
	if d.work += work; d.work > maxWork {
		return fmt.Errorf("the layers and objects together are %w of %d cells", ErrLimit, maxWork)
	}
	return nil
}

// build chooses the walls, and makes the level.
func (d *document) build(choice Choice) (*Level, error) {
	nameApart(d.layers)
	for _, l := range d.layers {
		if l.kind != objectLayer {
			l.err = d.survey(l)
		}
	}
	if err := d.chooseWalls(&choice); err != nil {
		return nil, err
	}
	if err := d.dropDamaged(); err != nil {
		return nil, err
	}
	known := d.knownTerrains()
	if err := choice.checkNames(known); err != nil {
		return nil, err
	}
	f, err := d.frame()
	if err != nil {
		return nil, err
	}
	if d.level.Map, err = newMap(0, f.width, f.height); err != nil {
		return nil, err
	}
	d.level.Origin, d.level.infinite = f.origin, d.infinite
	if err := d.place(f); err != nil {
		return nil, err
	}
	if err := d.paint(f, choice); err != nil {
		return nil, err
	}
	d.noteWalls()
	if err := d.cast(f); err != nil {
		return nil, err
	}
	d.level.noteCosts(known)
	return d.level, nil
}

// dropDamaged passes over the layers that cannot be read, unless they may hold walls.
func (d *document) dropDamaged() error {
	for _, l := range d.layers {
		if l.err != nil && l.chosen {
			return l.fault(l.err)
		}
		if l.err != nil {
			d.level.notef("passed over %v", errors.Unwrap(l.fault(l.err)))
		}
	}
	d.layers = slices.DeleteFunc(d.layers, func(l *layer) bool { return l.err != nil })
	return nil
}

// frame is where the map lies in its editor.
type frame struct {
	origin        grid.Cell
	width, height int
	cell          point // in pixels
	cellSize      int   // of the LDtk layers that need no scaling
}

// frame spans all the tile layers. Where their cells differ in size, it takes the
// smallest among those that hold walls.
func (d *document) frame() (frame, error) {
	f := frame{cell: d.cell}
	for _, l := range d.layers {
		if l.hasWalls() && l.cellSize > 0 && (f.cellSize == 0 || l.cellSize < f.cellSize) {
			f.cellSize, f.cell = l.cellSize, point{float64(l.cellSize), float64(l.cellSize)}
		}
	}
	var span image.Rectangle
	for _, l := range d.layers {
		if l.cellSize == f.cellSize || f.cellSize == 0 {
			span = span.Union(l.bounds)
		}
	}
	if span.Empty() && d.infinite {
		return f, &ParseError{Err: errors.New("it has no tiles, and an infinite map spans just those")}
	}
	if span.Empty() {
		span.Max = image.Pt(d.width, d.height)
	}
	f.origin, f.width, f.height = grid.Cell(span.Min), span.Dx(), span.Dy()
	return f, nil
}

func (f frame) inCells(p point) point {
	return point{p.X/f.cell.X - float64(f.origin.X), p.Y/f.cell.Y - float64(f.origin.Y)}
}

func (f frame) cells(points []point) (cells []grid.Cell) {
	for _, p := range points {
		cells = append(cells, f.inCells(p).cell())
	}
	return cells
}

// cover returns the cells of the map whose centres lie on some tiles of a layer.
func (f *frame) cover(l *layer, r run) image.Rectangle {
	x, y := r.x-f.origin.X, r.y-f.origin.Y
	cells := image.Rectangle{image.Pt(x, y), image.Pt(x+r.length, y+1)}
	if l.cellSize != f.cellSize && min(l.cellSize, f.cellSize) > 0 {
		scale := float64(l.cellSize) / float64(f.cellSize)
		cells.Min.X, cells.Max.X = centres(float64(r.x)*scale, float64(r.x+r.length)*scale)
		cells.Min.Y, cells.Max.Y = centres(float64(r.y)*scale, float64(r.y+1)*scale)
	}
	return cells.Intersect(image.Rectangle{Max: image.Pt(f.width, f.height)})
}
