// Package mapfile reads maps from the files that people and editors make.
//
// [Read] tells the format by the content:
//
//   - Text, which includes the Berkeley Pac-Man layouts: a character for each
//     cell, with # or % a wall, P the player, E or G an enemy, a full stop a
//     pellet, o a power pellet and a space bare floor.
//   - Moving AI benchmark maps. [Scenarios] reads their lists of queries.
//   - Tiled maps, in XML or JSON, with their tilesets and templates.
//   - LDtk projects and levels.
//   - What [Level.MarshalJSON] writes.
//
// A [Choice] says which layers or terrains of an editor's level are walls, and
// what the floor costs. Its objects or entities give the players, enemies, doors,
// exits and patrols, by their class, name or layer.
//
// A fault in a file is a [*ParseError], which has its line. The functions are
// safe to call from several goroutines.
package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// The limits on a file, beside those of [grid.New] on its map.
const (
	maxFile       = 64 << 20 // bytes
	maxCandidates = 1 << 14  // layers, or levels
	maxDepth      = 64       // of nested elements or groups
)

// ParseError is a fault in a file, with its line.
type ParseError = textfile.Error

// ErrLimit is wrapped by the error for a file that is past a size limit.
var ErrLimit = textfile.ErrLimit

// Options choose among the maps in a file. A name may be left out where there is
// only one candidate, and is ignored by formats that have no such thing.
type Options struct {
	// Layer is short for a Choice of one layer, or adds one to it.
	Layer string
	// Level names the LDtk level, or "world/level".
	Level string
	// Choice says what is wall. Without one the reader takes what is called a wall
	// or the like, or else the only layer, and says so in [Level.Notes].
	Choice *Choice
	// Folder holds the map's tilesets, templates and separate level files, and Path
	// is the map's place in it. With a Path and no Folder, they are on disk.
	Folder fs.FS
	Path   string
}

func (o Options) choice() (choice Choice) {
	if o.Choice != nil {
		choice = *o.Choice
	}
	choice.Layers = slices.DeleteFunc(append([]string{o.Layer}, choice.Layers...), func(name string) bool { return name == "" })
	return choice
}

// Parse reads a map from a string.
func Parse(text string) (*Level, error) { return Read(strings.NewReader(text), Options{}) }

// ReadFile reads a map from a file. Unless the options name a Folder, the files
// that it refers to are looked for from its own.
func ReadFile(path string, options Options) (*Level, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if options.Folder == nil {
		options.Path = path
	}
	level, err := Read(file, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return level, nil
}

// Read reads a map in any of the formats, from at most 64 MiB.
func Read(r io.Reader, options Options) (*Level, error) {
	if err := options.choice().Costs.Check(); err != nil {
		return nil, err
	}
	text, err := textfile.ReadAll(r, maxFile)
	if err != nil {
		return nil, err
	}
	return read(text, options)
}

func read(text []byte, options Options) (*Level, error) {
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return nil, textfile.Errorf(0, "the file is empty; a map is rows of # for wall and . for floor")
	case start[0] == '<':
		return readTMX(text, options)
	case start[0] == '{':
		return readJSON(text, options)
	case isMovingAI(text):
		return readMovingAI(text, options.choice())
	}
	level, err := readText(text)
	if err != nil {
		if document := belowTitle(text); document != nil {
			return read(document, options)
		}
		return nil, err
	}
	if err := options.choice().checkNames(nil); err != nil {
		return nil, err
	}
	return level, nil
}

// belowTitle returns the XML or JSON that follows a title, with its lines where
// they were, or nil if there is none.
func belowTitle(text []byte) []byte {
	rest := text
	for number, line := range lines(text) {
		switch start := bytes.TrimSpace(line); {
		case len(start) > 0 && (start[0] == '<' || start[0] == '{'):
			return append(bytes.Repeat([]byte("\n"), number-1), rest...)
		case !isTitle(line) && !isUnderline(start):
			return nil
		}
		rest = rest[min(len(line)+1, len(rest)):]
	}
	return nil
}

// newMap is grid.New for a size that was given on a line of a file.
func newMap(line, width, height int) (*grid.Map, error) {
	if err := checkSize(width, height); err != nil {
		return nil, placed(line, err)
	}
	return grid.New(width, height)
}

func checkSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return fmt.Errorf("%w: %d×%d", grid.ErrSize, width, height)
	case max(width, height) > grid.MaxSide || width*height > grid.MaxCells:
		return fmt.Errorf("a map of %d×%d is %w of %d cells, or %d to a side", width, height, ErrLimit, grid.MaxCells, grid.MaxSide)
	}
	return nil
}

// placed gives an error a line, unless it has one.
func placed(line int, err error) error {
	if _, ok := errors.AsType[*ParseError](err); ok {
		return err
	}
	return &ParseError{Line: line, Err: err}
}

// addWall is for cells that a reader knows to be on the map.
func addWall(m *grid.Map, x, y int) { _ = m.SetWall(grid.Cell{X: x, Y: y}, true) }
