package play

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// Listing is a saved game in a list.
type Listing struct {
	ID   string `json:"id"`
	Game string `json:"game"`
	Name string `json:"name"`
	Summary
	Checkpoint bool      `json:"checkpoint"`
	Changed    time.Time `json:"changed"`
	File       string    `json:"file"`
	// Problem says why the file cannot be played on. Such a listing has no summary.
	Problem string `json:"problem,omitempty"`

	err  error
	size int64
}

// Err returns the error behind Problem.
func (l Listing) Err() error { return l.err }

// List returns every saved game, the last one changed first. Only the files
// that have changed since the last call are read.
func (l *Library) List() ([]Listing, error) {
	files, err := l.store.Files()
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	list, fresh := make([]Listing, len(files)), make(map[string]Listing, len(files))
	for i, file := range files {
		listing, known := l.listings[file.ID]
		if !known || listing.Problem != "" || listing.size != file.Size || !listing.Changed.Equal(file.Changed) {
			listing = l.describe(file)
		}
		list[i], fresh[file.ID] = listing, listing
	}
	l.listings = fresh
	return list, nil
}

func (l *Library) describe(file store.File) Listing {
	_, record, err := l.store.Open(file.ID)
	return l.describeRead(file, record, err)
}

// describeRead is describe for a file that has been read, or has failed to be.
func (l *Library) describeRead(file store.File, record store.Record, err error) Listing {
	listing := Listing{ID: file.ID, Changed: file.Changed, File: file.Path, size: file.Size}
	var game Game
	if err == nil {
		game, err = l.replay(record)
	}
	if err != nil {
		listing.Problem, listing.err = err.Error(), err
		return listing
	}
	listing.Game, listing.Checkpoint = record.Game, record.Checkpoint
	listing.Name, listing.Summary = shownName(record), shownSummary(game)
	return listing
}

// Find returns the first of [Library.FindAll]: the last one changed.
func (l *Library) Find(game, idOrName string) (Listing, error) {
	found, err := l.FindAll(game, idOrName)
	if err != nil {
		return Listing{}, err
	}
	return found[0], nil
}

// FindAll returns the game with an ID or a file, or else those that have the
// name, in any letter case. To find none is an error. A game other than "" keeps
// to that game's saves. Only what is found is replayed.
func (l *Library) FindAll(game, idOrName string) ([]Listing, error) {
	id := strings.TrimSuffix(strings.TrimPrefix(idOrName, l.store.Dir()+string(filepath.Separator)), store.Extension)
	if file, err := l.store.File(id); !errors.Is(err, store.ErrNotFound) {
		if listing := l.describe(file); game == "" || listing.Game == game || listing.err != nil {
			return []Listing{listing}, nil
		}
	}
	files, err := l.store.Files()
	if err != nil {
		return nil, err
	}
	var named []Listing
	for _, file := range files {
		_, record, err := l.store.Open(file.ID)
		if name := shownName(record); err == nil && name != "" && strings.EqualFold(name, strings.TrimSpace(idOrName)) && cmp.Or(game, record.Game) == record.Game {
			named = append(named, l.describeRead(file, record, nil))
		}
	}
	if named == nil {
		return nil, words.Errorf("%s: %s", store.ErrNotFound, textfile.Quote(idOrName))
	}
	return named, nil
}
