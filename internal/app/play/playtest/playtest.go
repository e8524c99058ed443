// Package playtest helps to test the games of package play, and what is built
// on them.
package playtest

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"reflect"
	"testing"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/lib/rng"
)

// Library returns an empty library in memory.
func Library(t *testing.T, kinds ...play.Kind) *play.Library {
	t.Helper()
	return play.NewLibrary(store.Memory(), kinds...)
}

// Start makes a game and opens it for the rest of the test.
func Start(t *testing.T, library *play.Library, game string, options any) *play.Session {
	t.Helper()
	id, err := library.Create(t.Context(), game, options)
	if err != nil {
		t.Fatal(err)
	}
	return Open(t, library, id)
}

// Open opens a game for the rest of the test.
func Open(t *testing.T, library *play.Library, id string) *play.Session {
	t.Helper()
	session, err := library.Open(id)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	return session
}

// Do carries out commands that must succeed, and waits for the computer after each.
func Do(t *testing.T, session *play.Session, commands ...string) {
	t.Helper()
	for _, command := range commands {
		if err := session.Do(t.Context(), play.AnyRevision, command); err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		if err := session.Settle(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
}

// Ask returns the last answer to a question.
func Ask[In, Out any](t *testing.T, session *play.Session, question play.Question[In, Out], in In) (last Out) {
	t.Helper()
	if err := question.Ask(t.Context(), session, in, func(answer Out) { last = answer }); err != nil {
		t.Fatalf("%s: %v", question.Name, err)
	}
	return last
}

// AskText returns the last answer to a question as a front end sends it.
func AskText[T any](t *testing.T, session *play.Session, question string) (last T) {
	t.Helper()
	if err := session.Ask(t.Context(), question, func(answer any) { last = answer.(T) }); err != nil {
		t.Fatalf("%s: %v", question, err)
	}
	return last
}

// Conform plays a game at random, and holds it to what [play.Game] promises:
// a refused command changes nothing, a view stays as it was handed out, the
// saved game opens to the same view, and its picture is well formed. commands
// lists what may be tried in a state; some may be refused.
func Conform(t *testing.T, kind play.Kind, options any, steps int, commands func(play.State) []string) {
	t.Helper()
	library, dice := Library(t, kind), rng.New(1)
	session := Start(t, library, kind.Name, options)
	for step := range steps {
		if err := session.Settle(t.Context()); err != nil {
			t.Fatal(err)
		}
		before := session.State()
		if reflect.TypeOf(before.View) != kind.View {
			t.Fatalf("the view is a %T, and is declared as %v", before.View, kind.View)
		}
		seen := look(t, before)
		choices := append(commands(before), "", "no such command")
		command := choices[dice.IntN(len(choices))]
		if err := session.Do(t.Context(), before.Revision, command); err != nil && look(t, session.State()) != seen {
			t.Fatalf("step %d: %q was refused (%v), but changed the game", step, command, err)
		}
		if look(t, before) != seen {
			t.Fatalf("step %d: %q changed an earlier view", step, command)
		}
		if step%8 == 0 || step == steps-1 {
			reopen(t, library, session)
		}
	}
	if session.State().Revision == 0 {
		t.Fatal("no command made a move")
	}
	var picture bytes.Buffer
	if err := library.Draw(&picture, session.ID()); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(picture.Bytes(), new(struct{})); err != nil {
		t.Fatal("the picture:", err)
	}
}

func reopen(t *testing.T, library *play.Library, session *play.Session) {
	t.Helper()
	if err := session.Settle(t.Context()); err != nil {
		t.Fatal(err)
	}
	again := Open(t, library, session.ID())
	defer again.Close()
	if got, want := look(t, again.State()), look(t, session.State()); got != want {
		t.Fatalf("the saved game opens as\n%s\nand was\n%s", got, want)
	}
}

func look(t *testing.T, state play.State) string {
	t.Helper()
	text, err := json.Marshal([]any{state.Revision, state.Summary, state.View})
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
