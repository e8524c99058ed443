package playtest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

// RaceOptions chooses a game of [Race], and is its start.
type RaceOptions struct {
	Goal     int
	Computer bool // it answers each move with a 1, after a second's thought
	RealTime bool // a 1 is added every second
}

// Race is the smallest game that uses all of a session: add 1 or 2 until the
// goal is reached. Its view is the total.
var Race = play.Kind{
	Name: "race",
	New: play.NewStarter(func(_ context.Context, _ *play.Library, options RaceOptions) (play.Opening, error) {
		if options.Goal < 1 {
			return play.Opening{}, errors.New("the goal must be at least 1")
		}
		return play.Opening{Start: options}, nil
	}),
	Open: func(_ *play.Library, start json.RawMessage) (play.Game, error) {
		options, err := play.Decode[RaceOptions](start)
		return &race{RaceOptions: options}, err
	},
	View:     reflect.TypeFor[int](),
	Declared: []play.Declared{Ones, Left, Double},
}

var (
	// Ones adds 1, a number of times.
	Ones = play.NewCommand("ones", (*race).ones)
	// Left gives the distance to the goal. Asked "for ever", it does not end.
	Left = play.NewQuestion("left", (*race).left)
	// Double doubles.
	Double = play.NewTool("double", func(_ context.Context, _ *play.Library, n int) (int, error) { return 2 * n, nil })
)

type race struct {
	RaceOptions
	total, moves int
	last         time.Duration
}

func (r *race) Do(_ context.Context, command string, clock time.Duration) ([]string, error) {
	return []string{command}, r.Replay(command, clock)
}

func (r *race) Replay(move string, clock time.Duration) error {
	if r.total >= r.Goal || move != "1" && move != "2" {
		return errors.New("add 1 or 2")
	}
	r.total, r.moves, r.last = r.total+int(move[0]-'0'), r.moves+1, clock
	return nil
}

func (r *race) Auto(time.Duration) *play.Auto {
	switch {
	case r.RealTime:
		return &play.Auto{Due: r.last + time.Second, Command: "1"}
	case r.Computer && r.moves%2 == 1:
		return &play.Auto{Think: func(ctx context.Context) (string, error) {
			select {
			case <-time.After(time.Second):
			case <-ctx.Done():
			}
			return "1", ctx.Err()
		}}
	}
	return nil
}

func (r *race) ones(_ context.Context, count int, clock time.Duration) ([]string, error) {
	if count < 1 || count > r.Goal-r.total {
		return nil, errors.New("that many do not fit")
	}
	r.total, r.moves, r.last = r.total+count, r.moves+count, clock
	return slices.Repeat([]string{"1"}, count), nil
}

func (r *race) left(how string) (play.Advice[int], error) {
	left := r.Goal - r.total
	return func(ctx context.Context, report func(int)) error {
		if report(left); how == "for ever" {
			<-ctx.Done()
		}
		return ctx.Err()
	}, nil
}

// Format stands for a game that outgrows the first version: here, past 100.
func (r *race) Format() int {
	if r.total > 100 {
		return 2
	}
	return 1
}

func (r *race) View() any { return r.total }

func (r *race) Summary() play.Summary {
	summary := play.Summary{Title: words.Raw("Race"), Status: words.Raw("at " + strconv.Itoa(r.total)), RealTime: r.RealTime}
	if r.total >= r.Goal {
		summary.Over, summary.Contest = true, strconv.Itoa(r.Goal)
	}
	return summary
}

func (r *race) Draw(w io.Writer) error {
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg"><rect width="%d" height="1"/></svg>`, r.total)
	return err
}
