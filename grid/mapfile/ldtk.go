package mapfile

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

const intGrid = "IntGrid layer"

// ldtkLevel holds its layers, or the name of the file that does.
type ldtkLevel struct {
	label
	file   string
	layers []*layer
}

func readLDtkProject(text []byte, options Options) (*grid.Map, error) {
	w := newWalker(text)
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
		"levels": levelsOf(nil),
		"worlds": w.list(func() error {
			world := &label{}
			return w.object(fields{"identifier": &world.name, "levels": levelsOf(world)})
		}),
	})
	if err != nil {
		return nil, err
	}
	level, err := choose(levels, "level", options.Level)
	if err != nil {
		return nil, err
	}
	if level.file == "" {
		return chooseWalls(level.layers, intGrid, options.Layer)
	}
	m, err := readLevelFile(level.file, options)
	if err != nil {
		return nil, textfile.Errorf(level.line, "level %s is in the file %.200q: %w", textfile.Quote(level.name), level.file, err)
	}
	return m, nil
}

func readLevelFile(name string, options Options) (*grid.Map, error) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	switch {
	case options.Folder == nil:
		return nil, errors.New("read that file, or the project from its folder")
	case !fs.ValidPath(name):
		return nil, errors.New("it lies outside the project's folder")
	}
	file, err := options.Folder.Open(name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // the caller names the file
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := textfile.ReadAll(file, maxFile)
	if err != nil {
		return nil, err
	}
	return readLDtkLevel(text, Options{Layer: options.Layer})
}

// readLDtkLevel reads a level that has a file of its own.
func readLDtkLevel(text []byte, options Options) (*grid.Map, error) {
	level, err := walkLevel(newWalker(text), nil)
	if err == nil {
		_, err = choose([]*ldtkLevel{level}, "level", options.Level)
	}
	if err != nil {
		return nil, err
	}
	return chooseWalls(level.layers, intGrid, options.Layer)
}

func walkLevel(w *walker, world *label) (*ldtkLevel, error) {
	level := &ldtkLevel{label: label{parent: world, line: w.line()}}
	return level, w.object(fields{
		"identifier": &level.name, "externalRelPath": &level.file,
		"layerInstances": w.list(func() error {
			l := &layer{label: label{line: w.line()}}
			var kind string
			err := w.object(fields{
				"__identifier": &l.name, "__type": &kind,
				"__cWid": &l.whole.width, "__cHei": &l.whole.height, "intGridCsv": (*tileData)(&l.whole.data),
			})
			if err != nil || kind != "IntGrid" {
				return err
			}
			return add(&level.layers, l, "layer")
		}),
	})
}
