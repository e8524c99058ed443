package play

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// Role says what a [Declaration] declares.
type Role int

// A command changes a game, a question is about a game, and a tool needs none.
const (
	CommandRole Role = iota
	QuestionRole
	ToolRole
)

// None is the argument or the answer of whatever has none.
type None struct{}

// Declaration is a command, a question or a tool, without its Go types. The
// page's types are generated from In and Out.
//
// As text, a command or a question is its name, in any letter case, and then its
// argument: a string as it is, and anything else as JSON. No argument is the
// zero value.
type Declaration struct {
	Role     Role
	Name     string
	Synonyms []string
	In, Out  reflect.Type
	// KeepsPause marks a command that is no part of the play, such as writing a note.
	KeepsPause bool

	do     func(ctx context.Context, g Game, argument string, clock time.Duration) ([]string, error)
	advise func(g Game, argument string) (Advice[any], error)
	use    func(ctx context.Context, l *Library, request json.RawMessage) (any, error)
}

// Declared is a [Command], a [Question] or a [Tool].
type Declared interface{ Declare() *Declaration }

// Declare returns d itself.
func (d *Declaration) Declare() *Declaration { return d }

func declare[In, Out any](role Role, name string, synonyms []string) *Declaration {
	return &Declaration{Role: role, Name: name, Synonyms: synonyms, In: reflect.TypeFor[In](), Out: reflect.TypeFor[Out]()}
}

// Command is something that a player does, other than to move.
type Command[In any] struct{ *Declaration }

// NewCommand declares a command, whose function is held to the terms of [Game].Do.
func NewCommand[G Game, In any](name string, do func(g G, ctx context.Context, in In, clock time.Duration) (moves []string, err error), synonyms ...string) Command[In] {
	d := declare[In, None](CommandRole, name, synonyms)
	d.do = func(ctx context.Context, g Game, argument string, clock time.Duration) ([]string, error) {
		in, err := parseArgument[In](name, argument)
		if err != nil {
			return nil, err
		}
		return do(g.(G), ctx, in, clock)
	}
	return Command[In]{d}
}

// With returns the command as the text that [Session.Do] takes.
func (c Command[In]) With(in In) string { return withArgument(c.Name, in) }

// Question is something that a player asks about a game.
type Question[In, Out any] struct{ *Declaration }

// NewQuestion declares a question. Its function runs while the game waits, and
// copies what the advice needs.
func NewQuestion[G Game, In, Out any](name string, advise func(g G, in In) (Advice[Out], error), synonyms ...string) Question[In, Out] {
	d := declare[In, Out](QuestionRole, name, synonyms)
	d.advise = func(g Game, argument string) (Advice[any], error) {
		in, err := parseArgument[In](name, argument)
		if err != nil {
			return nil, err
		}
		advice, err := advise(g.(G), in)
		return func(ctx context.Context, report func(any)) error {
			return advice(ctx, func(answer Out) { report(answer) })
		}, err
	}
	return Question[In, Out]{d}
}

// Ask is [Session.Ask] with this question's types.
func (q Question[In, Out]) Ask(ctx context.Context, s *Session, in In, report func(Out)) error {
	return s.Ask(ctx, withArgument(q.Name, in), func(answer any) { report(answer.(Out)) })
}

// Known is advice that needs no work.
func Known[T any](answer T) Advice[T] {
	return func(_ context.Context, report func(T)) error {
		report(answer)
		return nil
	}
}

// Tool answers what a front end asks outside any game, such as which layouts there are.
type Tool[In, Out any] struct {
	*Declaration
	run func(context.Context, *Library, In) (Out, error)
}

// NewTool declares a tool.
func NewTool[In, Out any](name string, run func(context.Context, *Library, In) (Out, error)) Tool[In, Out] {
	d := declare[In, Out](ToolRole, name, nil)
	d.use = func(ctx context.Context, l *Library, request json.RawMessage) (any, error) {
		in, err := Decode[In](request)
		if err != nil {
			return nil, err
		}
		return run(ctx, l, in)
	}
	return Tool[In, Out]{d, run}
}

// Use is [Library.UseTool] with this tool's types.
func (t Tool[In, Out]) Use(ctx context.Context, l *Library, in In) (out Out, err error) {
	err = l.work(ctx, l.toolWorkers, func(ctx context.Context) (err error) {
		out, err = t.run(ctx, l, in)
		return err
	})
	return out, err
}

// Starter makes new games from a person's choices.
type Starter struct {
	Options reflect.Type
	start   func(ctx context.Context, l *Library, options json.RawMessage) (Opening, error)
}

// NewStarter declares how choices become the opening of a game. Here alone may a
// seed be used.
func NewStarter[Options any](start func(context.Context, *Library, Options) (Opening, error)) Starter {
	return Starter{reflect.TypeFor[Options](), func(ctx context.Context, l *Library, text json.RawMessage) (Opening, error) {
		options, err := Decode[Options](text)
		if err != nil {
			return Opening{}, err
		}
		return start(ctx, l, options)
	}}
}

// find returns the declaration that a text begins with, or nil, and the rest of the text.
func (k Kind) find(role Role, text string) (found *Declaration, argument string) {
	name, argument, _ := strings.Cut(strings.TrimSpace(text), " ")
	name = strings.ToLower(name)
	for _, declared := range k.Declared {
		if d := declared.Declare(); d.Role == role && (d.Name == name || slices.Contains(d.Synonyms, name)) {
			return d, strings.TrimSpace(argument)
		}
	}
	return nil, ""
}

func (k Kind) do(ctx context.Context, g Game, text string, clock time.Duration) (moves []string, err error) {
	if d, argument := k.find(CommandRole, text); d != nil {
		return d.do(ctx, g, argument, clock)
	}
	return g.Do(ctx, text, clock)
}

func (k Kind) keepsPause(text string) bool {
	d, _ := k.find(CommandRole, text)
	return d != nil && d.KeepsPause
}

func (k Kind) advise(g Game, text string) (Advice[any], error) {
	if d, argument := k.find(QuestionRole, text); d != nil {
		return d.advise(g, argument)
	}
	return nil, words.Errorf("%s has no answer to %s", k.Name, textfile.Quote(text))
}

func withArgument[In any](name string, in In) string {
	switch value := reflect.ValueOf(&in).Elem(); {
	case value.IsZero():
		return name
	case value.Kind() == reflect.String:
		return name + " " + value.String()
	}
	text, err := json.Marshal(in)
	if err != nil {
		panic(fmt.Sprintf("the argument of %s: %v", name, err))
	}
	return name + " " + string(text)
}

func parseArgument[In any](name, argument string) (in In, err error) {
	if value := reflect.ValueOf(&in).Elem(); value.Kind() == reflect.String {
		value.SetString(argument)
		return in, nil
	}
	if in, err = Decode[In](json.RawMessage(argument)); err != nil {
		return in, words.Errorf("%s cannot follow %s", textfile.Quote(argument), name)
	}
	return in, nil
}

// Decode reads options, a start or a request. Nothing at all leaves the zero
// value, and a field that T lacks is an error.
func Decode[T any](text json.RawMessage) (value T, err error) {
	if len(text) == 0 {
		return value, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		return value, err
	}
	if rest := bytes.TrimSpace(text[decoder.InputOffset():]); len(rest) > 0 {
		return value, fmt.Errorf("%s follows the JSON", textfile.Quote(string(rest)))
	}
	return value, nil
}
