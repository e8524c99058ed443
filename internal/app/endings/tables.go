// Package endings gives games their exact endgame tables, built beside play,
// and draws positions to practise on.
package endings

import (
	"context"
	"sync"
	"time"

	"github.com/petak/petak/chess/endgame"
)

// patience is how long a build goes on after the last caller has stopped
// waiting for it. Each move ends a question, and the next question comes sooner.
const patience = 15 * time.Second

// Tables is an [endgame.Tables] whose builds outlast those who ask for them.
type Tables struct {
	*endgame.Tables
	patience time.Duration

	mu   sync.Mutex
	jobs map[endgame.Material]*job
}

type job struct {
	waiting  int
	progress endgame.Progress
	changed  chan struct{} // closed, and replaced, with each step of progress
	done     chan struct{}
	err      error
	cancel   func()
	giveUp   *time.Timer
}

// New returns tables with the given options, but for Progress.
func New(options endgame.Options) *Tables {
	t := &Tables{patience: patience, jobs: map[endgame.Material]*job{}}
	options.Progress = t.note
	t.Tables = endgame.Open(options)
	return t
}

func (t *Tables) note(p endgame.Progress) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if j := t.jobs[p.Wanted]; j != nil && p.Done < p.Total {
		close(j.changed)
		j.progress, j.changed = p, make(chan struct{})
	}
}

// Build is [Tables.Await] without news.
func (t *Tables) Build(ctx context.Context, m endgame.Material) error {
	return t.Await(ctx, m, func(endgame.Progress) {})
}

// Await returns when an ending's tables are at hand, and meanwhile reports
// which one is being built. If ctx ends first, the work goes on for a while.
func (t *Tables) Await(ctx context.Context, m endgame.Material, report func(endgame.Progress)) error {
	j := t.join(ctx, m)
	defer t.leave(m, j)
	for {
		t.mu.Lock()
		progress, changed := j.progress, j.changed
		t.mu.Unlock()
		if progress.Total > 0 {
			report(progress)
		}
		select {
		case <-changed:
		case <-j.done:
			return j.err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (t *Tables) join(ctx context.Context, m endgame.Material) *job {
	t.mu.Lock()
	defer t.mu.Unlock()
	j := t.jobs[m]
	if j == nil {
		ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
		j = &job{changed: make(chan struct{}), done: make(chan struct{}), cancel: cancel}
		t.jobs[m] = j
		go func() {
			j.err = t.Tables.Build(ctx, m)
			t.mu.Lock()
			defer t.mu.Unlock()
			t.drop(m, j)
			close(j.done)
		}()
	}
	if j.giveUp != nil {
		j.giveUp.Stop()
	}
	j.waiting++
	return j
}

func (t *Tables) leave(m endgame.Material, j *job) {
	t.mu.Lock()
	defer t.mu.Unlock()
	j.waiting--
	if j.waiting > 0 || t.jobs[m] != j {
		return
	}
	j.giveUp = time.AfterFunc(t.patience, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if j.waiting == 0 {
			t.drop(m, j)
		}
	})
}

// drop ends a job. The caller holds the mutex.
func (t *Tables) drop(m endgame.Material, j *job) {
	j.cancel()
	if t.jobs[m] == j {
		delete(t.jobs, m)
	}
}
