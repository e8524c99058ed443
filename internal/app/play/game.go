// Package play is a game in progress, for the browser and the terminal alike:
// moves, undo, clocks, the computer's turns and advice.
//
// A [Library] holds the saved games and opens a [Session] on one. The session
// does what is the same in every game; the rest is a [Game], of which each
// folder below has one. Front ends know no rules: they show a [State], whose
// view lists the legal moves, and send a command back.
package play

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"time"
)

// Kind is one of the games.
type Kind struct {
	Name string
	// New turns a person's choices into the opening of a game. Here alone may a
	// seed be used.
	New func(ctx context.Context, options json.RawMessage) (Opening, error)
	// Open returns the game at its start.
	Open func(start json.RawMessage) (Game, error)
	// Tools answer what a front end asks outside any game, such as which
	// layouts there are.
	Tools map[string]Tool
	// Art draws SVG by name. Every game has a "sprite" of symbols for its board
	// and a "cover" for the home page.
	Art map[string]func(w io.Writer) error
}

// Opening is what a new saved game holds.
type Opening struct {
	Start any      // written as JSON; it never relies on a seed or an algorithm
	Moves []string // already played, as in an imported PGN game
}

// Tool answers a request in JSON with a value that will be written as JSON.
type Tool func(ctx context.Context, request json.RawMessage) (any, error)

// Game is the rules of one game, as a session needs them. The session makes
// one call at a time. Every clock is the time played since the start, in whole
// milliseconds; it stands still while the game is paused, closed or over.
type Game interface {
	// Do carries out a person's command or an [Auto] one, and returns the moves
	// that the record needs to repeat it. Undo and redo are moves too. A
	// command that only steers returns none. After an error, whose text is for
	// the player, the game is as it was.
	Do(ctx context.Context, command string, clock time.Duration) (moves []string, err error)
	// Replay applies a move that Do returned, by the rules alone. It is given
	// whatever a file holds.
	Replay(move string, clock time.Duration) error
	// Auto returns what the game will do by itself, or nil. It is asked again
	// after each move and each pause.
	Auto(clock time.Duration) *Auto
	// Advise prepares the answer to a question, such as "hint".
	Advise(question string) (Advice, error)
	// View returns what a front end shows. Later moves do not change it, and it
	// holds nothing that the player may not see.
	View() any
	Summary() Summary
	// Draw writes a picture of the position as SVG, for lists of games.
	Draw(w io.Writer) error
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
type Advice func(ctx context.Context, report func(answer any)) error

// Summary describes a game in a list.
type Summary struct {
	Title  string `json:"title"`  // "Turtle, deal 42"
	Status string `json:"status"` // "58 pairs left"
	Over   bool   `json:"over"`
	// RealTime marks a game that opens paused, since it would not wait.
	RealTime bool `json:"realTime"`
	// Contest names the table of best times that this win belongs in, if any.
	Contest string `json:"contest,omitempty"`
}

// Decode reads options, a start or a request. Nothing at all leaves the zero
// value, and a field that T lacks is an error.
func Decode[T any](text json.RawMessage) (value T, err error) {
	if len(text) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&value)
	}
	return value, err
}

// Typed adapts a function of a request type to [Tool] or to [Kind].New.
func Typed[In, Out any](f func(context.Context, In) (Out, error)) func(context.Context, json.RawMessage) (Out, error) {
	return func(ctx context.Context, text json.RawMessage) (out Out, err error) {
		in, err := Decode[In](text)
		if err != nil {
			return out, err
		}
		return f(ctx, in)
	}
}
