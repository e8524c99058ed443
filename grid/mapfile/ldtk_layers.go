package mapfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
)

// ldtkDefs holds the names that a project gives to values and tiles.
type ldtkDefs struct {
	values map[string]map[uint32]string // by layer
	tags   map[int]map[uint32][]string  // by tileset
}

func newLDtkDefs() ldtkDefs {
	return ldtkDefs{map[string]map[uint32]string{}, map[int]map[uint32][]string{}}
}

func (defs ldtkDefs) read(w *walker) error {
	return w.object(fields{
		"layers": w.list(func() error {
			name, values := "", map[uint32]string{}
			err := w.object(fields{"identifier": &name, "intGridValues": w.list(func() error {
				value, identifier := uint32(len(values)+1), "" // old files go by the order
				err := w.object(fields{"value": &value, "identifier": &identifier})
				values[value] = identifier
				return err
			})})
			defs.values[name] = values
			return err
		}),
		"tilesets": w.list(func() error {
			uid, tags := 0, map[uint32][]string{}
			err := w.object(fields{"uid": &uid, "enumTags": w.list(func() error {
				var tag string
				var ids []uint32
				err := w.object(fields{"enumValueId": &tag, "tileIds": &ids})
				for _, id := range ids {
					tags[id] = append(tags[id], tag)
				}
				return err
			})})
			defs.tags[uid] = tags
			return err
		}),
	})
}

// ldtkReader gathers the layers of one level.
type ldtkReader struct {
	*walker
	document
	defs ldtkDefs
}

func (l *ldtkLevel) build(defs ldtkDefs, options Options) (*Level, error) {
	r := ldtkReader{newWalker(l.layers), document{level: &Level{}, cell: point{1, 1}}, defs}
	r.lines = max(l.layersLine-1, 0)
	if err := r.list(r.layer)(); err != nil {
		return nil, err
	}
	slices.Reverse(r.layers) // LDtk lists the uppermost first
	return r.build(options.choice())
}

// ldtkEntity is an entity, whose cells are those of its layer.
type ldtkEntity struct {
	object
	place, pixels, pivot [2]float64
	width, height        float64
}

func (r *ldtkReader) layer() error {
	l := &layer{label: label{line: r.line()}}
	var kind string
	var tileset int
	var entities []*ldtkEntity
	var tiles, oldValues []sparseTile
	tile := r.list(func() error {
		var pixels [2]int
		var id uint32
		err := r.object(fields{"px": &pixels, "t": &id})
		tiles = append(tiles, sparseTile{pixels[0], pixels[1], id + 1})
		return cmp.Or(err, r.spend(64))
	})
	err := r.object(fields{
		"__identifier": &l.name, "__type": &kind, "__gridSize": &l.cellSize, "__tilesetDefUid": &tileset,
		"__cWid": &l.whole.width, "__cHei": &l.whole.height, "intGridCsv": (*tileData)(&l.whole.data),
		"gridTiles": tile, "autoLayerTiles": tile,
		"intGrid": r.list(func() error {
			var place, value int
			err := r.object(fields{"coordId": &place, "v": &value})
			oldValues = append(oldValues, sparseTile{x: place, id: uint32(max(value+1, 0))})
			return cmp.Or(err, r.spend(16))
		}),
		"entityInstances": r.list(func() error {
			if len(entities) == maxObjects {
				return tooManyObjects(r.line())
			}
			e, err := r.entity()
			entities = append(entities, e)
			return err
		}),
	})
	if err != nil {
		return placed(l.line, err)
	}
	switch kind {
	case "IntGrid":
		r.takeValues(l, oldValues)
	case "Tiles", "AutoLayer":
		r.takeTiles(l, tiles, r.defs.tags[tileset])
	case "Entities":
		if err := r.takeEntities(l, entities); err != nil {
			return err
		}
	default:
		return nil
	}
	return add(&r.layers, l, "layer")
}

