package textfile

import (
	"errors"
	"fmt"
	"strconv"
)

// ErrLimit is wrapped by the error for input past a size limit. Nothing after
// that point in the input is read.
var ErrLimit = errors.New("past the limit")

// Error is a fault in a text, with its place.
type Error struct {
	Line int   // counted from 1; 0 when the fault is in no one line
	Err  error // the cause
}

// Errorf returns an [*Error] whose cause is formatted as by [fmt.Errorf].
func Errorf(line int, format string, args ...any) error {
	return &Error{Line: line, Err: fmt.Errorf(format, args...)}
}

// Error gives the line, where there is one, and the cause.
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Err.Error()
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Quote prepares a piece of input for a message: quoted, with control
// characters escaped, and cut short if it is long.
func Quote(s string) string {
	const most = 40
	count := 0
	for i := range s {
		if count++; count > most {
			return strconv.Quote(s[:i] + "…")
		}
	}
	return strconv.Quote(s)
}

// Size words a limit in bytes.
func Size(n int) string {
	switch {
	case n >= 1<<20 && n%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", n>>20)
	case n >= 1<<10 && n%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", n>>10)
	}
	return fmt.Sprintf("%d bytes", n)
}

// InFile begins an error with its place, as FILE:LINE if it has a line.
func InFile(file string, err error) error {
	if inText, ok := errors.AsType[*Error](err); ok && inText.Line > 0 {
		return fmt.Errorf("%s:%d: %w", file, inText.Line, inText.Err)
	}
	return fmt.Errorf("%s: %w", file, err)
}
