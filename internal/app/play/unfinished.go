package play

import (
	"cmp"
	"iter"
	"maps"
	"strings"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
)

// finishedGames spares the search for an unfinished game from replaying the same
// finished ones each time. It is only a cache, so its errors are of no account.
var finishedGames = store.Folder[map[string]stamp]{Name: "cache", Version: 1}

const finishedName = "finished"

// stamp tells one state of a file from the next.
type stamp struct {
	Size    int64 `json:"size"`
	Changed int64 `json:"changed"`
}

func stampOf(file store.File) stamp { return stamp{file.Size, file.Changed.UnixNano()} }

// unfinished yields the wanted files that are unfinished or damaged.
func (l *Library) unfinished(files []store.File, wanted func(store.File, store.Record) bool) iter.Seq[Listing] {
	return func(yield func(Listing) bool) {
		cached, _, _ := finishedGames.Get(l.store, finishedName)
		finished := map[string]stamp{}
		for _, file := range files {
			if known, ok := cached[file.ID]; ok && known == stampOf(file) {
				finished[file.ID] = known
			}
		}
		for _, file := range files {
			if _, known := finished[file.ID]; known {
				continue
			}
			_, record, err := l.store.Open(file.ID)
			if !wanted(file, record) {
				continue
			}
			if listing := l.describeRead(file, record, err); listing.Over {
				finished[file.ID] = stampOf(file)
			} else if !yield(listing) {
				break
			}
		}
		if !maps.Equal(finished, cached) {
			_ = finishedGames.Put(l.store, finishedName, finished)
		}
	}
}

// Unfinished returns the unfinished games that were played last, up to a number.
func (l *Library) Unfinished(most int) (list []Listing, err error) {
	files, err := l.store.Files()
	if err != nil {
		return nil, err
	}
	for listing := range l.unfinished(files, func(store.File, store.Record) bool { return true }) {
		if listing.err == nil {
			list = append(list, listing)
		}
		if len(list) >= most {
			break
		}
	}
	return list, nil
}

// Latest returns the unfinished game of a kind that was played last. It replays
// none that is older, and a finished one only once. A damaged file that may be
// that game is returned with its error.
func (l *Library) Latest(game string) (Listing, error) {
	files, err := l.store.Files()
	if err != nil {
		return Listing{}, err
	}
	mayBeIt := func(file store.File, record store.Record) bool {
		prefix, _, _ := strings.Cut(file.ID, "-")
		kind := cmp.Or(record.Game, prefix)
		_, unknown := l.Kind(kind)
		return !record.Checkpoint && (kind == game || unknown != nil)
	}
	for listing := range l.unfinished(files, mayBeIt) {
		return listing, listing.err
	}
	return Listing{}, words.Errorf("%s: no game of %s is unfinished", store.ErrNotFound, words.Term("game", game))
}
