package mapfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
)

// present notes that an object has a field that is not false, and keeps nothing of it.
type present bool

func (p *present) UnmarshalJSON(value []byte) error {
	*p = string(value) != "false"
	return nil
}

// readJSON tells Tiled's JSON, LDtk's and Petak's own apart by the fields at the top.
func readJSON(text []byte, options Options) (*Level, error) {
	var has struct{ Layers, Levels, Worlds, LayerInstances, Rows present }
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
		return readLDtkLevel(text, newLDtkDefs(), options)
	case bool(has.Layers):
		return readTMJ(text, options)
	case bool(has.Rows):
		level, err := readRows(text, options.choice())
		if err != nil {
			return nil, placed(0, err)
		}
		return level, nil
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

// line returns the line on which the next value starts.
func (w *walker) line() int {
	offset := max(int(w.decoder.InputOffset()), w.counted)
	offset = len(w.text) - len(bytes.TrimLeft(w.text[offset:], ",: \t\n"))
	w.lines += bytes.Count(w.text[w.counted:offset], []byte("\n"))
	w.counted = offset
	return w.lines + 1
}

// decode reads a whole value, and returns the line on which it starts.
func (w *walker) decode(what string, into any) (line int, err error) {
	line = w.line()
	err = w.decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return line, textfile.Errorf(line, "in %s, the field %s holds the wrong kind of value", what, textfile.Quote(strings.ToLower(wrong.Field)))
	}
	if inner, ok := errors.AsType[*ParseError](err); ok {
		err = inner.Err // its line counts from the start of some inner value
	}
	if err != nil {
		return line, textfile.Errorf(line, "%s is damaged: %w", what, err)
	}
	return line, nil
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
		if line := w.line(); w.decoder.Decode(target) != nil {
			return textfile.Errorf(line, "the field %s holds the wrong kind of value", textfile.Quote(key))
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
	line := w.line()
	token, err := w.decoder.Token()
	if err == nil && token == nil {
		return nil
	}
	if token != opening {
		return textfile.Errorf(line, "there should be %s here", kind)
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

// jsonText is a string as it reads, null as nothing, and any other value as JSON.
type jsonText string

func (t *jsonText) UnmarshalJSON(value []byte) error {
	if value[0] == '"' || value[0] == 'n' {
		return json.Unmarshal(value, (*string)(t))
	}
	var compact bytes.Buffer
	err := json.Compact(&compact, value)
	*t = jsonText(compact.String())
	return err
}
