// Package mapfile reads maps from the files that people and editors make.
//
// [Read] tells the format by the content:
//
//   - Text, which includes the Berkeley Pac-Man layouts: a character for each
//     cell, with # or % a wall, P the player, E or G an enemy, a full stop a
//     pellet, o a power pellet and a space bare floor.
//   - Moving AI benchmark maps. [Scenarios] reads their lists of queries.
//   - Tiled maps, in XML or JSON. The tiles of one layer are the walls.
//   - LDtk projects and levels. The values of one IntGrid layer are the walls.
//
// A fault in a file is a [*ParseError], which has its line. The functions are
// safe to call from several goroutines.
package mapfile

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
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
	// Layer names the Tiled or LDtk layer whose tiles are walls. A layer in a
	// Tiled group may also be named "group/layer".
	Layer string
	// Level names the LDtk level, or "world/level".
	Level string
	// Folder is where an LDtk project's separate level files are looked for.
	Folder fs.FS
}

// Parse reads a map from a string.
func Parse(text string) (*Level, error) { return Read(strings.NewReader(text), Options{}) }

// ReadFile reads a map from a file. Unless the options name a Folder, it is the
// file's own.
func ReadFile(path string, options Options) (*Level, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if options.Folder == nil {
		options.Folder = os.DirFS(filepath.Dir(path))
	}
	level, err := Read(file, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return level, nil
}

// Read reads a map in any of the formats, from at most 64 MiB.
func Read(r io.Reader, options Options) (*Level, error) {
	text, err := textfile.ReadAll(r, maxFile)
	if err != nil {
		return nil, err
	}
	return read(text, options)
}

func read(text []byte, options Options) (level *Level, err error) {
	var m *grid.Map
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return nil, textfile.Errorf(0, "the file is empty; a map is rows of # for wall and . for floor")
	case start[0] == '<':
		m, err = readTMX(text, options)
	case start[0] == '{':
		m, err = readJSON(text, options)
	case isMovingAI(text):
		m, err = readMovingAI(text)
	default:
		if level, err = readText(text); err != nil {
			if document := belowTitle(text); document != nil {
				return read(document, options)
			}
		}
		return level, err
	}
	if err != nil {
		return nil, err
	}
	return &Level{Map: m}, nil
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
	m, err := grid.New(width, height)
	switch {
	case err == nil:
		return m, nil
	case width < 1 || height < 1:
		return nil, &ParseError{Line: line, Err: err}
	}
	return nil, textfile.Errorf(line, "a map of %d×%d is %w of %d cells, or %d to a side",
		width, height, ErrLimit, grid.MaxCells, grid.MaxSide)
}

// addWall is for cells that a reader knows to be on the map.
func addWall(m *grid.Map, x, y int) { _ = m.SetWall(grid.Cell{X: x, Y: y}, true) }
