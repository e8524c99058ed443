package play

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
)

// AnyRevision lets [Session.Do] act on whatever position the game has reached.
const AnyRevision = -1

var (
	// ErrStale refuses a command, or ends advice, that was for an earlier position.
	ErrStale = words.Errorf("the game has moved on meanwhile")
	// ErrUnsaved marks a move that was taken back because it could not be saved.
	ErrUnsaved = words.Errorf("the move was not made, because it could not be saved")

	errClosed = words.Errorf("the game is closed")
)

// State is all that a front end shows.
type State struct {
	ID   string `json:"id"`
	Game string `json:"game"`
	Name string `json:"name"`
	Summary
	Revision int          `json:"revision"` // the moves in the record, undo and redo among them
	Millis   int64        `json:"ms"`       // the clock when this state was taken
	Running  bool         `json:"running"`  // whether the clock runs
	Paused   bool         `json:"paused"`
	Thinking bool         `json:"thinking"`         // the computer is choosing its move
	Trouble  words.Phrase `json:"trouble,omitzero"` // why the game cannot go on by itself
	View     any          `json:"view"`
}

// Session is one front end's hold on a saved game. Every move is saved before
// anyone can see it. Sessions on one game, in one program or in several, learn
// of each other's moves through its file. A Session is safe for use by several
// goroutines.
type Session struct {
	library  *Library
	kind     Kind
	id       string
	name     string // tells it from other sessions on the game
	uncopied error  // why a checkpoint could not be opened as a new game
	changed  chan struct{}
	life     context.Context // ends at Close
	end      context.CancelFunc
	tasks    sync.WaitGroup

	mu       sync.Mutex
	log      *store.Log
	record   store.Record
	game     Game
	revision int
	clock    stopwatch
	paused   bool
	follows  bool      // another session keeps the clock
	written  time.Time // when this one last wrote it
	unshared bool      // that failed, so what the store holds is out of date
	trouble  error
	position context.Context // ends with the next move
	leave    context.CancelFunc
	auto     *autoTask
}

func newSession(library *Library, id string, log *store.Log, record store.Record, uncopied error) (*Session, error) {
	s := &Session{library: library, id: id, name: rand.Text(), follows: true, changed: make(chan struct{}, 1), log: log, record: record, uncopied: uncopied}
	if err := s.rebuild(); err != nil {
		return nil, err
	}
	s.kind, _ = library.Kind(record.Game) // rebuild has found it
	s.life, s.end = context.WithCancel(context.Background())
	s.clock.set(s.record.Clock())
	s.mu.Lock()
	defer s.mu.Unlock()
	s.paused = !s.game.Summary().Over // until the shared clock says otherwise
	s.moved()
	s.followClock()
	s.tasks.Go(s.follow)
	return s, nil
}

// ID names the saved game.
func (s *Session) ID() string { return s.id }

// Changed has a value whenever there is a [Session.State] newer than the last
// value taken from it. It is for one receiver.
func (s *Session) Changed() <-chan struct{} { return s.changed }

// State returns the game as it is now.
func (s *Session) State() State {
	s.mu.Lock()
	defer s.mu.Unlock()
	return State{
		ID: s.id, Game: s.record.Game, Name: shownName(s.record), Summary: shownSummary(s.game),
		Revision: s.revision, Millis: s.clock.read().Milliseconds(), Running: s.clock.running(),
		Paused: s.paused, Thinking: s.auto != nil && s.auto.thinks, Trouble: words.Of(s.trouble), View: s.game.View(),
	}
}

// Do carries out a move or a [Command] that was chosen at a revision, and as a rule
// ends a pause. When it returns nil the move is saved; otherwise no move was made.
func (s *Session) Do(ctx context.Context, revision int, command string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.life.Err() != nil {
		return errClosed
	}
	s.followClock()
	return s.do(ctx, revision, command)
}

func (s *Session) do(ctx context.Context, revision int, command string) error {
	if s.uncopied != nil {
		return unsaved(s.uncopied)
	}
	if _, err := s.catchUp(); err != nil {
		return unsaved(err)
	}
	if revision != AnyRevision && revision != s.revision {
		return ErrStale
	}
	clock := s.clock.read()
	before := s.game.Summary()
	moves, err := s.kind.do(ctx, s.game, command, clock)
	if err != nil {
		return err
	}
	if len(moves) == 0 {
		s.setPaused(false)
		return nil
	}
	entries := make([]store.Entry, len(moves))
	for i, move := range moves {
		entries[i] = store.Entry{Move: move, Millis: clock.Milliseconds()}
	}
	summary := s.game.Summary()
	if before.Over && !summary.Over || summary.RealTime && !before.RealTime {
		// Whoever saw this move first would find no fresh clock, and take the keeper for dead.
		s.keepClock()
	}
	if err := s.save(entries...); err != nil {
		return err
	}
	s.revision += len(moves)
	changed := s.paused || s.follows || summary.Over && !before.Over
	s.paused, s.trouble = s.paused && s.kind.keepsPause(command) && !summary.Over, nil
	if summary.Over {
		s.clock.set(clock)
		s.trouble = s.library.addBest(s.record.Game, summary.Contest, s.id, clock)
	}
	if changed {
		s.keepClock()
	}
	s.moved()
	return nil
}

// Pause stops the clock and the game's own moves, or starts them again.
func (s *Session) Pause(paused bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.life.Err() == nil {
		s.followClock()
		s.setPaused(paused)
	}
}

func (s *Session) setPaused(paused bool) {
	if paused != s.paused || s.follows {
		s.paused, s.trouble = paused, nil
		s.keepClock()
		s.reschedule()
	}
	s.notify()
}

// Ask puts a [Question] about the present position, and calls report on the caller's
// goroutine. It returns [ErrStale] if a move is made before the advice ends.
func (s *Session) Ask(ctx context.Context, question string, report func(answer any)) error {
	s.mu.Lock()
	advice, err := s.kind.advise(s.game, question)
	position := s.position
	s.mu.Unlock()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(position, cancel)()
	err = s.library.work(ctx, s.library.adviceWorkers, func(ctx context.Context) error {
		return advice(ctx, func(answer any) {
			if position.Err() == nil {
				report(answer)
			}
		})
	})
	if position.Err() != nil {
		return ErrStale
	}
	return err
}

// Checkpoint saves a copy of the game under a name. The copy stays as it is,
// since opening a checkpoint plays on in a copy of that.
func (s *Session) Checkpoint(name string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	entry, err := naming(name, s.clock.read())
	if err != nil {
		return err
	}
	_, err = s.library.copy(s.record, true, entry)
	return err
}

// Close stops the game's own moves and all advice, and saves the clock.
func (s *Session) Close() {
	s.mu.Lock()
	if s.life.Err() == nil {
		s.end()
		s.leaveClock()
	}
	s.mu.Unlock()
	s.tasks.Wait()
}

// moved ends all that belonged to the last position.
func (s *Session) moved() {
	if s.leave != nil {
		s.leave()
	}
	s.position, s.leave = context.WithCancel(s.life)
	s.reschedule()
	s.notify()
}

func (s *Session) notify() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}
