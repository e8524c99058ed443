package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
)

// ErrBehind means that another writer has added entries, which [Log.News] gives.
var ErrBehind = errors.New("the saved game has moved on")

var (
	errTooLong = fmt.Errorf("the saved game is past the limit of %d MiB", MaxBytes>>20)
	errEdited  = errors.New("the file was edited or replaced while the game was open; open it again")
	errNoFile  = fmt.Errorf("%w: it is not a plain file", ErrDamaged)
)

// Log is a place in one saved game. It holds no file open, and is for one
// goroutine at a time.
type Log struct {
	store   *Store
	path    string
	offset  int64  // the bytes read or written so far
	lines   int    // the line ends among them
	unended bool   // they do not end in one, as after an editor
	sum     uint32 // their CRC, by which an edit of them shows
	// seen is the file when it last held nothing else. While it is the same,
	// nothing needs reading.
	seen fs.FileInfo
}

// Open reads a game, and returns the place at its end.
func (s *Store) Open(id string) (l *Log, r Record, err error) {
	path, err := s.path(id)
	if err != nil {
		return nil, r, err
	}
	l = &Log{store: s, path: path}
	err = l.use(os.O_RDONLY, func(_ *os.File, text []byte) error {
		r, err = parseRecord(text)
		l.advance(text)
		return err
	})
	return l, r, err
}

// News returns the entries that other writers have added.
func (l *Log) News() (entries []Entry, err error) {
	if info, err := os.Stat(l.path); err == nil && l.hasSeen(info) {
		return nil, nil
	}
	err = l.use(os.O_RDONLY, func(_ *os.File, text []byte) error {
		if entries, err = parseEntries(text, l.lines+1); err == nil {
			l.advance(text)
		}
		return err
	})
	return entries, err
}

// Append adds entries, and returns once they are on disk. After an error the
// file holds none of them.
func (l *Log) Append(entries ...Entry) error {
	text, err := encodeLines(entries)
	if err != nil {
		return err
	}
	if l.unended {
		text = append([]byte("\n"), text...)
	}
	if l.offset+int64(len(text)) > MaxBytes {
		return errTooLong
	}
	return l.use(os.O_RDWR, func(file *os.File, unread []byte) error {
		if len(unread) > 0 {
			return ErrBehind
		}
		if err := write(file, l.offset, text); err != nil {
			// Should this fail too, what remains reads as a torn line.
			_ = file.Truncate(l.offset)
			return err
		}
		l.advance(text)
		return nil
	})
}

func write(file *os.File, offset int64, text []byte) error {
	if err := file.Truncate(offset); err != nil { // drops a torn line
		return err
	}
	if _, err := file.WriteAt(text, offset); err != nil {
		return err
	}
	return file.Sync()
}

// use calls f under the lock, with the file and the text after the offset.
func (l *Log) use(mode int, f func(file *os.File, unread []byte) error) error {
	return l.store.locked(func() error {
		// Opening a pipe would wait for ever, with the lock held.
		info, err := os.Stat(l.path)
		if err != nil {
			return notFound(err)
		} else if !info.Mode().IsRegular() {
			return errNoFile
		}
		file, err := os.OpenFile(l.path, mode, 0)
		if err != nil {
			return notFound(err)
		}
		defer file.Close()
		unread, err := l.unread(file, info)
		if err != nil {
			return err
		}
		if err := f(file, withoutTornLine(unread)); err != nil {
			return err
		}
		if mode != os.O_RDONLY {
			info, err = file.Stat()
		}
		if l.seen = nil; err == nil && info.Size() == l.offset {
			l.seen = info
		}
		return nil
	})
}

func (l *Log) hasSeen(info fs.FileInfo) bool {
	return l.seen != nil && info.Size() == l.offset && info.ModTime().Equal(l.seen.ModTime()) && os.SameFile(info, l.seen)
}

// unread returns the text after the offset, provided that the text before it is
// still what it was. A move appended to another game would ruin that one.
func (l *Log) unread(file *os.File, info fs.FileInfo) ([]byte, error) {
	switch {
	case l.hasSeen(info):
		return nil, nil
	case info.Size() < l.offset:
		return nil, errEdited
	case info.Size() > MaxBytes:
		return nil, errTooLong
	}
	text := make([]byte, info.Size())
	if _, err := io.ReadFull(file, text); err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(text[:l.offset]) != l.sum {
		return nil, errEdited
	}
	return text[l.offset:], nil
}

// withoutTornLine drops a last line that a crash cut short, or that a power cut
// left as zeros. Its move was never acknowledged. Any other text stays, to be
// reported as damage.
func withoutTornLine(text []byte) []byte {
	start := bytes.LastIndexByte(text, '\n') + 1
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
