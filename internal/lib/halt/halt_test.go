package halt

import (
	"context"
	"errors"
	"testing"
	"time"
)

// lateTimer is a context whose deadline no timer has noticed.
type lateTimer struct {
	context.Context
	deadline time.Time
}

func (c lateTimer) Deadline() (time.Time, bool) { return c.deadline, true }

func TestErr(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, c := range map[string]struct {
		ctx  context.Context
		want error
	}{
		"no deadline":     {t.Context(), nil},
		"deadline ahead":  {lateTimer{t.Context(), time.Now().Add(time.Hour)}, nil},
		"deadline passed": {lateTimer{t.Context(), time.Now().Add(-time.Second)}, context.DeadlineExceeded},
		"cancelled":       {cancelled, context.Canceled},
	} {
		if got := Err(c.ctx); !errors.Is(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
