package mapfile

import (
	"bytes"
	"fmt"
	"image"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

const (
	// maxChunks is enough for the largest map in Tiled's usual chunks of 16×16.
	maxChunks = 2 * grid.MaxCells / (16 * 16)
	// maxOffset keeps sums of a chunk's coordinates within 32 bits.
	maxOffset = 1 << 29
	// maxTileKinds is the most different tiles in a level.
	maxTileKinds = 1 << 20
)

type layerKind uint8

const (
	tileLayer   layerKind = iota // Tiled's tiles, or LDtk's IntGrid values
	paintLayer                   // LDtk's tiles, which are seldom the walls
	objectLayer                  // objects, or entities
)

// layer is a layer from Tiled or LDtk. Its tiles stay as the file has them, and are
// decoded at each use.
type layer struct {
	label
	kind       layerKind
	properties map[string]string
	cellSize   int // in pixels, where layers differ

	encoding, compression string
	whole                 chunk        // of a finite map
	chunks                []chunk      // of an infinite one
	sparse                []sparseTile // where the file lists only the cells in use
	objects               []*object

	terrains func(id uint32) []string
	numbers  func(id uint32) []string // more names for an IntGrid value; nil on other layers
	chosen   bool                     // it may hold walls

	// These are found by survey.
	used   map[uint32]bool
	bounds image.Rectangle
	err    error
}

// chunk is a rectangle of tiles.
type chunk struct {
	x, y, width, height int
	data                []byte
}

func (c chunk) isBlank() bool { return len(bytes.Trim(c.data, "[] \t\n")) == 0 }

type sparseTile struct {
	x, y int
	id   uint32
}

// addChunk holds a whole file to maxChunks for each of a few layers.
func (d *document) addChunk(l *layer, c chunk) error {
	d.chunks++
	if len(l.chunks) == maxChunks || d.chunks > 8*maxChunks {
		return textfile.Errorf(l.line, "the number of chunks is %w of %d in a layer, or %d in all", ErrLimit, maxChunks, 8*maxChunks)
	}
	l.chunks, d.infinite = append(l.chunks, c), true
	return nil
}

// each calls visit with every run of tiles that are not empty.
func (l *layer) each(visit func(run)) error {
	for _, tile := range l.sparse {
		visit(run{tile.x, tile.y, 1, tile.id})
	}
	tiles := &tileReader{encoding: l.encoding, compression: l.compression}
	defer tiles.close()
	for _, c := range l.chunks {
		if err := tiles.each(c, visit); err != nil {
			return err
		}
	}
	return nil
}

// survey finds which tiles a layer uses and where it lies, or why it cannot be read.
func (d *document) survey(l *layer) error {
	if len(l.chunks) == 0 && (!d.infinite || !l.whole.isBlank()) {
		if err := checkSize(l.whole.width, l.whole.height); err != nil {
			return err
		}
		l.bounds = image.Rect(0, 0, l.whole.width, l.whole.height)
		if l.sparse == nil {
			l.chunks = []chunk{l.whole}
		}
	}
	for _, c := range l.chunks {
		if min(c.width, c.height) < 1 {
			return fmt.Errorf("a chunk is %d×%d", c.width, c.height)
		}
		if checkSize(c.width, c.height) != nil || max(c.x, c.y) > maxOffset || min(c.x, c.y) < -maxOffset {
			return fmt.Errorf("the chunk at %d,%d takes it %w of a map", c.x, c.y, ErrLimit)
		}
		if err := d.spend(int64(c.width * c.height)); err != nil {
			return err
		}
	}
	l.used = map[uint32]bool{}
	latest := uint32(0)
	err := l.each(func(r run) {
		if r.id != latest && !l.used[r.id] && d.tileKinds <= maxTileKinds {
			l.used[r.id] = true
			d.tileKinds++
		}
		if latest = r.id; d.infinite {
			l.bounds = l.bounds.Union(image.Rect(r.x, r.y, r.x+r.length, r.y+1))
		}
	})
	if d.tileKinds > maxTileKinds {
		return fmt.Errorf("the number of different tiles is %w of %d", ErrLimit, maxTileKinds)
	}
	return err
}

// names returns every name of a tile's terrain.
func (l *layer) names(id uint32) []string {
	if l.numbers == nil {
		return l.terrains(id)
	}
	return append(l.terrains(id), l.numbers(id)...)
}

func (l *layer) fault(err error) error {
	return textfile.Errorf(l.line, "layer %s: %w", textfile.Quote(l.unique), err)
}
