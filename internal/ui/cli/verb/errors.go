package verb

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
)

// The exit statuses. "No" is an answer, and exits with StatusOK.
const (
	StatusOK          = 0
	StatusBadInput    = 1
	StatusUsage       = 2
	StatusInterrupted = 130 // as shells report Ctrl-C
)

// Exit is the error of a command that has already said what went wrong. Any
// other error that a command returns is one of usage.
type Exit int

func (e Exit) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

type usageError struct{ error }

// Usagef returns the error for a command line that makes no sense.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func isUsage(err error) bool { return errors.As(err, new(usageError)) }

// fault is an error with its place in the input.
type fault struct {
	file  string
	line  int
	cause string
	err   error
}

// At places an error in a file, at a line or at 0. An error that knows its own
// line, as a [*textfile.Error] does, keeps it.
func At(file string, line int, err error) error {
	if err == nil {
		return nil
	}
	return place(file, line, err)
}

func place(file string, line int, err error) *fault {
	if placed, ok := errors.AsType[*fault](err); ok {
		return placed
	}
	f := &fault{file: file, line: line, cause: err.Error(), err: err}
	f.cause = strings.ReplaceAll(f.cause, context.DeadlineExceeded.Error(), "the time ran out; --time allows more")
	// The place is printed first, so it leaves the cause.
	if inText, ok := errors.AsType[*textfile.Error](err); ok && inText.Line > 0 {
		f.line = inText.Line
		f.cause = strings.Replace(f.cause, inText.Error(), inText.Err.Error(), 1)
	} else if onPath, ok := errors.AsType[*fs.PathError](err); ok && onPath.Path == file {
		f.cause = strings.Replace(f.cause, onPath.Error(), onPath.Err.Error(), 1)
	}
	return f
}

func (f *fault) Error() string {
	switch {
	case f.file == "":
		return f.cause
	case f.line == 0:
		return f.file + ": " + f.cause
	}
	return fmt.Sprintf("%s:%d: %s", f.file, f.line, f.cause)
}

func (f *fault) Unwrap() error { return f.err }

// faultJSON stands in the output for the answer that an item did not get.
type faultJSON struct {
	Error string `json:"error"`
	Line  int    `json:"line"`
	File  string `json:"file,omitempty"`
}

// Fail reports a bad item: on standard error and, with --json, in the place of
// its answer. The command goes on, and will exit with status 1.
func (e *Env) Fail(err error) { e.report(place("", 0, err), e.JSON) }

func (e *Env) report(f *fault, inJSON bool) {
	if inJSON {
		// A failed write is kept by the output, and ends the command.
		_ = e.out.write(appendJSON(nil, faultJSON{f.cause, f.line, f.file}))
	}
	message := f.Error()
	if f.file == "" {
		message = "petak: " + message
	}
	// A file's name is someone else's text too. A cause may have several lines.
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		lines[i] = textfile.Plain(line)
	}
	e.out.complain(strings.Join(lines, "\n"), true)
}

// Notef tells the person something on standard error, without failing.
func (e *Env) Notef(format string, args ...any) { e.out.complain(fmt.Sprintf(format, args...), false) }
