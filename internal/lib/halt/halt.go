// Package halt tells a search when to stop.
package halt

import (
	"context"
	"time"
)

// Err is ctx.Err that also reads the clock. A context learns of its deadline
// from a timer, and while every processor runs a search that timer fires ten
// milliseconds late or, under js/wasm, never. A call costs tens of nanoseconds,
// so a hot loop asks once in some thousand steps.
func Err(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) <= 0 {
		return context.DeadlineExceeded
	}
	return nil
}
