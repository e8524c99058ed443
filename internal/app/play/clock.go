package play

import "time"

// stopwatch measures the time played.
type stopwatch struct {
	banked time.Duration
	since  time.Time // zero while it stands still
}

func (w *stopwatch) running() bool { return !w.since.IsZero() }

func (w *stopwatch) exact() time.Duration {
	if w.running() {
		return w.banked + time.Since(w.since)
	}
	return w.banked
}

// read rounds as a saved game does, so that a replay sees the same times.
func (w *stopwatch) read() time.Duration { return w.exact().Truncate(time.Millisecond) }

func (w *stopwatch) run(running bool) {
	w.banked, w.since = w.exact(), time.Time{}
	if running {
		w.since = time.Now()
	}
}

func (w *stopwatch) set(played time.Duration) {
	w.run(w.running())
	w.banked = played
}
