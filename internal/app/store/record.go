package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

const (
	// Version is the newest format. A game is written in the oldest that can hold it.
	Version = 2
	// MaxBytes bounds a saved game. It holds two days of the maze game.
	MaxBytes = 64 << 20
)

// Errors for a file that cannot be played on. Such a file is never written to.
var (
	ErrDamaged = errors.New("damaged saved game")
	ErrNewer   = errors.New("saved by a newer Petak")
)

var (
	errEmpty   = words.Errorf("there is nothing in this file")
	errForeign = words.Errorf("this is not a game that Petak exported; a PGN game, a layout or a map is opened in its own game")
)

// Record is a whole saved game.
type Record struct {
	Header
	Entries []Entry
}

// Header is the first line of a saved game.
type Header struct {
	Version int       `json:"petak"`
	Game    string    `json:"game"`
	Created time.Time `json:"created"`
	// Checkpoint marks a game that is kept as it is, and played on in copies.
	Checkpoint bool `json:"checkpoint,omitempty"`
	// Start describes the first position completely, in the game's own terms.
	Start json.RawMessage `json:"start"`
}

// Entry is each later line: a move, a new name, or the clock alone.
type Entry struct {
	Move   string  `json:"move,omitempty"`
	Name   *string `json:"name,omitempty"`
	Millis int64   `json:"ms"` // time played since the start
	Line   int     `json:"-"`  // where it was read, or 0
}

// Clock returns the time played when the entry was made.
func (e Entry) Clock() time.Duration { return time.Duration(e.Millis) * time.Millisecond }

// Name returns the last name that the game was given, if any.
func (r Record) Name() string {
	for _, entry := range slices.Backward(r.Entries) {
		if entry.Name != nil {
			return *entry.Name
		}
	}
	return ""
}

// Clock returns the time played: the latest that any entry gives. Two programs
// on one game each keep a clock, so the last entry need not have it.
func (r Record) Clock() (played time.Duration) {
	for _, entry := range r.Entries {
		played = max(played, entry.Clock())
	}
	return played
}

// Upgrades reports whether r is an older record under the header of a later
// version, with or without more entries.
func (r Record) Upgrades(old Record) bool {
	if r.Version <= old.Version || len(r.Entries) < len(old.Entries) {
		return false
	}
	r.Version, r.Entries = old.Version, r.Entries[:len(old.Entries)]
	text, err := r.Bytes()
	oldText, oldErr := old.Bytes()
	return err == nil && oldErr == nil && bytes.Equal(text, oldText)
}

// Bytes returns the record as it stands in a file.
func (r Record) Bytes() ([]byte, error) {
	r.Version = max(r.Version, 1)
	head, err := encodeLines([]Header{r.Header})
	if err != nil {
		return nil, err
	}
	entries, err := encodeLines(r.Entries)
	return append(head, entries...), err
}

func encodeLines[T any](values []T) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

// ReadRecord reads an exported game, in any encoding that an editor gave it. If
// its last line was cut short, that is left out, and torn is true.
func ReadRecord(r io.Reader) (record Record, torn bool, err error) {
	all, err := io.ReadAll(io.LimitReader(textfile.Decode(r), MaxBytes+1))
	if err != nil {
		return record, false, err
	} else if len(all) > MaxBytes {
		return record, false, errTooLong
	}
	whole := withoutTornLine(all)
	if len(whole) == 0 {
		whole = all // a header that is cut short is damage
	}
	text, err := textfile.ReadAll(bytes.NewReader(whole), MaxBytes)
	switch body := bytes.TrimSpace(text); {
	case err != nil:
	case len(body) == 0:
		err = errEmpty
	case body[0] != '{' || !bytes.Contains(body, []byte(`"petak"`)):
		err = errForeign
	default:
		record, err = parseRecord(text)
	}
	return record, len(whole) < len(all), err
}

func parseRecord(text []byte) (r Record, err error) {
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	body := bytes.TrimLeft(text, " \t\r\n")
	line := 1 + countLines(text[:len(text)-len(body)])
	head, rest, _ := bytes.Cut(body, []byte("\n"))

	// The version comes first, as a newer header may have any other fields.
	var stamp struct{ Petak int }
	if json.Unmarshal(head, &stamp) != nil || stamp.Petak < 1 {
		return r, textfile.Errorf(line, `%w: it does not begin with a line such as {"petak":1,…}`, ErrDamaged)
	}
	if stamp.Petak > Version {
		return r, fmt.Errorf("%w: it has format %d, and this one reads up to %d", ErrNewer, stamp.Petak, Version)
	}
	if err := decodeLine(head, line, &r.Header); err != nil {
		return r, err
	}
	r.Entries, err = parseEntries(rest, line+1)
	return r, err
}

func parseEntries(text []byte, line int) ([]Entry, error) {
	const century = 100 * 365 * 24 * 3600 * 1000
	var entries []Entry
	for row := range bytes.Lines(text) {
		if len(bytes.TrimSpace(row)) > 0 {
			entry := Entry{Line: line}
			if err := decodeLine(row, line, &entry); err != nil {
				return nil, err
			}
			if entry.Millis < 0 || entry.Millis > century {
				return nil, textfile.Errorf(line, "%w: %d ms is no time on a clock", ErrDamaged, entry.Millis)
			}
			entries = append(entries, entry)
		}
		line++
	}
	return entries, nil
}

// decodeLine refuses what it does not understand, so that no move is passed
// over in silence.
func decodeLine(row []byte, line int, into any) error {
	if row := bytes.TrimSpace(row); !bytes.HasPrefix(row, []byte("{")) {
		return textfile.Errorf(line, "%w: %s is not an entry", ErrDamaged, textfile.Quote(string(row)))
	}
	decoder := json.NewDecoder(bytes.NewReader(row))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return textfile.Errorf(line, "%w: %w", ErrDamaged, err)
	}
	if extra := bytes.TrimSpace(row[decoder.InputOffset():]); len(extra) > 0 {
		return textfile.Errorf(line, "%w: %s follows the entry", ErrDamaged, textfile.Quote(string(extra)))
	}
	return nil
}

func countLines(text []byte) int { return bytes.Count(text, []byte("\n")) }
