package mapfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
)

// maxLinked is the most tilesets and templates that one map reads from other files.
const maxLinked = 1 << 10

// tileset holds the tiles that have a class or properties.
type tileset struct {
	FirstGID  uint32    `xml:"firstgid,attr"`
	Source    string    `xml:"source,attr"`
	Alignment string    `xml:"objectalignment,attr" json:"objectalignment"`
	Tiles     tileKinds `xml:"tile"`
	// Tiled's JSON before 1.2 keeps the properties apart.
	OldProperties map[uint32]properties `xml:"-" json:"tileproperties"`
}

type tileKind struct {
	ID         uint32     `xml:"id,attr"`
	Type       string     `xml:"type,attr"`
	Class      string     `xml:"class,attr"`
	Properties properties `xml:"properties"`
	// Shapes are what Tiled's collision editor draws.
	Shapes present `xml:"objectgroup" json:"objectgroup"`
}

// shapedTerrain names the tiles that have collision shapes. Those may cover little
// of the tile, so they are never guessed to be walls.
const shapedTerrain = "collision-shape"

func (k tileKind) terrains() []string {
	names := terrainsOf(cmp.Or(k.Class, k.Type), k.Properties)
	if k.Shapes {
		names = append(names, shapedTerrain)
	}
	return names
}

type tileKinds map[uint32]tileKind

func (k *tileKinds) keep(tile tileKind) {
	if *k == nil {
		*k = tileKinds{}
	}
	(*k)[tile.ID] = tile
}

func (k *tileKinds) UnmarshalXML(d *xml.Decoder, e xml.StartElement) error {
	var tile tileKind
	err := d.DecodeElement(&tile, &e)
	k.keep(tile)
	return err
}

// UnmarshalJSON reads a list, or the object by IDs of Tiled before 1.2.
func (k *tileKinds) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		return json.Unmarshal(data, (*map[uint32]tileKind)(k))
	}
	w := newWalker(data)
	return w.list(func() error {
		var tile tileKind
		err := w.decoder.Decode(&tile)
		k.keep(tile)
		return err
	})()
}

func (t *tiledMap) addTileset(set *tileset, line int) error {
	if len(t.tilesets) == maxLinked {
		return &ParseError{Line: line, Err: fmt.Errorf("the number of tilesets is %w of %d", ErrLimit, maxLinked)}
	}
	t.tilesets = append(t.tilesets, set)
	return nil
}

func (t *tiledMap) readTilesets() {
	for _, set := range t.tilesets {
		if first, source := set.FirstGID, set.Source; source != "" {
			if err := t.readLinked(source, set); err != nil {
				t.unread = cmp.Or(t.unread, source)
				t.level.notef("the tileset %.200q was not read, so its tiles have no class or properties: %v", source, err)
			}
			set.FirstGID = first
		}
		for id, properties := range set.OldProperties {
			tile := set.Tiles[id]
			tile.ID, tile.Properties = id, properties
			set.Tiles.keep(tile)
		}
		for _, tile := range set.Tiles {
			t.defined = append(t.defined, tile.terrains()...)
		}
	}
	slices.SortStableFunc(t.tilesets, func(a, b *tileset) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
}

// tile returns what is known of a tile, and its tileset.
func (t *tiledMap) tile(gid uint32) (tileKind, *tileset) {
	after, _ := slices.BinarySearchFunc(t.tilesets, gid+1, func(set *tileset, gid uint32) int { return cmp.Compare(set.FirstGID, gid) })
	if gid == 0 || after == 0 {
		return tileKind{}, &tileset{}
	}
	set := t.tilesets[after-1]
	return set.Tiles[gid-set.FirstGID], set
}

// template returns the object in a template file, or an empty one.
func (t *tiledMap) template(name string) *tiledObject {
	if known, ok := t.templates[name]; ok {
		return known
	}
	var file struct {
		Object  tiledObject `xml:"object"`
		Tileset tileset     `xml:"tileset"`
	}
	err := errors.New("there are more than " + strconv.Itoa(maxLinked))
	if len(t.templates) <= maxLinked && name != "" {
		err = t.readLinked(name, &file)
	}
	if err != nil && name != "" {
		t.level.notef("the template %.200q was not read, so its objects have only their own class and properties: %v", name, err)
	}
	// A template counts its tile from its own mention of the tileset.
	for _, set := range t.tilesets {
		if o := &file.Object; o.GID != 0 && path.Clean(set.Source) == path.Join(path.Dir(name), file.Tileset.Source) {
			tile := set.Tiles[uint32(o.GID)&tileID-file.Tileset.FirstGID]
			o.Class = cmp.Or(o.Class, o.Type, tile.Class, tile.Type)
			o.Properties = merged(tile.Properties, o.Properties)
		}
	}
	t.templates[name] = &file.Object
	return &file.Object
}

// readLinked decodes a tileset or a template, in XML or JSON.
func (t *tiledMap) readLinked(name string, into any) error {
	if !slices.Contains([]string{".tsx", ".tsj", ".tx", ".tj", ".xml", ".json"}, strings.ToLower(path.Ext(name))) {
		return errors.New("its name does not end as Tiled's files do")
	}
	text, err := t.options.readBeside(name)
	if err == nil {
		err = t.spend(4 * int64(len(text)))
	}
	switch {
	case err != nil:
		return err
	case bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
		return json.Unmarshal(text, into)
	}
	return newXMLDecoder(text).Decode(into)
}
