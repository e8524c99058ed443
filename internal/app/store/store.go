// Package store keeps saved games, a file each, best times and other documents.
//
// A saved game only ever grows: a line is appended and synced for each move.
// So a crash can harm nothing but a line that was never acknowledged, and two
// programs on one game see each other's moves by reading on from where they
// were. Writers take turns under a lock; readers need none, nor leave to write.
// docs/saves.md describes the formats.
package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/words"
)

// Extension ends the file name of a saved game.
const Extension = ".petak"

const gamesFolder = "games"

// ErrNotFound means that no saved game has an ID.
var ErrNotFound = words.Errorf("no such saved game")

// Store is one person's saved games and documents. It is safe for use by several
// goroutines and several programs at once.
type Store struct{ fs FS }

// New returns the store in some files.
func New(files FS) *Store { return &Store{files} }

// Dir returns the folder that holds the games.
func (s *Store) Dir() string { return s.fs.Path(gamesFolder) }

// gameFile refuses an ID that is more than a file's name.
func gameFile(id string) (string, error) {
	if !filepath.IsLocal(id) || strings.ContainsAny(id, "/\\\x00") || strings.HasPrefix(id, ".") {
		return "", ErrNotFound
	}
	return gamesFolder + "/" + id + Extension, nil
}

// locked runs f while no other goroutine or program writes to the store.
func (s *Store) locked(f func() error) error {
	unlock, err := s.fs.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return f()
}

// Create saves a record as a new game, whole or not at all, and returns its ID.
func (s *Store) Create(r Record) (id string, err error) {
	text, err := r.Bytes()
	if err != nil {
		return "", err
	}
	if len(text) > MaxBytes {
		return "", errTooLong
	}
	err = s.locked(func() error {
		for {
			id = r.Game + "-" + strings.ToLower(rand.Text()[:6])
			name, err := gameFile(id)
			if err != nil {
				return fmt.Errorf("%q is no game's name", r.Game)
			}
			if _, err := s.fs.Stat(name); errors.Is(err, fs.ErrNotExist) {
				return s.fs.Replace(name, text)
			} else if err != nil {
				return err
			}
		}
	})
	return id, err
}

// Delete removes a game, damaged or not.
func (s *Store) Delete(id string) error {
	name, err := gameFile(id)
	if err != nil {
		return err
	}
	return s.locked(func() error {
		s.ClearClock(id)
		return notFound(s.fs.Remove(name))
	})
}

// File is a saved game that has not been read.
type File struct {
	ID      string
	Path    string
	Changed time.Time
	Size    int64
}

// File returns the saved game that has an ID.
func (s *Store) File(id string) (File, error) {
	name, err := gameFile(id)
	if err != nil {
		return File{}, err
	}
	info, err := s.fs.Stat(name)
	return File{id, s.fs.Path(name), info.Changed, info.Size}, notFound(err)
}

// Files lists the saved games, the last one changed first.
func (s *Store) Files() ([]File, error) {
	infos, err := s.fs.List(gamesFolder)
	var files []File
	for _, info := range infos {
		id, saved := strings.CutSuffix(info.Name, Extension)
		if name, err := gameFile(id); saved && err == nil {
			files = append(files, File{id, s.fs.Path(name), info.Changed, info.Size})
		}
	}
	slices.SortFunc(files, func(a, b File) int { return cmp.Or(b.Changed.Compare(a.Changed), cmp.Compare(a.ID, b.ID)) })
	return files, err
}

func notFound(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNotFound
	}
	return err
}
