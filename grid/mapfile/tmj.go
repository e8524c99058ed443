package mapfile

import (
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// tmjReader gathers the tile layers of Tiled's JSON.
type tmjReader struct {
	*walker
	layers []*layer
	chunks chunkCount
}

func readTMJ(text []byte, options Options) (*grid.Map, error) {
	t := tmjReader{walker: newWalker(text)}
	if err := t.object(fields{"layers": t.list(func() error { return t.layer(nil, 1) })}); err != nil {
		return nil, err
	}
	return chooseWalls(t.layers, "tile layer", options.Layer)
}

// layer reads a layer of any type. A group is a layer that holds more.
func (t *tmjReader) layer(group *label, depth int) error {
	if depth > maxDepth {
		return textfile.Errorf(t.line(), "groups are nested %w of %d deep", ErrLimit, maxDepth)
	}
	l := &layer{label: label{parent: group, line: t.line()}}
	var kind string
	err := t.object(fields{
		"type": &kind, "name": &l.name, "encoding": &l.encoding, "compression": &l.compression,
		"width": &l.whole.width, "height": &l.whole.height, "data": (*tileData)(&l.whole.data),
		"chunks": t.list(func() error { return t.chunk(l) }),
		"layers": t.list(func() error { return t.layer(&l.label, depth+1) }),
	})
	if err != nil || kind != "tilelayer" {
		return err
	}
	return add(&t.layers, l, "layer")
}

func (t *tmjReader) chunk(l *layer) error {
	var c chunk
	if err := t.object(fields{"x": &c.x, "y": &c.y, "width": &c.width, "height": &c.height, "data": (*tileData)(&c.data)}); err != nil {
		return err
	}
	return t.chunks.add(l, c)
}
