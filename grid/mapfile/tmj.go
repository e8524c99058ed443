package mapfile

import (
	"github.com/petak/petak/internal/lib/textfile"
)

// tmjReader gathers the layers of Tiled's JSON.
type tmjReader struct {
	*walker
	tiledMap
}

func readTMJ(text []byte, options Options) (*Level, error) {
	t := tmjReader{newWalker(text), newTiledMap(options)}
	var infinite present
	err := t.object(fields{
		"width": &t.width, "height": &t.height, "tilewidth": &t.tileWidth, "tileheight": &t.tileHeight,
		"orientation": &t.orientation, "staggeraxis": &t.stagger, "hexsidelength": &t.hexSide, "infinite": &infinite,
		"tilesets": t.list(t.tileset),
		"layers":   t.list(func() error { return t.layer(nil, 1) }),
	})
	if err != nil {
		return nil, err
	}
	t.infinite = t.infinite || bool(infinite)
	return t.finish()
}

func (t *tmjReader) tileset() error {
	set := &tileset{}
	line, err := t.decode("a tileset", set)
	if err != nil {
		return err
	}
	return t.addTileset(set, line)
}

// layer reads a layer of any type. A group is a layer that holds more.
func (t *tmjReader) layer(group *label, depth int) error {
	if depth > maxDepth {
		return textfile.Errorf(t.line(), "groups are nested %w of %d deep", ErrLimit, maxDepth)
	}
	l := &layer{label: label{parent: group, line: t.line()}}
	var kind string
	var offset point
	err := t.object(fields{
		"type": &kind, "name": &l.name, "encoding": &l.encoding, "compression": &l.compression,
		"width": &l.whole.width, "height": &l.whole.height, "data": (*tileData)(&l.whole.data),
		"offsetx": &offset.X, "offsety": &offset.Y, "properties": (*properties)(&l.properties),
		"chunks":  t.list(func() error { return t.chunk(l) }),
		"objects": t.list(func() error { return t.objectOn(l) }),
		"layers":  t.list(func() error { return t.layer(&l.label, depth+1) }),
	})
	if offset != (point{}) {
		t.offsets[&l.label] = offset
	}
	if kind == "objectgroup" {
		l.kind = objectLayer
	} else if kind != "tilelayer" {
		return err
	}
	if err != nil {
		return err
	}
	return add(&t.layers, l, "layer")
}

func (t *tmjReader) objectOn(l *layer) error {
	var o tiledObject
	line, err := t.decode("an object", &o)
	if err != nil {
		return err
	}
	return t.addObject(l, o, line)
}

func (t *tmjReader) chunk(l *layer) error {
	var c chunk
	if err := t.object(fields{"x": &c.x, "y": &c.y, "width": &c.width, "height": &c.height, "data": (*tileData)(&c.data)}); err != nil {
		return err
	}
	return t.addChunk(l, c)
}
