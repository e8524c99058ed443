package pgn

import (
	"bytes"
	"errors"

	"github.com/petak/petak/internal/lib/textfile"
)

// A buffer holds the lines of the game that is being split, and reads each only
// when it is needed. Reading may move text, but keeps every place in it.
type buffer struct {
	lines   *textfile.Reader // nil if text has them all from the start, and so never changes
	store   []byte           // the memory of text
	text    []byte           // whole lines, each with its '\n', from the start of the present game
	at      int              // how far text has been looked at
	line    int              // the number of text's first line
	skipped int              // lines of the file before those that lines reads
	err     error
}

// more reports whether there is a byte at b.at, and reads a line if need be.
func (b *buffer) more() bool { return b.at < len(b.text) || b.readLine() }

func (b *buffer) readLine() bool {
	if b.err != nil || b.lines == nil {
		return false
	}
	if !b.lines.Next() {
		b.err = b.lines.Err()
		if fault, ok := errors.AsType[*ParseError](b.err); ok {
			fault.Line += b.skipped
		}
		return false
	}
	line := b.lines.Bytes()
	size := len(b.text) + len(line) + 1
	if size > MaxGameSize {
		b.err = textfile.Errorf(b.line, "the game is %w of %d MiB", ErrLimit, MaxGameSize>>20)
		return false
	}
	if size > cap(b.text) {
		if 2*size > cap(b.store) {
			b.store = make([]byte, max(2*size, 16<<10))
		}
		b.text = b.store[:copy(b.store, b.text)]
	}
	b.text = append(append(b.text, line...), '\n')
	return true
}

// take returns the text that has been looked at, for keeping, and drops it.
func (b *buffer) take() []byte {
	text := b.text[:b.at:b.at]
	if b.lines != nil {
		text = bytes.Clone(text)
	}
	b.drop()
	return text
}

// drop forgets the text that has been looked at.
func (b *buffer) drop() {
	b.line += bytes.Count(b.text[:b.at], []byte{'\n'})
	b.text, b.at = b.text[b.at:], 0
}
