// Package store keeps saved games, a file each, and best times.
//
// A saved game only ever grows: a line is appended and synced for each move.
// So a crash can harm nothing but a line that was never acknowledged, and two
// programs on one game see each other's moves by reading on from where they
// were. docs/saves.md describes the format.
package store

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// Extension ends the file name of a saved game.
const Extension = ".petak"

// lockWait is how long to wait for another program. Each holds the lock for
// one write, so only one that is suspended takes this long.
const lockWait = 10 * time.Second

// ErrNotFound means that no saved game has an ID.
var ErrNotFound = errors.New("no such saved game")

// Store is a folder of saved games. It is safe for use by several goroutines
// and several programs at once.
type Store struct {
	home string
	mu   sync.Mutex // spares this program's goroutines from polling for the file lock
}

// New returns the store in a folder, which is made at the first write.
func New(home string) *Store { return &Store{home: home} }

// Default returns the user's store: $PETAK_HOME, or else the system's place
// for application data.
func Default() *Store {
	return New(cmp.Or(os.Getenv("PETAK_HOME"), filepath.Join(xdg.DataHome, "petak")))
}

// Dir returns the folder that holds the games.
func (s *Store) Dir() string { return filepath.Join(s.home, "games") }

// path refuses an ID that is more than a file's name.
func (s *Store) path(id string) (string, error) {
	if !filepath.IsLocal(id) || strings.ContainsAny(id, "/\\\x00") || strings.HasPrefix(id, ".") {
		return "", ErrNotFound
	}
	return filepath.Join(s.Dir(), id+Extension), nil
}

// locked runs f while no other goroutine or program uses the store.
func (s *Store) locked(f func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := os.MkdirAll(s.Dir(), 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(filepath.Join(s.home, "lock"))
	if _, err := lock.TryLockContext(ctx, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("another program has held %s for %v", lock.Path(), lockWait)
	} else if err != nil {
		return err
	}
	defer lock.Close()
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
			path, err := s.path(id)
			if err != nil {
				return fmt.Errorf("%q is no game's name", r.Game)
			}
			if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
				return replace(path, text)
			} else if err != nil {
				return err
			}
		}
	})
	return id, err
}

// replace writes a whole file, so that a crash leaves the old one or the new.
func replace(path string, text []byte) error {
	if err := atomic.WriteFile(path, bytes.NewReader(text)); err != nil {
		return err
	}
	// The new name is durable once the folder is. Windows cannot sync one.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
	return nil
}

// Delete removes a game, damaged or not.
func (s *Store) Delete(id string) error {
	path, err := s.path(id)
	if err != nil {
		return err
	}
	return s.locked(func() error { return notFound(os.Remove(path)) })
}

// File is a saved game that has not been read.
type File struct {
	ID      string
	Path    string
	Changed time.Time
	Size    int64
}

// Files lists the saved games, the last one changed first.
func (s *Store) Files() ([]File, error) {
	entries, err := os.ReadDir(s.Dir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var files []File
	for _, entry := range entries {
		id, saved := strings.CutSuffix(entry.Name(), Extension)
		path, err := s.path(id)
		if !saved || err != nil {
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			info, err = entry.Info() // a link that leads nowhere
		}
		if err == nil { // else it was deleted meanwhile
			files = append(files, File{id, path, info.ModTime(), info.Size()})
		}
	}
	slices.SortStableFunc(files, func(a, b File) int { return b.Changed.Compare(a.Changed) })
	return files, nil
}

func notFound(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNotFound
	}
	return err
}
