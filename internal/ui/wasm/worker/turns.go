//go:build js

package main

import (
	"syscall/js"
	"time"

	"github.com/petak/petak/internal/ui/wasm"
)

// slice is the longest that searches run before the page's messages get a turn.
const slice = 4 * time.Millisecond

// turns shares the one thread. Nothing interrupts a goroutine here, so a search
// gives way by itself.
type turns struct {
	host  js.Value
	files *storage
	since time.Time
}

// yield lets the event loop run once a slice is used up. A move takes several
// trips to the storage, and searches sit those out, or each would cost a slice.
func (t *turns) yield() {
	if time.Since(t.since) < slice {
		return
	}
	_, _ = wasm.Await(t.host.Call("nextTask")) // it is never rejected
	for t.files.busy > 0 {
		time.Sleep(time.Millisecond)
	}
	t.since = time.Now()
}
