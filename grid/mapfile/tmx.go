package mapfile

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strconv"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// tmxReader gathers the tile layers of Tiled's XML, token by token.
type tmxReader struct {
	decoder *xml.Decoder
	open    []string // the elements around the present token
	group   *label
	layer   *layer // nil outside a tile layer
	layers  []*layer
	chunks  chunkCount
}

func readTMX(text []byte, options Options) (*grid.Map, error) {
	t := tmxReader{decoder: xml.NewDecoder(bytes.NewReader(text))}
	// Whatever the declaration says, the text is UTF-8 by now.
	t.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for {
		token, err := t.decoder.Token()
		if errors.Is(err, io.EOF) {
			return chooseWalls(t.layers, "tile layer", options.Layer)
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			err = errors.New(syntax.Msg)
		}
		if err != nil {
			return nil, textfile.Errorf(t.line(), "the XML is damaged: %.200s", err)
		}
		if err := t.take(token); err != nil {
			return nil, err
		}
	}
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
		t.open = append(t.open, token.Name.Local)
		return t.start(token)
	case xml.EndElement:
		t.open = t.open[:len(t.open)-1]
		switch token.Name.Local {
		case "group":
			t.group = t.group.parent
		case "layer":
			t.layer = nil
		}
	case xml.CharData:
		if t.layer != nil && (t.open[len(t.open)-1] == "data" || t.open[len(t.open)-1] == "chunk") {
			t.addData(token)
		}
	}
	return nil
}

func (t *tmxReader) start(e xml.StartElement) error {
	switch name := e.Name.Local; {
	case name == "group":
		t.group = &label{name: attribute(e, "name"), parent: t.group}
	case name == "layer":
		t.layer = &layer{label: label{attribute(e, "name"), t.group, t.line()}}
		if err := t.numbers(e, map[string]*int{"width": &t.layer.whole.width, "height": &t.layer.whole.height}); err != nil {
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
		return t.chunks.add(t.layer, c)
	case name == "tile": // the oldest encoding, an element for each cell
		t.addData([]byte(cmp.Or(attribute(e, "gid"), "0") + ","))
	}
	return nil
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
