package mahjongfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/layoutfile"
)

// An answer has the fields of the verbs' JSON that another verb can use.
type answer struct {
	Position string          `json:"position"`
	Matrix   string          `json:"matrix"`
	Move     *mahjong.Move   `json:"move"`
	Moves    []mahjong.Move  `json:"moves"`
	Slots    json.RawMessage `json:"slots"`
	Error    string          `json:"error"`
}

// startsJSON looks for an object with a key, or a list of them. A matrix may
// have its rows in brackets, so a bracket alone counts only if lone is set.
func startsJSON(line string, lone bool) bool {
	inner := strings.TrimLeft(line, "[ \t")
	if rest, ok := strings.CutPrefix(inner, "{"); ok {
		rest = strings.TrimSpace(rest)
		return rest == "" || rest[0] == '"'
	}
	return lone && inner == ""
}

// readAnswers reads the JSON value that starts on the reader's line. One that a
// formatter has spread out ends where its last bracket stands alone on a line.
func readAnswers(lines *textfile.Reader) (answers []answer, err error) {
	text := bytes.Clone(bytes.TrimSpace(lines.Bytes()))
	closed := func() bool { return len(bytes.TrimSpace(lines.Bytes())) == 1 && json.Valid(text) }
	for spread := len(text) == 1; spread && !closed() && lines.Next(); {
		if text = append(text, lines.Bytes()...); len(text) > layoutfile.MaxBytes {
			return nil, tooLong(lines)
		}
	}
	if text[0] == '{' {
		text = append(append([]byte{'['}, text...), ']')
	}
	if err := json.Unmarshal(text, &answers); errors.As(err, new(*json.SyntaxError)) {
		return nil, errors.New("this JSON is broken or cut short")
	} else if err != nil {
		return nil, errNoPosition
	}
	return answers, nil
}

var errNoPosition = errors.New(`this JSON has no "position", a line of faces as deal writes it`)

func (a answer) missing() error {
	switch {
	case a.Error != "":
		return fmt.Errorf("an earlier step failed here: %s", textfile.Plain(a.Error))
	case a.Slots != nil:
		return errLayout
	}
	return errNoPosition
}

func (s *splitter) holdJSON() {
	line := s.lines.Line()
	answers, err := readAnswers(s.lines)
	if s.opening, s.ended = false, errors.Is(err, textfile.ErrLimit); err != nil {
		s.held = append(s.held, Entry{Line: line, Err: err})
	}
	for _, a := range answers {
		e := Entry{Line: line}
		switch {
		case a.Position != "":
			e = s.entry(a.Position, line)
		case a.Matrix != "":
			e.position, e.Err = mahjong.ReadMatrix(strings.NewReader(a.Matrix))
			if fault, ok := errors.AsType[*textfile.Error](e.Err); ok {
				e.Err = fault.Err // its line is one of the matrix, not of the file
			}
		default:
			e.Err = a.missing()
		}
		s.held = append(s.held, e)
	}
}

// Game reads a game as [mahjong.ReadGame] does. The JSON of deal may stand for
// its start, and that of solve or hint for moves.
func Game(r io.Reader, layout *mahjong.Layout) (*mahjong.Game, error) {
	var record strings.Builder
	var sources []int // for each line of the record, that of the file
	started := false
	lines := textfile.NewReader(r)
	for lines.Next() {
		text, line := lines.Text(), lines.Line()
		trimmed := strings.TrimSpace(text)
		if startsJSON(trimmed, false) {
			var err error
			if text, err = recordLines(lines, started); err != nil {
				return nil, &textfile.Error{Line: line, Err: err}
			}
		}
		started = started || trimmed != "" && trimmed[0] != '#'
		for range 1 + strings.Count(text, "\n") {
			sources = append(sources, line)
		}
		if record.WriteString(text + "\n"); record.Len() > layoutfile.MaxBytes {
			return nil, tooLong(lines)
		}
	}
	if lines.Err() != nil {
		return nil, lines.Err()
	}
	game, err := mahjong.ReadGame(strings.NewReader(record.String()), layout)
	if fault, ok := errors.AsType[*textfile.Error](err); ok && fault.Line > 0 {
		fault.Line = sources[min(fault.Line, len(sources))-1]
	}
	return game, err
}

// recordLines turns a JSON value into lines of a record.
func recordLines(lines *textfile.Reader, started bool) (string, error) {
	answers, err := readAnswers(lines)
	var record []string
	for _, a := range answers {
		if a.Move != nil {
			a.Moves = append(a.Moves, *a.Move)
		}
		switch start := a.Position + a.Matrix; {
		case !started && start != "":
			record, started = append(record, start), true
		case a.Moves == nil && start != "":
			return "", errors.New("a file holds one game, but here is another deal")
		case a.Moves == nil:
			return "", a.missing()
		}
		for _, m := range a.Moves {
			record = append(record, fmt.Sprintf("move %d %d", m[0], m[1]))
		}
	}
	return strings.Join(record, "\n"), err
}
