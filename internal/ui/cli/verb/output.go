package verb

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"sync"
	"time"
)

// flushEvery bounds how long an answer waits behind a slow item.
const flushEvery = 100 * time.Millisecond

// output buffers standard output, and keeps it, standard error and the
// progress line out of each other's way.
type output struct {
	mu       sync.Mutex
	stdout   *bufio.Writer
	stderr   io.Writer
	progress *progress
	shared   bool // standard output is on a terminal, as the progress line is
	waiting  bool // the verb waits for input, so whoever sends it may be waiting too
	failed   int
	broken   error // the first failed write
	abort    context.CancelCauseFunc
	ticker   *time.Timer
	closed   bool
}

func newOutput(stdout, stderr io.Writer, progress *progress, abort context.CancelCauseFunc) *output {
	o := &output{
		stdout: bufio.NewWriterSize(stdout, 64<<10), stderr: stderr,
		progress: progress, shared: IsTerminal(stdout), abort: abort,
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.ticker = time.AfterFunc(flushEvery, o.tick)
	return o
}

func (o *output) tick() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return
	}
	o.flush()
	o.progress.show()
	o.ticker.Reset(flushEvery)
}

func (o *output) write(p []byte) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.shared {
		o.progress.hide()
	}
	if len(p) > o.stdout.Available() {
		o.flush() // so that a reader never sees half an answer
	}
	_, err := o.stdout.Write(p)
	o.check(err)
	if o.waiting {
		o.flush()
	}
	return o.broken
}

func (o *output) setWaiting(waiting bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.waiting = waiting; waiting && !o.closed {
		o.flush()
	}
}

// complain writes a line on standard error, after the answers before it.
func (o *output) complain(message string, failure bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.progress.hide()
	o.flush()
	fmt.Fprintln(o.stderr, message)
	if failure {
		o.failed++
	}
}

func (o *output) failures() int {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.failed
}

func (o *output) flush() { o.check(o.stdout.Flush()) }

func (o *output) check(err error) {
	if err != nil && o.broken == nil {
		o.broken = err
		o.abort(err)
	}
}

// close writes what is left, and turns the way that the verb ended into the
// command's error.
func (o *output) close(ctx context.Context, err error) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closed = true
	o.ticker.Stop()
	o.progress.hide()
	o.flush()
	switch {
	case ctx.Err() != nil:
		return Exit(StatusInterrupted)
	case o.broken != nil:
		fmt.Fprintln(o.stderr, "petak: cannot write the answers:", o.broken)
		return Exit(StatusBadInput)
	case err == nil && o.failed > 0:
		return Exit(StatusBadInput)
	}
	return err
}
