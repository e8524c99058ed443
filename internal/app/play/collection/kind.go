// Package collection gives the page its tools for a player's own games of chess:
// the list, the explorer, reviews, the report and the puzzles.
//
// The page keeps a copy of the player's PGN file as a document of the folder
// "chess-collections", and every tool names that document. The player's own file
// is never touched.
package collection

import (
	"bytes"
	"context"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/sync/semaphore"

	"github.com/petak/petak/internal/app/collection"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// Folder holds the copies of the player's files.
const Folder = "chess-collections"

// The tools.
var (
	Open       = play.NewTool("open", overview)
	Choose     = play.NewTool("choose", choose)
	Remove     = play.NewTool("remove", remove)
	List       = play.NewTool("list", list)
	Take       = play.NewTool("take", take)
	Explore    = play.NewTool("explore", explore)
	Review     = play.NewTool("review", reviewGames)
	Report     = play.NewTool("report", report)
	NextPuzzle = play.NewTool("puzzle", nextPuzzle)
	Grade      = play.NewTool("grade", grade)
)

// Kind has tools alone. They need a [Cache] among the library's services.
var Kind = play.Kind{
	Name:     "collection",
	Declared: []play.Declared{Open, Choose, Remove, List, Take, Explore, Review, Report, NextPuzzle, Grade},
}

// owners holds, for each collection, whom the user has said they are; "" is nobody.
var owners = store.Folder[string]{Name: "chess-owners", Version: 1}

// Cache holds the collection that was used last, and the review that is running.
type Cache struct {
	reading *semaphore.Weighted // guards last; a second caller waits for the first one's result
	last    *loaded

	mu  sync.Mutex
	run *run
}

// NewCache returns an empty cache.
func NewCache() *Cache { return &Cache{reading: semaphore.NewWeighted(1)} }

func cacheOf(l *play.Library) *Cache {
	cache, _ := play.Service[*Cache](l)
	return cache
}

// loaded is a collection in memory. It never changes.
type loaded struct {
	*collection.Collection
	document store.Document
	players  []collection.Player
}

// opened is a collection with the player whose it is, or "".
type opened struct {
	*loaded
	player string
}

func open(ctx context.Context, l *play.Library, name string) (opened, error) {
	c, err := cacheOf(l).load(ctx, l.Store(), name)
	if err != nil {
		return opened{}, err
	}
	player, chosen, err := owners.Get(l.Store(), name)
	if !chosen {
		player, _ = collection.Owner(c.players, len(c.Games))
	}
	return opened{c, player}, err
}

func (c *Cache) load(ctx context.Context, s *store.Store, name string) (*loaded, error) {
	if err := c.reading.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer c.reading.Release(1)
	documents, err := s.Documents(Folder)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(documents, func(d store.Document) bool { return d.Name == name })
	if i < 0 {
		return nil, words.Errorf("there is no collection called %s", textfile.Quote(name))
	}
	if c.last != nil && c.last.document == documents[i] {
		return c.last, nil
	}
	c.last = nil // two large ones need not be in memory together
	file, err := s.Read(Folder, name)
	if err != nil {
		return nil, err
	}
	var text io.Reader = bytes.NewReader(file)
	if unpacked, err := gzip.NewReader(bytes.NewReader(file)); err == nil {
		text = unpacked // the page's own packing, within which the player's file may have another
	}
	// The page drops a question as soon as it has a newer one, which needs the same reading.
	read, err := collection.Read(context.WithoutCancel(ctx), text)
	if err == nil {
		c.last = &loaded{read, documents[i], collection.Players(read.Games)}
	}
	return c.last, err
}

func remove(ctx context.Context, l *play.Library, name string) (play.None, error) {
	cache := cacheOf(l)
	cache.stop(name)
	if err := cache.reading.Acquire(ctx, 1); err != nil {
		return play.None{}, err
	}
	defer cache.reading.Release(1)
	cache.last = nil
	if err := l.Store().Remove(owners.Name, name); err != nil {
		return play.None{}, err
	}
	return play.None{}, l.Store().Remove(Folder, name)
}
