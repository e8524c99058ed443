package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"hash/crc32"

	"github.com/petak/petak/internal/app/words"
)

// ErrBehind means that another writer has added entries, which [Log.News] gives.
var ErrBehind = errors.New("the saved game has moved on")

// ErrEdited means that the file no longer begins with what the log has read.
var ErrEdited = words.Errorf("the file was edited or replaced while the game was open; open it again")

var errTooLong = words.Errorf("the saved game is past the limit of %d MiB", MaxBytes>>20)

// Log is a place in one saved game. It holds no file open, and is for one
// goroutine at a time.
type Log struct {
	store   *Store
	name    string
	offset  int64  // the bytes read or written so far
	lines   int    // the line ends among them
	unended bool   // they do not end in one, as after an editor
	sum     uint32 // their CRC, by which an edit of them shows
	// seen is the file when it was last read. While it is the same, and of the
	// length of offset, nothing needs reading.
	seen Info
}

// Open reads a game, and returns the place at its end.
func (s *Store) Open(id string) (l *Log, r Record, err error) {
	name, err := gameFile(id)
	if err != nil {
		return nil, r, err
	}
	l = &Log{store: s, name: name}
	text, err := l.unread()
	if err != nil {
		return nil, r, err
	}
	l.advance(text)
	r, err = parseRecord(text)
	return l, r, err
}

// News returns the entries that other writers have added.
func (l *Log) News() (entries []Entry, err error) {
	text, err := l.unread()
	if err != nil {
		return nil, err
	}
	if entries, err = parseEntries(text, l.lines+1); err == nil {
		l.advance(text)
	}
	return entries, err
}

// Append adds entries, and returns once they are safe. After an error the file
// holds none of them.
func (l *Log) Append(entries ...Entry) error {
	text, err := encodeLines(entries)
	if err != nil {
		return err
	}
	if l.unended {
		text = append([]byte("\n"), text...)
	}
	return l.write(l.offset, text, func() error { return l.store.fs.WriteAt(l.name, l.offset, text) })
}

// Upgrade replaces the file with a record that holds all that it held, under the
// header of a later version. Others who have the game open get [ErrEdited], and
// can tell it from an edit by [Record.Upgrades].
func (l *Log) Upgrade(r Record) error {
	text, err := r.Bytes()
	if err != nil {
		return err
	}
	return l.write(0, text, func() error { return l.store.fs.Replace(l.name, text) })
}

// write has put place text at an offset, unless the log is behind.
func (l *Log) write(offset int64, text []byte, put func() error) error {
	if offset+int64(len(text)) > MaxBytes {
		return errTooLong
	}
	return l.store.locked(func() error {
		if unread, err := l.unread(); err != nil {
			return err
		} else if len(unread) > 0 {
			return ErrBehind
		}
		if err := put(); err != nil {
			return notFound(err)
		}
		if offset == 0 {
			*l = Log{store: l.store, name: l.name}
		}
		l.advance(text)
		l.seen, _ = l.store.fs.Stat(l.name) // after an error the file is just read again
		return nil
	})
}

// unread returns the whole lines after the offset, provided that the text before
// it is still what it was. A move appended to another game would ruin that one.
func (l *Log) unread() ([]byte, error) {
	info, err := l.store.fs.Stat(l.name)
	switch {
	case err != nil:
		return nil, notFound(err)
	case info.Size == l.offset && info.Size == l.seen.Size && info.Changed.Equal(l.seen.Changed):
		return nil, nil
	case info.Size > MaxBytes:
		return nil, errTooLong
	}
	text, err := l.store.fs.Read(l.name)
	if err != nil {
		return nil, notFound(err)
	}
	if int64(len(text)) < l.offset || crc32.ChecksumIEEE(text[:l.offset]) != l.sum {
		return nil, ErrEdited
	}
	l.seen = info
	return withoutTornLine(text[l.offset:]), nil
}

// withoutTornLine drops a last line that a crash cut short, or that a power cut
// left as zeros. Its move was never acknowledged. Any other text stays, to be
// reported as damage.
func withoutTornLine(text []byte) []byte {
	start := bytes.LastIndexAny(text, "\r\n") + 1
	if last := text[start:]; len(last) > 0 && (last[0] == '{' || last[0] == 0) && !json.Valid(last) {
		return text[:start]
	}
	return text
}

func (l *Log) advance(text []byte) {
	if len(text) > 0 {
		l.offset += int64(len(text))
		l.sum = crc32.Update(l.sum, crc32.IEEETable, text)
		l.lines += countLines(text)
		l.unended = text[len(text)-1] != '\n'
	}
}
