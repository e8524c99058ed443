// Package batch spreads independent items over cores, and hands back their
// results in input order with bounded memory.
package batch

import (
	"context"
	"iter"
	"sync"

	"golang.org/x/sync/semaphore"
)

const (
	// ahead is how many items each thread may run past the oldest unfinished
	// one. Some items take hundreds of times the mean, and the other threads
	// must not stand idle meanwhile.
	ahead = 1024
	// slotBytes is the size at which an item starts to count as several, so
	// that the items in flight hold about 4 MiB for each thread.
	slotBytes = 4 << 10
)

// Job describes a run over items of type In.
type Job[In, Out any] struct {
	// Threads is the number of items in work at once. At 1 or less, everything
	// runs on the caller's goroutine.
	Threads int
	// NewWorker is called at most once on each thread. The function that it
	// returns owns whatever memory it reuses from item to item.
	NewWorker func() func(context.Context, In) Out
	// Emit receives the results in input order, on the caller's goroutine. An
	// error ends the run.
	Emit func(Out) error
	// Size gives the bytes that an item and its result hold. It may be nil
	// when they are small.
	Size func(In) int
}

// Run works through items, and returns Emit's error or the context's. A result
// that arrives after ctx has ended is dropped, as it may be incomplete.
//
// Run waits for its workers but not for items, which may be blocked on a
// terminal: after an early end, items stops at its next yield.
func (j Job[In, Out]) Run(ctx context.Context, items iter.Seq[In]) error {
	if j.Threads <= 1 {
		return j.runInline(ctx, items)
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	window := j.Threads * ahead
	q := queue[In, Out]{
		room:    semaphore.NewWeighted(int64(window)),
		pending: make(chan *task[In, Out], window),
		ordered: make(chan *task[In, Out], window),
	}
	go q.fill(ctx, items, j.Size)
	for range j.Threads {
		workers.Go(func() { q.work(ctx, j.NewWorker) })
	}
	return q.drain(ctx, j.Emit)
}

func (j Job[In, Out]) runInline(ctx context.Context, items iter.Seq[In]) error {
	newWorker := sync.OnceValue(j.NewWorker)
	for item := range items {
		result := newWorker()(ctx, item)
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := j.Emit(result); err != nil {
			return err
		}
	}
	return ctx.Err()
}

type task[In, Out any] struct {
	item   In
	result Out
	slots  int64
	done   chan struct{}
}

// queue holds the tasks in flight. Each takes at least one slot of room, so a
// send on either channel never blocks.
type queue[In, Out any] struct {
	room    *semaphore.Weighted
	pending chan *task[In, Out] // not yet taken by a worker
	ordered chan *task[In, Out] // not yet emitted
}

func (q *queue[In, Out]) fill(ctx context.Context, items iter.Seq[In], size func(In) int) {
	defer close(q.pending)
	defer close(q.ordered)
	for item := range items {
		t := &task[In, Out]{item: item, slots: 1, done: make(chan struct{})}
		if size != nil {
			// However large the items, every thread can have one.
			t.slots = int64(min(1+size(item)/slotBytes, ahead))
		}
		if q.room.Acquire(ctx, t.slots) != nil {
			return
		}
		q.ordered <- t
		q.pending <- t
	}
}

func (q *queue[In, Out]) work(ctx context.Context, newWorker func() func(context.Context, In) Out) {
	newWorker = sync.OnceValue(newWorker)
	for {
		t, ok := receive(ctx, q.pending)
		if !ok {
			return
		}
		t.result = newWorker()(ctx, t.item)
		close(t.done)
	}
}

func (q *queue[In, Out]) drain(ctx context.Context, emit func(Out) error) error {
	for {
		t, ok := receive(ctx, q.ordered)
		if ok {
			receive(ctx, t.done)
		}
		if err := ctx.Err(); err != nil || !ok {
			return err
		}
		if err := emit(t.result); err != nil {
			return err
		}
		q.room.Release(t.slots)
	}
}

// receive reports false when the channel is closed or ctx has ended.
func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
		return value, ok && ctx.Err() == nil
	case <-ctx.Done():
		return value, false
	}
}
