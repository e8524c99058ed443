// Package mahjongfile reads the files in which people and Petak's own verbs give
// Mahjong positions: lines of faces, JSON, a matrix file, or a game's record.
package mahjongfile

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/layoutfile"
)

// An Entry is a position as it was read. A line is parsed only when it is asked
// for, so that parsing can be spread over the cores.
type Entry struct {
	Line int
	Size int   // bytes held
	Err  error // why there is no position here

	text     string
	layout   *mahjong.Layout
	position mahjong.Position // in place of the text
}

// Position returns the position, valid and the caller's own.
func (e Entry) Position() (mahjong.Position, error) {
	if e.Err != nil || e.position.Layout != nil {
		return e.position, e.Err
	}
	return mahjong.ParsePosition(e.text, e.layout)
}

var errLayout = errors.New("this is a layout, which has no faces; name it with --layout")

// maxTitleLines bounds the lines that are held back in case a matrix follows.
const maxTitleLines = 8

// Entries yields the positions of a file. Those that name no layout are on the
// one given. A program on a pipe waits for each answer, so nothing is read ahead
// there; only a file may have a title above a matrix or a record.
func Entries(r io.Reader, layout *mahjong.Layout, pipe bool) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		s := splitter{lines: textfile.NewReader(r), layout: layout, opening: true}
		for s.next() {
			if s.opening = s.opening && !pipe && len(s.held) <= maxTitleLines; !s.opening && !s.release(yield) {
				return
			}
		}
		switch {
		case !s.release(yield), s.ended:
		case s.lines.Err() != nil:
			yield(Entry{Err: s.lines.Err()})
		case s.comments && s.opening && !s.found && !pipe:
			yield(Entry{Err: errors.New("there is no Mahjong position in this file: every line begins with #, as a comment does")})
		}
	}
}

// First returns the first position of a file. A title may stand above it.
func First(r io.Reader, layout *mahjong.Layout) (mahjong.Position, error) {
	fault := errors.New("the file holds no position")
	for entry := range Entries(r, layout, false) {
		p, err := entry.Position()
		if err == nil {
			return p, nil
		}
		if fault = err; !errors.As(err, new(*textfile.Error)) {
			fault = &textfile.Error{Line: entry.Line, Err: err}
		}
		if entry.Err != nil || hasFaces(entry.text) {
			break
		}
	}
	return mahjong.Position{}, fault
}

type splitter struct {
	lines  *textfile.Reader
	layout *mahjong.Layout
	held   []Entry
	spelt  struct { // the last layout that a line spelt out, which a batch of deals repeats
		prefix string
		layout *mahjong.Layout
	}

	opening         bool // no position has come yet
	comments, found bool
	ended           bool // the rest of the file was one entry
}

func (s *splitter) release(yield func(Entry) bool) bool {
	for _, entry := range s.held {
		if !yield(entry) {
			return false
		}
	}
	s.held = s.held[:0]
	return true
}

// next holds the entries of the next line that is not blank or a comment.
func (s *splitter) next() bool {
	for !s.ended && s.lines.Next() {
		text, line := strings.TrimSpace(s.lines.Text()), s.lines.Line()
		switch {
		case strings.Trim(text, ",;\t ") == "":
			continue
		case text[0] == '#':
			s.comments = true
			continue
		case s.opening && mahjong.IsMatrixRow(text) && !startsJSON(text, false):
			s.holdRest(mahjong.ReadMatrix)
		case s.opening && strings.HasPrefix(strings.ToLower(text), "mahjong-game"):
			s.holdRest(s.readRecord)
		case startsJSON(text, true):
			s.holdJSON()
		default:
			s.held = append(s.held, s.entry(text, line))
			s.opening = s.opening && !hasFaces(text)
		}
		s.found = true
		return true
	}
	return false
}

func (s *splitter) entry(text string, line int) Entry {
	e := Entry{Line: line, Size: len(text), text: text, layout: s.layout}
	if prefix, _, ok := strings.Cut(text, "]:"); ok {
		if prefix != s.spelt.prefix {
			p, _ := mahjong.ParsePosition(text, nil) // a fault is found again when the position is asked for
			s.spelt.prefix, s.spelt.layout = prefix, p.Layout
		}
		e.layout = s.spelt.layout
	}
	return e
}

func (s *splitter) readRecord(r io.Reader) (mahjong.Position, error) {
	game, err := mahjong.ReadGame(r, s.layout)
	if err != nil {
		return mahjong.Position{}, err
	}
	return game.Position(), nil
}

// holdRest reads the rest of the file as one position. What stood above was its title.
func (s *splitter) holdRest(read func(io.Reader) (mahjong.Position, error)) {
	e := Entry{Line: s.lines.Line()}
	text, err := restOf(s.lines)
	if e.Err = err; err == nil {
		e.position, e.Err = read(strings.NewReader(text))
	}
	if fault, ok := errors.AsType[*textfile.Error](e.Err); ok && err == nil {
		fault.Line += e.Line - 1
		if mahjong.IsMatrixRow(text[:strings.IndexByte(text, '\n')]) && isLayout(text) {
			e.Err = errLayout
		}
	}
	s.held, s.ended = append(s.held[:0], e), true
}

func hasFaces(line string) bool {
	for word := range strings.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(" \t,;:\"", c) }) {
		if _, err := mahjong.ParseTile(word); err == nil {
			return true
		}
	}
	return false
}

func isLayout(text string) bool {
	file, err := layoutfile.Read(strings.NewReader(text), "")
	if err == nil {
		_, err = file.Layout(0)
	}
	return err == nil
}

// restOf returns the text from the line that the reader is on.
func restOf(lines *textfile.Reader) (string, error) {
	var text strings.Builder
	for more := true; more; more = lines.Next() {
		if text.Len() > layoutfile.MaxBytes {
			return "", tooLong(lines)
		}
		text.Write(lines.Bytes())
		text.WriteByte('\n')
	}
	return text.String(), lines.Err()
}

func tooLong(lines *textfile.Reader) error {
	return textfile.Errorf(lines.Line(), "the file is %w of %d MiB", textfile.ErrLimit, layoutfile.MaxBytes>>20)
}