func (r *ldtkReader) takeValues(l *layer, old []sparseTile) {
	r.byValues = true
	if l.whole.data == nil {
		l.sparse = []sparseTile{}
		for _, tile := range old {
			if width := max(l.whole.width, 1); tile.id != 0 {
				l.sparse = append(l.sparse, sparseTile{tile.x % width, tile.x / width, tile.id})
			}
		}
	}
	names := r.defs.values[l.name]
	for value, name := range names {
		r.defined = append(r.defined, cmp.Or(name, fmt.Sprint(value)), fmt.Sprint(value), fmt.Sprint(l.name, "/", value))
	}
	l.terrains = func(value uint32) []string {
		if names[value] != "" {
			return []string{names[value]}
		}
		return []string{fmt.Sprint(l.name, "/", value)}
	}
	l.numbers = func(value uint32) []string {
		numbers := []string{fmt.Sprint(l.name, "/", value)}
		if l.chosen {
			numbers = append(numbers, fmt.Sprint(value))
		}
		return slices.DeleteFunc(numbers, func(name string) bool { return name == l.terrains(value)[0] })
	}
}

func (r *ldtkReader) takeTiles(l *layer, tiles []sparseTile, tags map[uint32][]string) {
	l.kind, l.sparse = paintLayer, make([]sparseTile, len(tiles))
	for i, tile := range tiles {
		size := float64(max(l.cellSize, 1))
		l.sparse[i] = sparseTile{floor(float64(tile.x) / size), floor(float64(tile.y) / size), tile.id}
	}
	l.terrains = func(id uint32) []string { return tags[id-1] }
}

func (r *ldtkReader) entity() (*ldtkEntity, error) {
	e := &ldtkEntity{object: object{Object: Object{Line: r.line(), Properties: map[string]string{}}}, place: [2]float64{-1, -1}}
	return e, r.object(fields{
		"__identifier": &e.Class, "iid": &e.ID, "__grid": &e.place, "px": &e.pixels, "__pivot": &e.pivot,
		"width": &e.width, "height": &e.height,
		"fieldInstances": r.list(func() error {
			var name string
			var value jsonText
			err := r.object(fields{"__identifier": &name, "__value": &value})
			e.Properties[name] = string(value)
			return err
		}),
	})
}

func (r *ldtkReader) takeEntities(l *layer, entities []*ldtkEntity) error {
	l.kind = objectLayer
	if checkSize(l.whole.width, l.whole.height) == nil {
		l.bounds.Max.X, l.bounds.Max.Y = l.whole.width, l.whole.height
	}
	size := float64(max(l.cellSize, 1))
	centre := func(x, y float64) point { return point{(x + 0.5) * size, (y + 0.5) * size} }
	for _, e := range entities {
		e.Name, e.at = e.Text("name"), centre(e.place[0], e.place[1])
		if e.place == [2]float64{-1, -1} {
			e.at = point{e.pixels[0], e.pixels[1]}
		}
		if e.width > 0 && e.height > 0 {
			e.outline = box(e.pixels[0]-e.pivot[0]*e.width, e.pixels[1]-e.pivot[1]*e.height, e.width, e.height)
		}
		for _, p := range ldtkPoints(cmp.Or(e.Text("patrol"), e.Text("path"))) {
			if e.rounds == nil {
				e.rounds = []point{e.at}
			}
			e.rounds = append(e.rounds, centre(p.CX, p.CY))
		}
		if err := r.add(l, &e.object); err != nil {
			return err
		}
	}
	return nil
}

// ldtkPoints reads a field that is a point or a list of them, and no other.
func ldtkPoints(field string) (all []*struct{ CX, CY float64 }) {
	if json.Unmarshal([]byte(field), &all) != nil && json.Unmarshal([]byte("["+field+"]"), &all) != nil {
		return nil
	}
	return slices.DeleteFunc(all, func(p *struct{ CX, CY float64 }) bool { return p == nil })
}
