package workshop

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// NamedFile is a file that the player chose. A browser does not tell its folder.
type NamedFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// deepPath is the map's place among chosenFiles, with room above it for "../tilesets".
var deepPath = strings.Repeat("in/", 32) + "map"

var errNotChosen = errors.New("it is not among the files that were chosen")

// chosenFiles is a file system that knows files by their names alone, in any case.
type chosenFiles struct {
	files   []NamedFile
	missing []string // asked for in vain
}

func (c *chosenFiles) Open(name string) (fs.File, error) {
	name = path.Base(name)
	for _, f := range slices.Backward(c.files) { // a file chosen again replaces the earlier
		if strings.EqualFold(f.Name, name) {
			return openFile{bytes.NewReader(f.Data)}, nil
		}
	}
	if !slices.Contains(c.missing, name) {
		c.missing = append(c.missing, name)
	}
	return nil, errNotChosen
}

type openFile struct{ *bytes.Reader }

func (openFile) Close() error               { return nil }
func (openFile) Stat() (fs.FileInfo, error) { return nil, errors.ErrUnsupported }

// theMap returns the first of the files that are likeliest to be a map, and whether
// another is as likely.
func (c *chosenFiles) theMap() (file NamedFile, rivals bool) {
	file = slices.MaxFunc(c.files, func(a, b NamedFile) int { return a.likelihood() - b.likelihood() })
	return file, slices.ContainsFunc(c.files, func(f NamedFile) bool { return f.Name != file.Name && f.likelihood() == file.likelihood() })
}

func (f NamedFile) likelihood() int {
	holds := func(text string) bool { return bytes.Contains(f.Data, []byte(text)) }
	switch strings.ToLower(path.Ext(f.Name)) {
	case ".tmx", ".tmj", ".ldtk":
		return 3
	case ".json", ".xml":
		if holds(`"layers"`) || holds(`"rows"`) || holds("<map") {
			return 3
		}
		return 0
	case ".ldtkl":
		return 2
	case ".tsx", ".tsj", ".tx", ".tj", ".png":
		return 0
	}
	return 1
}
