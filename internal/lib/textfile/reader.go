package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"
)

// MaxLine is the most bytes that a line may have, without its end.
const MaxLine = 1 << 20

// dosEnd is Ctrl-Z, with which DOS programs end a file.
var dosEnd = []byte{0x1A}

// Reader reads a text line by line, in UTF-8. It keeps blank lines and
// trailing spaces, which mean something in some formats.
type Reader struct {
	scanner *bufio.Scanner
	line    []byte
	number  int
	afterCR bool // the last line ended in CR, so a leading LF belongs to it
	err     error
}

// NewReader returns a Reader placed before the first line of r.
func NewReader(r io.Reader) *Reader {
	reader := &Reader{scanner: bufio.NewScanner(Decode(r))}
	reader.scanner.Buffer(make([]byte, 0, 64<<10), MaxLine+len("\n\r"))
	reader.scanner.Split(reader.split)
	return reader
}

// Next moves to the next line. It returns false at the end of the text and
// after a fault, which [Reader.Err] then gives.
func (r *Reader) Next() bool {
	if r.err != nil {
		return false
	}
	found := r.scanner.Scan()
	line, err := r.scanner.Bytes(), r.scanner.Err()
	switch {
	case errors.Is(err, bufio.ErrTooLong), len(line) > MaxLine:
		r.err = Errorf(r.number+1, "the line is %w of %s", ErrLimit, Size(MaxLine))
	case !found:
		r.err = err
	case bytes.IndexByte(line, 0) >= 0:
		r.err = &Error{Line: r.number + 1, Err: errNotText}
	default:
		// Files that were joined have byte-order marks in the middle.
		r.line = UTF8(bytes.TrimSuffix(bytes.TrimPrefix(line, utf8Mark), dosEnd))
		r.number++
		return true
	}
	r.line = nil
	return false
}

// split ends a line at a CR without waiting to see whether an LF follows.
func (r *Reader) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if r.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	rest := data[start:]
	end := bytes.IndexByte(rest, '\n')
	if end >= 0 {
		rest = rest[:end]
	}
	if cr := bytes.IndexByte(rest, '\r'); cr >= 0 {
		end = cr
	}
	switch {
	case end >= 0:
		r.afterCR = data[start+end] == '\r'
		return start + end + 1, rest[:end], nil
	case atEOF && len(rest) > 0:
		return len(data), rest, nil
	}
	return 0, nil, nil
}

// Bytes returns the line without its end. The next call of Next overwrites it.
func (r *Reader) Bytes() []byte { return r.line }

// Text returns the line without its end.
func (r *Reader) Text() string { return string(r.line) }

// Line returns the number of the line, counted from 1.
func (r *Reader) Line() int { return r.number }

// Err returns what ended the reading, or nil at the end of the text.
func (r *Reader) Err() error { return r.err }

// Tidy returns all the lines that a [Reader] would give for a decoded text, each
// with an LF, in a few passes over the whole. It reports false for a text that
// needs mending or refusing line by line. The result may be text itself.
func Tidy(text []byte) (lines []byte, ok bool) {
	has := func(part []byte) bool { return bytes.Contains(text, part) }
	if has([]byte("\r")) {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	}
	return text, len(text) <= MaxLine && bytes.HasSuffix(text, []byte("\n")) && utf8.Valid(text) &&
		!has([]byte("\r")) && !has([]byte{0}) && !has(dosEnd) && !has(utf8Mark)
}
