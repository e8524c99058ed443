package play

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// Library is the saved games of some kinds. It is safe for use by several
// goroutines.
type Library struct {
	store    *store.Store
	kinds    []Kind
	services sync.Map // by type

	adviceWorkers, toolWorkers, startWorkers *semaphore.Weighted

	mu       sync.Mutex
	listings map[string]Listing // by ID, from the last List
}

// NewLibrary returns the library of the games in a store.
func NewLibrary(s *store.Store, kinds ...Kind) *Library {
	return &Library{store: s, kinds: kinds, adviceWorkers: workers(), toolWorkers: workers(), startWorkers: workers()}
}

// Provide gives the games something that only the program around them can, such
// as a UCI engine. There is one of each type.
func Provide[T any](l *Library, service T) { l.services.Store(reflect.TypeFor[T](), service) }

// Service returns what was given to [Provide].
func Service[T any](l *Library) (service T, ok bool) {
	provided, _ := l.services.Load(reflect.TypeFor[T]())
	service, ok = provided.(T)
	return service, ok
}

// Kinds returns the games.
func (l *Library) Kinds() []Kind { return l.kinds }

// Store returns the store that holds the games.
func (l *Library) Store() *store.Store { return l.store }

// Kind returns the game that has a name.
func (l *Library) Kind(name string) (Kind, error) {
	if i := slices.IndexFunc(l.kinds, func(k Kind) bool { return k.Name == name }); i >= 0 {
		return l.kinds[i], nil
	}
	return Kind{}, words.Errorf("there is no game called %s", textfile.Quote(name))
}

func (l *Library) playable(name string) (Kind, error) {
	kind, err := l.Kind(name)
	if err == nil && kind.Open == nil {
		err = words.Errorf("there is no game called %s", textfile.Quote(name))
	}
	return kind, err
}

// Create saves a new game and returns its ID. The options are the game's own
// type, or its JSON.
func (l *Library) Create(ctx context.Context, game string, options any) (id string, err error) {
	kind, err := l.playable(game)
	if err != nil {
		return "", err
	}
	choices, err := json.Marshal(options)
	if err != nil {
		return "", err
	}
	var opening Opening
	if err := l.work(ctx, l.startWorkers, func(ctx context.Context) (err error) {
		opening, err = kind.New.start(ctx, l, choices)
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

// Import saves an exported game under a new ID. The note says what it left out, if anything.
func (l *Library) Import(r io.Reader) (id string, note words.Phrase, err error) {
	record, torn, err := store.ReadRecord(r)
	if err != nil {
		return "", note, err
	}
	if torn {
		note = words.Say("its last line was cut short, and has been left out")
	}
	id, err = l.add(record)
	return id, note, err
}

func (l *Library) add(record store.Record) (id string, err error) {
	game, err := l.replay(record)
	if err != nil {
		return "", err
	}
	record.Version = max(record.Version, formatOf(game))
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
		return newSession(l, id, log, record, nil)
	}
	copied, err := l.copy(record, false, store.Entry{Name: new(""), Millis: record.Clock().Milliseconds()})
	if err == nil {
		return l.Open(copied)
	}
	return newSession(l, id, log, record, err) // to look at, as in a read-only folder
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

// Game returns a saved game as it stands, to read from.
func (l *Library) Game(id string) (Game, error) {
	_, _, game, err := l.load(id)
	return game, err
}

// Draw writes a picture of a game's position as SVG.
func (l *Library) Draw(w io.Writer, id string) error {
	game, err := l.Game(id)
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
	tool, _ := kind.find(ToolRole, name)
	if tool == nil {
		return nil, fmt.Errorf("%s has no tool called %s", game, textfile.Quote(name))
	}
	err = l.work(ctx, l.toolWorkers, func(ctx context.Context) (err error) {
		answer, err = tool.use(ctx, l, request)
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
	kind, err := l.playable(record.Game)
	if err != nil {
		return nil, textfile.Errorf(1, "%w: %w", store.ErrDamaged, err)
	}
	game, err := kind.Open(l, record.Start)
	if err != nil {
		return nil, textfile.Errorf(1, "%w: its start: %w", store.ErrDamaged, err)
	}
	var clock time.Duration
	for i, entry := range record.Entries {
		// A game never sees its clock run backwards, whatever the file says.
		if clock = max(clock, entry.Clock()); entry.Move == "" {
			continue
		}
		if err := game.Replay(entry.Move, clock); err != nil {
			return nil, textfile.Errorf(entry.Line, "%w: entry %d, %s: %w", store.ErrDamaged, i+1, textfile.Quote(entry.Move), err)
		}
	}
	return game, nil
}

func (l *Library) addBest(game, contest, id string, clock time.Duration) error {
	if contest == "" {
		return nil
	}
	if err := l.store.AddBest(game+"/"+contest, store.Best{ID: id, Millis: clock.Milliseconds(), Date: now()}); err != nil {
		return words.Errorf("the win is saved, but not among the best times: %s", err)
	}
	return nil
}

func now() time.Time { return time.Now().UTC().Truncate(time.Second) }
