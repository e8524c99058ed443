package mapfile

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strconv"

	"github.com/petak/petak/internal/lib/textfile"
)

// tmxReader gathers the layers of Tiled's XML, token by token.
type tmxReader struct {
	tiledMap
	decoder *xml.Decoder
	open    []string // the elements around the present token
	group   *label
	layer   *layer // nil outside a layer
}

func newXMLDecoder(text []byte) *xml.Decoder {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// Whatever the declaration says, the text is UTF-8 by now.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	return decoder
}

func readTMX(text []byte, options Options) (*Level, error) {
	t := tmxReader{tiledMap: newTiledMap(options), decoder: newXMLDecoder(text)}
	for {
		token, err := t.decoder.Token()
		if errors.Is(err, io.EOF) {
			return t.finish()
		}
		if err != nil {
			return nil, t.damaged("the XML", err)
		}
		if err := t.take(token); err != nil {
			return nil, err
		}
	}
}

func (t *tmxReader) damaged(what string, err error) error {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		what, err = "the XML", errors.New(syntax.Msg)
	}
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		err = errors.New(textfile.Quote(number.Num) + " stands where a number should")
	}
	return textfile.Errorf(t.line(), "%s is damaged: %.200s", what, err)
}

func (t *tmxReader) line() int {
	line, _ := t.decoder.InputPos()
	return line
}

func (t *tmxReader) take(token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		if len(t.open) == 0 && token.Name.Local != "map" {
			return textfile.Errorf(t.line(), "this XML is not a Tiled map: it begins <%.40s>, not <map>", token.Name.Local)
		}
		if len(t.open) == maxDepth {
			return textfile.Errorf(t.line(), "elements are nested %w of %d deep", ErrLimit, maxDepth)
		}
		if whole, err := t.readWhole(token); whole {
			return err
		}
		t.open = append(t.open, token.Name.Local)
		return t.start(token)
	case xml.EndElement:
		t.open = t.open[:len(t.open)-1]
		switch token.Name.Local {
		case "group":
			t.group = t.group.parent
		case "layer", "objectgroup":
			t.layer = nil
		}
	case xml.CharData:
		if t.layer != nil && (t.open[len(t.open)-1] == "data" || t.open[len(t.open)-1] == "chunk") {
			t.addData(token)
		}
	}
	return nil
}

// readWhole reads an element to its end, if it is one of those that are decoded so.
func (t *tmxReader) readWhole(e xml.StartElement) (whole bool, err error) {
	switch name, line := e.Name.Local, t.line(); {
	case name == "tileset":
		set := &tileset{}
		if err := t.decoder.DecodeElement(set, &e); err != nil {
			return true, t.damaged("a tileset", err)
		}
		return true, t.addTileset(set, line)
	case t.layer == nil:
	case name == "object":
		var o tiledObject
		if err := t.decoder.DecodeElement(&o, &e); err != nil {
			return true, t.damaged(Object{ID: attribute(e, "id"), Name: attribute(e, "name")}.String(), err)
		}
		return true, t.addObject(t.layer, o, line)
	case name == "properties":
		if err := t.decoder.DecodeElement((*properties)(&t.layer.properties), &e); err != nil {
			return true, t.damaged("a property", err)
		}
		return true, nil
	}
	return false, nil
}

func (t *tmxReader) start(e xml.StartElement) error {
	switch name := e.Name.Local; {
	case name == "map":
		t.orientation, t.stagger, t.infinite = attribute(e, "orientation"), attribute(e, "staggeraxis"), attribute(e, "infinite") == "1"
		t.tileWidth, t.tileHeight, t.hexSide = decimal(e, "tilewidth"), decimal(e, "tileheight"), decimal(e, "hexsidelength")
		t.width, t.height = floor(decimal(e, "width")), floor(decimal(e, "height"))
	case name == "group":
		t.group = &label{name: attribute(e, "name"), parent: t.group}
		t.keepOffset(t.group, e)
	case name == "layer", name == "objectgroup":
		t.layer = &layer{label: label{name: attribute(e, "name"), parent: t.group, line: t.line()}}
		if name == "objectgroup" {
			t.layer.kind = objectLayer
			t.keepOffset(&t.layer.label, e)
		} else if err := t.numbers(e, map[string]*int{"width": &t.layer.whole.width, "height": &t.layer.whole.height}); err != nil {
			return err
		}
		return add(&t.layers, t.layer, "layer")
	case t.layer == nil:
	case name == "data":
		t.layer.encoding, t.layer.compression = attribute(e, "encoding"), attribute(e, "compression")
	case name == "chunk":
		var c chunk
		if err := t.numbers(e, map[string]*int{"x": &c.x, "y": &c.y, "width": &c.width, "height": &c.height}); err != nil {
			return err
		}
		return t.addChunk(t.layer, c)
	case name == "tile": // the oldest encoding, an element for each cell
		t.addData([]byte(cmp.Or(attribute(e, "gid"), "0") + ","))
	}
	return nil
}

func (t *tmxReader) keepOffset(l *label, e xml.StartElement) {
	if offset := (point{decimal(e, "offsetx"), decimal(e, "offsety")}); offset != (point{}) {
		t.offsets[l] = offset
	}
}

func (t *tmxReader) addData(data []byte) {
	c := &t.layer.whole
	if n := len(t.layer.chunks); n > 0 {
		c = &t.layer.chunks[n-1]
	}
	c.data = append(c.data, data...)
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// decimal returns an attribute that may be left out, and then is 0.
func decimal(e xml.StartElement, name string) float64 {
	n, _ := strconv.ParseFloat(attribute(e, name), 64)
	return n
}

func (t *tmxReader) numbers(e xml.StartElement, targets map[string]*int) (err error) {
	for _, a := range e.Attr {
		if target, ok := targets[a.Name.Local]; ok {
			if *target, err = strconv.Atoi(a.Value); err != nil {
				return textfile.Errorf(t.line(), "the %s should be a whole number, not %s", a.Name.Local, textfile.Quote(a.Value))
			}
		}
	}
	return nil
}
