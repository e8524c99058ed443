package mapfile

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// present notes that an object has a field, and keeps nothing of it.
type present bool

func (p *present) UnmarshalJSON([]byte) error {
	*p = true
	return nil
}

// readJSON tells Tiled's JSON from LDtk's by the fields at the top.
func readJSON(text []byte, options Options) (*grid.Map, error) {
	var has struct{ Layers, Levels, Worlds, LayerInstances present }
	if err := json.Unmarshal(text, &has); err != nil {
		line := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line = 1 + bytes.Count(text[:max(syntax.Offset-1, 0)], []byte("\n"))
		}
		return nil, textfile.Errorf(line, "the JSON is damaged: %w", err)
	}
	switch {
	case bool(has.Levels || has.Worlds):
		return readLDtkProject(text, options)
	case bool(has.LayerInstances):
		return readLDtkLevel(text, options)
	case bool(has.Layers):
		return readTMJ(text, options)
	}
	return nil, textfile.Errorf(0, "this JSON is neither a Tiled map, which has \"layers\", nor an LDtk project, which has \"levels\"")
}

// walker goes through a JSON document without building it, so that the readers
// can count what they keep before they keep it.
type walker struct {
	decoder *json.Decoder
	text    []byte
	counted int // bytes of text
	lines   int // line ends among them
}

func newWalker(text []byte) *walker {
	return &walker{decoder: json.NewDecoder(bytes.NewReader(text)), text: text}
}

func (w *walker) line() int {
	offset := int(w.decoder.InputOffset())
	w.lines += bytes.Count(w.text[w.counted:offset], []byte("\n"))
	w.counted = offset
	return w.lines + 1
}

// fields says what to do with each field of an object: a pointer receives its
// value, and a func() error reads it.
type fields map[string]any

// object reads an object, passing over the fields that are not wanted.
func (w *walker) object(wanted fields) error {
	return w.within('{', "an object", func() error {
		token, err := w.decoder.Token()
		if err != nil {
			return textfile.Errorf(w.line(), "the JSON is damaged: %w", err)
		}
		key, _ := token.(string)
		target := wanted[key]
		switch read := target.(type) {
		case func() error:
			return read()
		case nil:
			target = new(present)
		}
		if w.decoder.Decode(target) != nil {
			return textfile.Errorf(w.line(), "the field %s holds the wrong kind of value", textfile.Quote(key))
		}
		return nil
	})
}

// list returns a reader, for fields, of an array whose elements are read by element.
func (w *walker) list(element func() error) func() error {
	return func() error { return w.within('[', "a list", element) }
}

// within calls read for each member of an object or an array. Null has none.
func (w *walker) within(opening json.Delim, kind string, read func() error) error {
	token, err := w.decoder.Token()
	if err == nil && token == nil {
		return nil
	}
	if token != opening {
		return textfile.Errorf(w.line(), "there should be %s here", kind)
	}
	for w.decoder.More() {
		if err := read(); err != nil {
			return err
		}
	}
	if _, err := w.decoder.Token(); err != nil {
		return textfile.Errorf(w.line(), "the JSON is damaged: %w", err)
	}
	return nil
}

// tileData is a JSON array of tiles, or a string of them in base64.
type tileData []byte

func (t *tileData) UnmarshalJSON(value []byte) error {
	if value[0] == '[' {
		*t = bytes.Clone(value)
		return nil
	}
	var text string
	err := json.Unmarshal(value, &text)
	*t = tileData(text)
	return err
}
