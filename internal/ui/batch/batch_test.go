package batch

import (
	"context"
	"errors"
	"iter"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// upTo yields 0 to n-1, and counts what has been taken.
func upTo(n int, taken *atomic.Int64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n {
			if taken.Add(1); !yield(i) {
				return
			}
		}
	}
}

func workers(work func(context.Context, int) int) func() func(context.Context, int) int {
	return func() func(context.Context, int) int { return work }
}

func TestResultsKeepTheirOrder(t *testing.T) {
	for _, threads := range []int{1, 2, 7} {
		synctest.Test(t, func(t *testing.T) {
			const items = 5000
			var made atomic.Int64
			next := 0
			err := Job[int, int]{
				Threads: threads,
				NewWorker: func() func(context.Context, int) int {
					made.Add(1)
					return func(_ context.Context, i int) int {
						time.Sleep(time.Duration(i*7919%13) * time.Second)
						return i * i
					}
				},
				Emit: func(got int) error {
					if got != next*next {
						t.Fatalf("%d threads: result %d is %d", threads, next, got)
					}
					next++
					return nil
				},
			}.Run(t.Context(), upTo(items, new(atomic.Int64)))
			if err != nil || next != items || made.Load() != int64(threads) {
				t.Errorf("%d threads: %d results from %d workers, %v", threads, next, made.Load(), err)
			}
		})
	}
}

func TestASlowItemBoundsTheReadingAhead(t *testing.T) {
	const threads = 2
	for size, want := range map[int]int64{0: threads*ahead + 1, 1 << 30: threads + 1} {
		synctest.Test(t, func(t *testing.T) {
			var taken atomic.Int64
			err := Job[int, int]{
				Threads: threads,
				Size:    func(int) int { return size },
				NewWorker: workers(func(_ context.Context, i int) int {
					if i == 0 {
						time.Sleep(time.Hour)
						if got := taken.Load(); got != want {
							t.Errorf("%d items of %d bytes were read, want %d", got, size, want)
						}
					}
					return i
				}),
				Emit: func(int) error { return nil },
			}.Run(t.Context(), upTo(10*ahead, &taken))
			if err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAnEarlyEnd(t *testing.T) {
	full := errors.New("disk full")
	for _, threads := range []int{1, 3} {
		// synctest also fails if a goroutine is left behind.
		synctest.Test(t, func(t *testing.T) {
			job := Job[int, int]{
				Threads:   threads,
				NewWorker: workers(func(_ context.Context, i int) int { return i }),
				Emit:      func(int) error { return full },
			}
			if err := job.Run(t.Context(), upTo(1<<30, new(atomic.Int64))); !errors.Is(err, full) {
				t.Errorf("%d threads, a failed Emit: %v", threads, err)
			}

			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			job.NewWorker = workers(func(ctx context.Context, _ int) int { <-ctx.Done(); return -1 })
			if err := job.Run(ctx, upTo(1<<30, new(atomic.Int64))); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("%d threads, an interrupted result: %v", threads, err)
			}
		})
	}
}
