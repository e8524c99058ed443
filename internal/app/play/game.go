// Package play is a game in progress, for the browser and the terminal alike:
// moves, undo, clocks, the computer's turns and advice. It uses no disk and no
// socket, and words nothing: what it has to say is a [words.Phrase].
//
// A [Library] holds the saved games and opens a [Session] on one. The session
// does what is the same in every game; the rest is a [Kind], of which each
// folder below has one. Front ends know no rules: they show a [State], whose
// view lists the legal moves, and send back a move or a declared [Command].
package play

import (
	"context"
	"encoding/json"
	"io"
	"reflect"
	"runtime"
	"time"

	"github.com/petak/petak/internal/app/words"
)

// InBrowser is true where the program runs as WebAssembly, on one thread and in
// a few hundred megabytes.
const InBrowser = runtime.GOOS == "js"

// Kind is one of the games, or with tools alone another part of the page.
type Kind struct {
	Name string
	New  Starter
	// Open returns the game at its start.
	Open func(l *Library, start json.RawMessage) (Game, error)
	// View is the type of what [Game].View returns.
	View reflect.Type
	// Declared lists the commands, questions and tools.
	Declared []Declared
	// Art draws SVG by name. Every game has a "sprite" of symbols for its board
	// and a "cover" for the home page.
	Art map[string]func(w io.Writer) error
}

// Opening is what a new saved game holds.
type Opening struct {
	Start any      // written as JSON; it never relies on a seed or an algorithm
	Moves []string // already played, as in an imported PGN game
}

// Game is the rules of one game, as a session needs them. The session makes
// one call at a time. Every clock is the time played since the start, in whole
// milliseconds; it stands still while the game is paused, closed or over.
type Game interface {
	// Do carries out a move, which is any text that is not a declared command,
	// and returns what the record needs to repeat it. Undo and redo are moves
	// of the record too, and what only steers returns none. After an error,
	// whose text is for the player, the game is as it was.
	Do(ctx context.Context, move string, clock time.Duration) (moves []string, err error)
	// Replay applies a move of the record, by the rules alone. It is given
	// whatever a file holds.
	Replay(move string, clock time.Duration) error
	// Auto returns what the game will do by itself, or nil. It is asked again
	// after each move and each pause.
	Auto(clock time.Duration) *Auto
	// View returns what a front end shows. Later moves do not change it, and it
	// holds nothing that the player may not see.
	View() any
	Summary() Summary
	// Draw writes a picture of the position as SVG, for lists of games.
	Draw(w io.Writer) error
}

// formatOf returns the oldest version of the saved format that holds a game so
// far. A game that may need more than version 1 has a method Format to say so.
func formatOf(g Game) int {
	if g, ok := g.(interface{ Format() int }); ok {
		return g.Format()
	}
	return 1
}

// Auto is a command that needs no person: the computer's move, a flag's fall,
// the next tick of real time.
type Auto struct {
	Due     time.Duration // on the clock
	Command string
	// Think, if there is one, starts at once beside the game and finds the
	// command. It must work on a copy of the position.
	Think func(ctx context.Context) (command string, err error)
}

// Advice works beside the game, on a copy of the position, until its context
// ends with the next move. It may report several times, each answer replacing
// the one before.
type Advice[T any] func(ctx context.Context, report func(answer T)) error

// Summary describes a game in a list.
type Summary struct {
	Title  words.Phrase `json:"title"`  // "Turtle, deal 42"
	Status words.Phrase `json:"status"` // "58 pairs left"
	Over   bool         `json:"over"`
	// RealTime marks a game that opens paused, since it would not wait.
	RealTime bool `json:"realTime"`
	// Contest names the table of best times that this win belongs in, if any.
	Contest string `json:"contest,omitempty"`
}
