package playtest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/petak/petak/internal/app/play"
)

// RaceOptions chooses a game of [Race], and is its start.
type RaceOptions struct {
	Goal     int
	Computer bool // it answers each move with a 1, after a second's thought
	RealTime bool // a 1 is added every second
}

// Race is the smallest game that uses all of a session: add 1 or 2 until the
// goal is reached. Its view is the total. Its advice is "left", the distance to
// the goal, and "for ever".
var Race = play.Kind{
	Name: "race",
	New: play.Typed(func(_ context.Context, options RaceOptions) (play.Opening, error) {
		if options.Goal < 1 {
			return play.Opening{}, errors.New("the goal must be at least 1")
		}
		return play.Opening{Start: options}, nil
	}),
	Open: func(start json.RawMessage) (play.Game, error) {
		options, err := play.Decode[RaceOptions](start)
		return &race{RaceOptions: options}, err
	},
	Tools: map[string]play.Tool{
		"double": play.Typed(func(_ context.Context, n int) (any, error) { return 2 * n, nil }),
	},
}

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

func (r *race) Advise(question string) (play.Advice, error) {
	if question != "left" && question != "for ever" {
		return nil, errors.New("no such question")
	}
	left := r.Goal - r.total
	return func(ctx context.Context, report func(any)) error {
		if report(left); question == "for ever" {
			<-ctx.Done()
		}
		return ctx.Err()
	}, nil
}

func (r *race) View() any { return r.total }

func (r *race) Summary() play.Summary {
	summary := play.Summary{Title: "Race", Status: "at " + strconv.Itoa(r.total), RealTime: r.RealTime}
	if r.total >= r.Goal {
		summary.Over, summary.Contest = true, strconv.Itoa(r.Goal)
	}
	return summary
}

func (r *race) Draw(w io.Writer) error {
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg"><rect width="%d" height="1"/></svg>`, r.total)
	return err
}
