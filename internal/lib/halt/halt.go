// Package halt tells a search when to stop.
package halt

import (
	"context"
	"runtime"
	"time"
)

// Err is ctx.Err that also reads the clock. A context learns of its deadline
// from a timer, and while every processor runs a search that timer fires ten
// milliseconds late or, under js/wasm, never. A call costs tens of nanoseconds,
// so a hot loop asks once in some thousand steps.
//
// Under js/wasm nothing else runs while a search does, so there Err also calls
// the function of [WithYield].
func Err(ctx context.Context) error {
	if runtime.GOOS == "js" {
		if yield, ok := ctx.Value(yieldKey{}).(func()); ok {
			yield()
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) <= 0 {
		return context.DeadlineExceeded
	}
	return nil
}

type yieldKey struct{}

// WithYield returns a context under which [Err] lets other work run, by calling yield.
func WithYield(ctx context.Context, yield func()) context.Context {
	return context.WithValue(ctx, yieldKey{}, yield)
}
