package play

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/halt"
)

const (
	// maxWorkMinutes bounds one piece of advice, one tool and the making of one game.
	maxWorkMinutes = 5
	// minWorkers lets a hint run beside the analyses of several tabs, on any machine.
	minWorkers = 8
)

var errTooLong = words.Errorf("no answer was found in %d minutes", maxWorkMinutes)

// workers bounds how many solvers run. Advice, tools and new games each have
// their own, so that none waits for another.
func workers() *semaphore.Weighted {
	return semaphore.NewWeighted(int64(max(minWorkers, runtime.GOMAXPROCS(0))))
}

// work runs a solver, within the bounds on how many run and for how long.
func (l *Library) work(ctx context.Context, workers *semaphore.Weighted, f func(context.Context) error) error {
	ctx, cancel := context.WithTimeoutCause(l.beside(ctx), maxWorkMinutes*time.Minute, errTooLong)
	defer cancel()
	err := workers.Acquire(ctx, 1)
	if err == nil {
		defer workers.Release(1)
		err = f(ctx)
	}
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// Yield is a [Service] for a program with one thread. Searches that run beside
// the games call it now and then, and it may let other work go first.
type Yield func()

// beside returns the context for a search that no move should wait for.
func (l *Library) beside(ctx context.Context) context.Context {
	if yield, ok := Service[Yield](l); ok {
		return halt.WithYield(ctx, yield)
	}
	return ctx
}
