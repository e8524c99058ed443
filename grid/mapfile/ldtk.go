package mapfile

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
)

// ldtkLevel holds its layers as text, or the name of the file that does.
type ldtkLevel struct {
	label
	file       string
	layers     json.RawMessage
	layersLine int
}

func readLDtkProject(text []byte, options Options) (*Level, error) {
	w, defs := newWalker(text), newLDtkDefs()
	var levels []*ldtkLevel
	levelsOf := func(world *label) func() error {
		return w.list(func() error {
			level, err := walkLevel(w, world)
			if err != nil {
				return err
			}
			return add(&levels, level, "level")
		})
	}
	err := w.object(fields{
		"defs":   func() error { return defs.read(w) },
		"levels": levelsOf(nil),
		"worlds": w.list(func() error {
			world := &label{}
			return w.object(fields{"identifier": &world.name, "levels": levelsOf(world)})
		}),
	})
	if err != nil {
		return nil, err
	}
	nameApart(levels)
	chosen, err := choose(levels, "level", options.Level)
	if err != nil {
		return nil, err
	}
	level, err := chosen.read(defs, options)
	if err != nil {
		return nil, err
	}
	level.Offers.Levels = namesOf(levels)
	return level, nil
}

func (l *ldtkLevel) read(defs ldtkDefs, options Options) (*Level, error) {
	if l.file == "" {
		return l.build(defs, options)
	}
	options.Level = ""
	level, err := readLevelFile(l.file, defs, options)
	if err != nil {
		return nil, textfile.Errorf(l.line, "level %s is in the file %.200q: %w", textfile.Quote(l.name), l.file, err)
	}
	return level, nil
}

func readLevelFile(name string, defs ldtkDefs, options Options) (*Level, error) {
	if !fs.ValidPath(path.Clean(strings.ReplaceAll(name, `\`, "/"))) {
		return nil, errors.New("it lies outside the project's folder")
	}
	text, err := options.readBeside(name)
	if err != nil {
		return nil, err
	}
	return readLDtkLevel(text, defs, options)
}

// readLDtkLevel reads a level that has a file of its own.
func readLDtkLevel(text []byte, defs ldtkDefs, options Options) (*Level, error) {
	level, err := walkLevel(newWalker(text), nil)
	if err != nil {
		return nil, err
	}
	levels := []*ldtkLevel{level}
	nameApart(levels)
	if _, err = choose(levels, "level", options.Level); err != nil {
		return nil, err
	}
	return level.build(defs, options)
}

func walkLevel(w *walker, world *label) (*ldtkLevel, error) {
	level := &ldtkLevel{label: label{parent: world, line: w.line()}, layers: json.RawMessage("null")}
	return level, w.object(fields{
		"identifier": &level.name, "externalRelPath": &level.file,
		"layerInstances": func() (err error) {
			level.layersLine, err = w.decode("the list of layers", &level.layers)
			return err
		},
	})
}
