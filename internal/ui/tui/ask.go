package tui

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/play"
)

// Ask puts a question of package play.
//
// The full screen carries on meanwhile, and take gets each answer until the
// position changes or stop is called. The prompt waits, and take gets the last.
func Ask[In, Out any](t *Table, question play.Question[In, Out], in In, take func(Out)) (stop func()) {
	if t.Plain() {
		AskFor(t, 0, question, in, take)
		return func() {}
	}
	ctx, stop := context.WithCancel(t.sitting)
	session, revision := t.session, t.state.Revision
	ifCurrent := func(f func()) {
		t.post(ctx, func() {
			if t.state.Revision == revision {
				f()
			}
		})
	}
	go func() {
		err := question.Ask(ctx, session, in, func(answer Out) { ifCurrent(func() { take(answer) }) })
		if err != nil && !errors.Is(err, play.ErrStale) {
			ifCurrent(func() { t.Report(err) })
		}
	}()
	return stop
}

// AskFor waits for the last answer to a question, or with a limit other than 0
// for the last that comes within it.
func AskFor[In, Out any](t *Table, limit time.Duration, question play.Question[In, Out], in In, take func(Out)) {
	ctx, cancel := context.WithCancel(t.sitting)
	defer cancel()
	var last *Out
	deadline := time.Now().Add(limit)
	err := question.Ask(ctx, t.session, in, func(answer Out) {
		// The limit counts only once there is an answer to give.
		if last == nil && limit > 0 {
			time.AfterFunc(time.Until(deadline), cancel)
		}
		last = &answer
	})
	if last != nil && (err == nil || ctx.Err() != nil && t.sitting.Err() == nil) {
		take(*last)
		return
	}
	t.Report(err)
}

// Choice is one reply to a question for the person.
type Choice struct {
	Key, Name string // "n" and "knight"
	Take      func() error
}

type question struct {
	text    string
	choices []Choice
}

// Choose puts a question to the person, who may also leave it unanswered.
func (t *Table) Choose(text string, choices ...Choice) { t.question = &question{text, choices} }

// Confirm asks whether to do something.
func (t *Table) Confirm(text string, do func() error) {
	t.Choose(text, Choice{"y", t.T("yes"), do}, Choice{t.T("key for no|n"), t.T("no"), func() error { return nil }})
}

// reply reports whether text answered the open question.
func (t *Table) reply(text string) bool {
	for _, choice := range t.question.choices {
		if strings.EqualFold(text, choice.Key) || strings.EqualFold(text, choice.Name) {
			t.question = nil
			t.Report(choice.Take())
			return true
		}
	}
	return false
}
