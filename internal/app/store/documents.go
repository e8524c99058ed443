package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// maxFileName leaves room for the digits of a temporary file within 255 bytes.
const maxFileName = 240

// Document is a file that a player keeps beside the games: a layout, a maze, a collection.
type Document struct {
	Name    string    `json:"name"`
	Size    int64     `json:"size"`
	Changed time.Time `json:"changed"`
}

// documentFile makes any name into one file's. Capitals are escaped, since many
// systems would take "Cat" and "cat" for the same file.
func documentFile(folder, name string) (string, error) {
	var file strings.Builder
	for _, b := range []byte(name) {
		if b >= 0x80 || 'a' <= b && b <= 'z' || '0' <= b && b <= '9' || b == '-' || b == '_' {
			file.WriteByte(b)
		} else {
			fmt.Fprintf(&file, "%%%02x", b)
		}
	}
	if folder == "" || strings.Trim(folder, "abcdefghijklmnopqrstuvwxyz-") != "" {
		return "", fmt.Errorf("%s is no folder of documents", textfile.Quote(folder))
	}
	if file.Len() > maxFileName || !filepath.IsLocal(file.String()) {
		return "", words.Errorf("nothing can be kept under the name %s; choose another, or a shorter one", textfile.Quote(name))
	}
	return "kept/" + folder + "/" + file.String() + documentExtension, nil
}

const documentExtension = ".kept"

// Documents lists a folder, in the order of the names.
func (s *Store) Documents(folder string) ([]Document, error) {
	if _, err := documentFile(folder, "any"); err != nil {
		return nil, err
	}
	infos, err := s.fs.List("kept/" + folder)
	documents := []Document{}
	for _, info := range infos {
		file, ours := strings.CutSuffix(info.Name, documentExtension)
		if name, err := url.PathUnescape(file); ours && err == nil {
			documents = append(documents, Document{name, info.Size, info.Changed})
		}
	}
	slices.SortFunc(documents, func(a, b Document) int { return cmp.Compare(a.Name, b.Name) })
	return documents, err
}

// Read returns a document. The error for a missing one is an [fs.ErrNotExist].
func (s *Store) Read(folder, name string) ([]byte, error) {
	file, err := documentFile(folder, name)
	if err != nil {
		return nil, err
	}
	return s.fs.Read(file)
}

// Write replaces a document, whole or not at all.
func (s *Store) Write(folder, name string, data []byte) error {
	file, err := documentFile(folder, name)
	if err != nil {
		return err
	}
	return s.fs.Replace(file, data)
}

// Remove deletes a document, if it is there.
func (s *Store) Remove(folder, name string) error {
	file, err := documentFile(folder, name)
	if err == nil {
		err = s.fs.Remove(file)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Folder holds documents of one type, as JSON with the version of its format.
type Folder[T any] struct {
	Name    string // in lower case, such as "mahjong-layouts"
	Version int    // the one that is written, and the newest that is read
}

type envelope[T any] struct {
	Version int `json:"petak"`
	Value   T   `json:"value"`
}

// Get reads a document, and reports whether there is one. An error names the file.
func (f Folder[T]) Get(s *Store, name string) (value T, found bool, err error) {
	text, err := s.Read(f.Name, name)
	if errors.Is(err, fs.ErrNotExist) {
		return value, false, nil
	} else if err != nil {
		return value, false, err
	}
	var kept envelope[T]
	if err = json.Unmarshal(text, &kept); kept.Version > f.Version {
		err = ErrNewer
	}
	if err != nil {
		file, _ := documentFile(f.Name, name)
		return value, false, words.Errorf("%s: %s", s.fs.Path(file), err)
	}
	return kept.Value, true, nil
}

// Put replaces a document.
func (f Folder[T]) Put(s *Store, name string, value T) error {
	text, err := encodeLines([]envelope[T]{{f.Version, value}})
	if err != nil {
		return err
	}
	return s.Write(f.Name, name, text)
}

// Update changes a document, or the zero value, while no other program can. One
// that cannot be read is left as it is. change must be quick: moves wait for it.
func (f Folder[T]) Update(s *Store, name string, change func(value *T, found bool) error) error {
	return s.locked(func() error {
		value, found, err := f.Get(s, name)
		if err == nil {
			err = change(&value, found)
		}
		if err != nil {
			return err
		}
		return f.Put(s, name, value)
	})
}
