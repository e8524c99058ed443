package mapfile

import (
	"fmt"
	"math"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

const (
	// maxChunks is enough for the largest map in Tiled's usual chunks of 16×16.
	maxChunks = 2 * grid.MaxCells / (16 * 16)
	// maxOffset keeps sums of a chunk's coordinates within 32 bits.
	maxOffset = 1 << 29
)

// layer is a layer of tiles from Tiled or LDtk. Its tiles stay as text until it
// is chosen.
type layer struct {
	label
	encoding, compression string
	whole                 chunk   // of a finite map
	chunks                []chunk // of an infinite one
}

// chunk is a rectangle of tiles.
type chunk struct {
	x, y, width, height int
	data                []byte
}

// chunkCount holds a whole file to maxChunks for each of a few layers.
type chunkCount int

func (n *chunkCount) add(l *layer, c chunk) error {
	if *n++; len(l.chunks) == maxChunks || *n > 8*maxChunks {
		return textfile.Errorf(l.line, "the number of chunks is %w of %d in a layer, or %d in all", ErrLimit, maxChunks, 8*maxChunks)
	}
	l.chunks = append(l.chunks, c)
	return nil
}

// chooseWalls returns the map whose walls are the named layer's tiles.
func chooseWalls(layers []*layer, kind, name string) (*grid.Map, error) {
	l, err := choose(layers, kind, name)
	if err != nil {
		return nil, err
	}
	tiles := &tileReader{encoding: l.encoding, compression: l.compression}
	defer tiles.close()
	area, chunks := l.whole, []chunk{l.whole}
	if len(l.chunks) > 0 {
		chunks = l.chunks
		if area, err = crop(tiles, chunks); err != nil {
			return nil, l.fault(err)
		}
	}
	m, err := newMap(l.line, area.width, area.height)
	if err != nil {
		return nil, err
	}
	for _, c := range chunks {
		if err := tiles.each(c, func(x, y int) { addWall(m, x-area.x, y-area.y) }); err != nil {
			return nil, l.fault(err)
		}
	}
	return m, nil
}

func (l *layer) fault(err error) error {
	return textfile.Errorf(l.line, "layer %s: %w", textfile.Quote(l.name), err)
}

// crop returns the smallest rectangle that holds every tile of the chunks.
func crop(tiles *tileReader, chunks []chunk) (chunk, error) {
	left, top, right, bottom := math.MaxInt, math.MaxInt, math.MinInt, math.MinInt
	room := 2 * grid.MaxCells
	for _, c := range chunks {
		if min(c.width, c.height) < 1 {
			return chunk{}, fmt.Errorf("a chunk is %d×%d", c.width, c.height)
		}
		if max(c.width, c.height) > grid.MaxSide || c.width*c.height > room || max(c.x, c.y) > maxOffset || min(c.x, c.y) < -maxOffset {
			return chunk{}, fmt.Errorf("the chunk at %d,%d takes it %w of a map", c.x, c.y, ErrLimit)
		}
		room -= c.width * c.height
		err := tiles.each(c, func(x, y int) {
			left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
		})
		if err != nil {
			return chunk{}, err
		}
	}
	if left > right {
		return chunk{}, errNoTiles
	}
	return chunk{x: left, y: top, width: right - left + 1, height: bottom - top + 1}, nil
}
