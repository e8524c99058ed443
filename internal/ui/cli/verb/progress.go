package verb

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progressAfter keeps quick commands free of a bar that only flickers.
const progressAfter = time.Second

// progress is a line on standard error, on a terminal only. The counters are
// safe from any goroutine; show and hide run under the output's lock.
type progress struct {
	items, totalItems atomic.Int64
	bytes, totalBytes atomic.Int64
	off               atomic.Bool
	doing             atomic.Value // a string

	stderr  io.Writer
	started time.Time
	bar     *progressbar.ProgressBar
	showing bool
}

func newProgress(stderr io.Writer) *progress {
	p := &progress{stderr: stderr, started: time.Now()}
	p.off.Store(!IsTerminal(stderr))
	return p
}

// IsTerminal reports whether an input or an output is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// HideProgress is for a verb that talks to the person itself.
func (e *Env) HideProgress() { e.progress.cancel() }

// Doing names long work in the line of progress, until it is given "".
func (e *Env) Doing(work string) { e.progress.doing.Store(work) }

// Expect tells the progress line how many items there will be.
func (e *Env) Expect(items int) { e.progress.expectItems(items) }

func (p *progress) cancel() { p.off.Store(true) }

func (p *progress) expectItems(n int) { p.totalItems.Add(int64(n)) }

// expectFiles measures progress in bytes read, if the files are so large that
// reading cannot run far ahead of the answers.
func (p *progress) expectFiles(files []string) {
	const large = 16 << 20
	var total int64
	for _, file := range files {
		info, err := os.Stat(file)
		if err != nil || !info.Mode().IsRegular() {
			return
		}
		total += info.Size()
	}
	if total >= large {
		p.totalBytes.Store(total)
	}
}

// share returns the work done and the work in all, which is -1 when unknown.
func (p *progress) share() (done, total int64) {
	if total := p.totalItems.Load(); total > 1 {
		return p.items.Load(), total
	}
	if total := p.totalBytes.Load(); total > 0 {
		return p.bytes.Load(), total
	}
	return p.items.Load(), -1
}

func (p *progress) show() {
	if p.off.Load() || time.Since(p.started) < progressAfter {
		return
	}
	done, total := p.share()
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(p.stderr),
			progressbar.OptionSetWidth(24),
			progressbar.OptionSetTheme(progressbar.ThemeASCII),
			progressbar.OptionSetSpinnerChangeInterval(0), // no goroutine of its own
			progressbar.OptionSetPredictTime(total > 0),
		)
	}
	if total > 0 {
		done = min(done, total-1) // a bar that is full stops drawing
	}
	description := "working"
	if items := p.items.Load(); items > 0 {
		description = fmt.Sprintf("%d done", items)
	}
	if work, _ := p.doing.Load().(string); work != "" {
		description = work
	}
	// A terminal that cannot show progress is no reason to stop.
	_ = p.bar.Set64(done)
	p.bar.Describe(description)
	p.showing = true
}

func (p *progress) hide() {
	if p.showing {
		_ = p.bar.Clear()
		p.showing = false
	}
}
