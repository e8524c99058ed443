// Package tui plays the games in a terminal: full screen, or at a plain prompt.
//
// A [Table] holds the game in progress, and does what is the same in every
// game. The rest is a [Game], of which each folder below has one. A Game's
// commands serve both forms; only its picture is made twice, by Print for the
// prompt and by Draw for the screen. It knows no rules: it shows the view that
// package play gives it, and sends commands back.
//
// Every method of a Table and of a Game, and every function handed to them, is
// called on one goroutine.
package tui

import (
	"fmt"
	"io"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

// Kind is one of the games.
type Kind struct {
	Name string // as in package play
	// New returns the front end for a game that has just been opened.
	New func(*Table) Game
	// Help says in a sentence how a move is typed, and explains the full screen's
	// keys other than those of commands.
	Help func(*Table) (moves string, keys []Row)
}

// Game is one game's part of the terminal.
type Game interface {
	// Show is called with the first state, and with each later one.
	Show(state play.State)
	// Commands returns the game's own, which replace the table's of the same name.
	Commands() []Command
	// Move takes a line that is no command.
	Move(line string) error
	// Another returns the options of a game like this one, changed by the words after "new".
	Another(words []string) (options any, err error)
	// Variants describes games to choose from, each with its words for Another.
	Variants() []Row

	// Print writes the position for the prompt, and whose turn it is or how the game ended.
	Print(w io.Writer)

	// Draw paints the position, and returns a line on what to do next.
	Draw(c canvas.Canvas) (advice string)
	// Key reports whether the game had a use for a key: a character, or a name
	// such as "left". A character that it leaves begins a typed line.
	Key(key string) bool
}

// Row is a line of a list: something to type or press, and what it means.
type Row struct{ Input, Meaning string }

// ClockFace returns a time as "4:05" or "1:04:05".
func ClockFace(d time.Duration) string {
	s := int(d.Seconds())
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}
