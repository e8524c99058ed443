package tui

import (
	"context"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

// Table is a person's place at one game after another.
type Table struct {
	ctx     context.Context
	library *play.Library
	kind    Kind
	setup   Setup
	form    form
	// events brings work from other goroutines to the one that runs the table.
	events chan func()

	session *play.Session
	sitting context.Context // ends when the session is left
	leave   context.CancelFunc
	options any
	game    Game
	state   play.State
	stateAt time.Time
	redraw  time.Duration // how long the last picture holds, or 0 for as long as nothing happens

	question *question
	quitting bool
}

// form is how a table reaches the person: the prompt or the full screen.
type form interface {
	say(text string)
	fail(err error)
	// list shows rows. If pick is not nil they are choices, and it takes the Input of one.
	list(title string, rows []Row, pick func(input string) error)
	// typed returns the line that is being typed.
	typed() string
}

// Setup says how a table meets its person.
type Setup struct {
	Plain    bool // at the prompt, and not on the full screen
	Language words.Language
	Menu     *Menu // nil unless a person is at the terminal
}

// NewTable returns a table without a game: Start, Load or Continue gives it
// one, and then Prompt plays it if it is plain, and FullScreen if not. The
// caller must close it.
func NewTable(ctx context.Context, library *play.Library, kind Kind, setup Setup) *Table {
	return &Table{ctx: ctx, library: library, kind: kind, setup: setup, events: make(chan func())}
}

// Menu returns the way to ask a person something before there is a game, or nil
// if no person is there.
func (t *Table) Menu() *Menu { return t.setup.Menu }

// T words a key of the catalogue in the person's language.
func (t *Table) T(key string, args ...any) string { return t.Word(words.Say(key, args...)) }

// Word words a phrase in the person's language.
func (t *Table) Word(p words.Phrase) string { return p.In(t.setup.Language) }

// Context ends when the program is told to stop.
func (t *Table) Context() context.Context { return t.ctx }

// Library returns the saved games.
func (t *Table) Library() *play.Library { return t.library }

// Options returns what the present game was started with, or nil if it was loaded.
func (t *Table) Options() any { return t.options }

// State returns the game as it was last shown.
func (t *Table) State() play.State { return t.state }

// Clock returns the time played.
func (t *Table) Clock() time.Duration {
	clock := time.Duration(t.state.Millis) * time.Millisecond
	if t.state.Running {
		clock += time.Since(t.stateAt)
	}
	return clock
}

// RedrawIn is how a game that draws a clock says when its face will change.
func (t *Table) RedrawIn(wait time.Duration) {
	if t.state.Running {
		t.redraw = wait + time.Millisecond
	}
}

// Plain reports whether the game is played at the prompt.
func (t *Table) Plain() bool { return t.setup.Plain }

// Typed returns the line that is being typed on the full screen.
func (t *Table) Typed() string { return t.form.typed() }

// Sayf tells the person something, by its key in the catalogue.
func (t *Table) Sayf(key string, args ...any) { t.form.say(t.T(key, args...)) }

// Say tells the person what package play has said.
func (t *Table) Say(p words.Phrase) { t.form.say(t.Word(p)) }

// Busy says what the full screen is waiting for. The prompt just waits.
func (t *Table) Busy(text string) {
	if !t.setup.Plain {
		t.form.say(text)
	}
}

// List shows the person some rows.
func (t *Table) List(title string, rows []Row) { t.form.list(title, rows, nil) }

// Report tells the person of an error, if there is one.
func (t *Table) Report(err error) {
	if err != nil && t.ctx.Err() == nil {
		t.form.fail(err)
	}
}

// Start turns to a new game. After an error the present one goes on.
func (t *Table) Start(options any) error {
	id, err := t.library.Create(t.ctx, t.kind.Name, options)
	if err != nil {
		return err
	}
	return t.open(id, options)
}

// Load turns to the saved game that has an ID or a name.
func (t *Table) Load(name string) error {
	saved, err := t.library.Find(t.kind.Name, name)
	if err != nil {
		return err
	} else if saved.Problem != "" {
		return textfile.InFile(saved.File, saved.Err())
	}
	return t.open(saved.ID, nil)
}

// Continue turns to the unfinished game that was played last.
func (t *Table) Continue() error {
	latest, err := t.library.Latest(t.kind.Name)
	if latest.Problem != "" {
		return textfile.InFile(latest.File, err)
	} else if err != nil {
		return err
	}
	return t.open(latest.ID, nil)
}

// saved lists the games of this kind that can be opened, the last one played first.
func (t *Table) saved() (ours []play.Listing, err error) {
	list, err := t.library.List()
	for _, saved := range list {
		if saved.Game == t.kind.Name {
			ours = append(ours, saved)
		}
	}
	return ours, err
}

func (t *Table) open(id string, options any) error {
	session, err := t.library.Open(id)
	if err != nil {
		return err
	}
	if state := session.State(); state.Game != t.kind.Name {
		session.Close()
		return words.Errorf("%s is a game of %s", id, words.Term("game", state.Game))
	}
	t.Close()
	t.session, t.options, t.question = session, options, nil
	t.sitting, t.leave = context.WithCancel(t.ctx)
	go t.watch(t.sitting, session)
	if t.form != nil {
		t.sit()
	}
	return nil
}

// sit gives the session its front end.
func (t *Table) sit() {
	t.state, t.game = play.State{}, t.kind.New(t)
	t.refresh()
}

// Close leaves the present game, which stays saved.
func (t *Table) Close() {
	if t.session != nil {
		t.leave()
		t.session.Close()
	}
}

// watch passes on the moves that nobody at this table made.
func (t *Table) watch(sitting context.Context, session *play.Session) {
	for {
		select {
		case <-session.Changed():
			t.post(sitting, t.refresh)
		case <-sitting.Done():
			return
		}
	}
}

// post has f run on the table's goroutine, unless ctx ends first.
func (t *Table) post(ctx context.Context, f func()) {
	select {
	case t.events <- func() {
		if ctx.Err() == nil {
			f()
		}
	}:
	case <-ctx.Done():
	}
}

func (t *Table) refresh() {
	before := t.state
	t.state, t.stateAt = t.session.State(), time.Now()
	if t.state.Revision != before.Revision {
		t.question = nil
	}
	if trouble := t.state.Trouble; !trouble.IsZero() && trouble.String() != before.Trouble.String() {
		t.Report(words.Errorf("%s", trouble))
	}
	t.game.Show(t.state)
}

// Do carries out a move, or the text of a [play.Command], on the position that was last shown.
func (t *Table) Do(command string) error { return t.do(t.state.Revision, command) }

// Steer carries out a command on whatever position the game has reached.
func (t *Table) Steer(command string) error { return t.do(play.AnyRevision, command) }

func (t *Table) do(revision int, command string) error {
	defer t.refresh()
	return t.session.Do(t.ctx, revision, command)
}

// Pause stops the clock and the game's own moves, or starts them again.
func (t *Table) Pause(paused bool) {
	t.session.Pause(paused)
	t.refresh()
}

// Save keeps a copy of the game under a name.
func (t *Table) Save(name string) error {
	if err := t.session.Checkpoint(name); err != nil {
		return err
	}
	t.Sayf(`Saved. "load %s" comes back to this position.`, name)
	return nil
}

// Farewell says where the game is kept.
func (t *Table) Farewell() string {
	text := t.T("The game is saved as %s.", t.state.ID)
	if !t.state.Over {
		text += " " + t.T("To go on: petak %s play --continue", t.kind.Name)
	}
	return canvas.Clean(text)
}
