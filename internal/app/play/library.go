package play

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/lib/textfile"
)

const (
	// maxWork bounds one piece of advice, one tool and the making of one game.
	maxWork = 5 * time.Minute
	// minWorkers lets a hint run beside an analysis and a review, on any machine.
	minWorkers = 4
)

var errTooLong = fmt.Errorf("no answer was found in %v minutes", maxWork.Minutes())

// Library is the saved games of some kinds. It is safe for use by several
// goroutines.
type Library struct {
	store   *store.Store
	kinds   []Kind
	workers *semaphore.Weighted

	mu       sync.Mutex
	listings map[string]Listing // by ID, from the last List
}

// NewLibrary returns the library of the games in a store.
func NewLibrary(s *store.Store, kinds ...Kind) *Library {
	return &Library{store: s, kinds: kinds, workers: semaphore.NewWeighted(int64(max(minWorkers, runtime.GOMAXPROCS(0))))}
}

// Store returns the store that holds the games.
func (l *Library) Store() *store.Store { return l.store }

// Kind returns the game that has a name.
func (l *Library) Kind(name string) (Kind, error) {
	if i := slices.IndexFunc(l.kinds, func(k Kind) bool { return k.Name == name }); i >= 0 {
		return l.kinds[i], nil
	}
	return Kind{}, fmt.Errorf("there is no game called %s", textfile.Quote(name))
}

// work runs a solver, within the bounds on how many run and for how long.
func (l *Library) work(ctx context.Context, f func(context.Context) error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, maxWork, errTooLong)
	defer cancel()
	err := l.workers.Acquire(ctx, 1)
	if err == nil {
		defer l.workers.Release(1)
		err = f(ctx)
	}
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// Create saves a new game and returns its ID. The options are the game's own
// type, or its JSON.
func (l *Library) Create(ctx context.Context, game string, options any) (id string, err error) {
	kind, err := l.Kind(game)
	if err != nil {
		return "", err
	}
	choices, err := json.Marshal(options)
	if err != nil {
		return "", err
	}
	var opening Opening
	if err := l.work(ctx, func(ctx context.Context) (err error) {
		opening, err = kind.New(ctx, choices)
		return err
	}); err != nil {
		return "", err
	}
	record := store.Record{Header: store.Header{Game: game, Created: now()}}
	if record.Start, err = json.Marshal(opening.Start); err != nil {
		return "", err
	}
	for _, move := range opening.Moves {
		record.Entries = append(record.Entries, store.Entry{Move: move})
	}
	return l.add(record)
}

// Import saves an exported game under a new ID.
func (l *Library) Import(r io.Reader) (id string, err error) {
	record, err := store.ReadRecord(r)
	if err != nil {
		return "", err
	}
	return l.add(record)
}

func (l *Library) add(record store.Record) (id string, err error) {
	if _, err := l.replay(record); err != nil {
		return "", err
	}
	return l.store.Create(record)
}

func (l *Library) copy(record store.Record, checkpoint bool, last store.Entry) (id string, err error) {
	record.Checkpoint, record.Created = checkpoint, now()
	record.Entries = append(slices.Clip(record.Entries), last)
	return l.store.Create(record)
}

// Export returns a game as the text that Import reads.
func (l *Library) Export(id string) ([]byte, error) {
	_, record, err := l.store.Open(id)
	if err != nil {
		return nil, err
	}
	return record.Bytes()
}

// Open starts a session, which the caller must close. A checkpoint opens as a
// new game, so the session's ID may not be the one given.
func (l *Library) Open(id string) (*Session, error) {
	log, record, _, err := l.load(id)
	if err != nil {
		return nil, err
	}
	if !record.Checkpoint {
		return newSession(l, id, log, record)
	}
	if id, err = l.copy(record, false, store.Entry{Name: new(""), Millis: record.Clock().Milliseconds()}); err != nil {
		return nil, err
	}
	return l.Open(id)
}

// Rename gives a game a name, or with "" takes its name away.
func (l *Library) Rename(id, name string) error {
	for {
		log, record, _, err := l.load(id)
		if err != nil {
			return err
		}
		entry, err := naming(name, record.Clock())
		if err != nil {
			return err
		}
		if err := log.Append(entry); !errors.Is(err, store.ErrBehind) {
			return err
		}
	}
}

// Draw writes a picture of a game's position as SVG.
func (l *Library) Draw(w io.Writer, id string) error {
	_, _, game, err := l.load(id)
	if err != nil {
		return err
	}
	return game.Draw(w)
}

// UseTool runs one of a game's tools.
func (l *Library) UseTool(ctx context.Context, game, name string, request json.RawMessage) (answer any, err error) {
	kind, err := l.Kind(game)
	if err != nil {
		return nil, err
	}
	tool, ok := kind.Tools[name]
	if !ok {
		return nil, fmt.Errorf("%s has no tool called %s", game, textfile.Quote(name))
	}
	err = l.work(ctx, func(ctx context.Context) (err error) {
		answer, err = tool(ctx, request)
		return err
	})
	return answer, err
}

func (l *Library) load(id string) (*store.Log, store.Record, Game, error) {
	log, record, err := l.store.Open(id)
	if err != nil {
		return nil, record, nil, err
	}
	game, err := l.replay(record)
	return log, record, game, err
}

func (l *Library) replay(record store.Record) (Game, error) {
	kind, err := l.Kind(record.Game)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	game, err := kind.Open(record.Start)
	if err != nil {
		return nil, fmt.Errorf("%w: its start: %w", store.ErrDamaged, err)
	}
	var clock time.Duration
	for i, entry := range record.Entries {
		// A game never sees its clock run backwards, whatever the file says.
		if clock = max(clock, entry.Clock()); entry.Move == "" {
			continue
		}
		if err := game.Replay(entry.Move, clock); err != nil {
			return nil, fmt.Errorf("%w: entry %d, %s: %w", store.ErrDamaged, i+1, textfile.Quote(entry.Move), err)
		}
	}
	return game, nil
}

func (l *Library) addBest(game, contest, id string, clock time.Duration) error {
	if contest == "" {
		return nil
	}
	if err := l.store.AddBest(game+"/"+contest, store.Best{ID: id, Millis: clock.Milliseconds(), Date: now()}); err != nil {
		return fmt.Errorf("the win is saved, but not among the best times: %w", err)
	}
	return nil
}

func now() time.Time { return time.Now().UTC().Truncate(time.Second) }
