package layoutfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
)

// A jsonBoard is an object of mah's or of Petak's.
type jsonBoard struct {
	Name     string      `json:"name"`
	Map      []any       `json:"map"`      // mah's tiles
	Boards   []jsonBoard `json:"boards"`   // of mah's object that wraps a list of boards
	Slots    []any       `json:"slots"`    // Petak's
	Position string      `json:"position"` // a deal of Petak's
	Matrix   string      `json:"matrix"`   // a drawing of Petak's

	line int
}

// startsJSON looks for an object or a list of them, and so not for a PGN tag.
func startsJSON(line string) bool {
	inner := strings.TrimLeft(line, "[ \t")
	return inner == "" || inner[0] == '{' || inner[0] == ']'
}

func readJSON(text string) (drafts []draft, err error) {
	boards, err := jsonBoards(text)
	if err != nil {
		return nil, err
	}
	for i, board := range boards {
		d, err := board.draft()
		if errors.Is(err, ErrFormat) && len(boards) == 1 {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("board %s: %w", cmp.Or(tidy(board.Name), fmt.Sprint(i+1)), err)
		}
		if drafts, err = appendNew(drafts, d); err != nil {
			return nil, err
		}
	}
	return drafts, nil
}

// jsonBoards reads objects and lists of them, one after another.
func jsonBoards(text string) (boards []jsonBoard, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	for line, counted := 1, 0; ; {
		rest := strings.TrimSpace(text[decoder.InputOffset():])
		if rest == "" {
			return boards, nil
		}
		start := len(strings.TrimRight(text, " \t\n")) - len(rest)
		line, counted = line+strings.Count(text[counted:max(start, counted)], "\n"), max(start, counted)
		board := jsonBoard{line: line}
		var target any = &board
		if rest[0] == '[' {
			target = &board.Boards
		}
		switch err := decoder.Decode(target); {
		case errors.Is(err, io.ErrUnexpectedEOF):
			return nil, textfile.Errorf(1+strings.Count(text, "\n"), "broken JSON: it stops short")
		case err != nil:
			return nil, brokenJSON(err, rest, line)
		case board.Boards != nil && board.Map == nil:
			boards = append(boards, board.Boards...)
		default:
			boards = append(boards, board)
		}
	}
}

// brokenJSON places the fault of a value that starts a text, on the line given.
func brokenJSON(err error, text string, line int) error {
	if _, ok := errors.AsType[*json.SyntaxError](err); !ok {
		return ErrFormat
	}
	// A decoder's offsets leave out what it skipped, and those of Unmarshal do not.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(any))); ok {
		line += strings.Count(text[:syntax.Offset], "\n")
	}
	return textfile.Errorf(line, "broken JSON: %w", err)
}

func (b jsonBoard) draft() (draft, error) {
	d := draft{name: b.Name, line: b.line}
	switch {
	case b.Position != "":
		return draftOf(mahjong.ParsePosition(b.Position, nil))
	case b.Matrix != "":
		return draftOf(mahjong.ReadMatrix(strings.NewReader(b.Matrix)))
	case b.Slots == nil && b.Map == nil && b.line > 0:
		return d, ErrFormat
	}
	for i, entry := range b.Slots {
		s, ok := slotOf(entry)
		if !ok {
			return d, fmt.Errorf("slot %d is not three whole numbers, [x, y, z]", i)
		}
		if err := d.add(s[0], s[1], s[2]); err != nil {
			return d, err
		}
	}
	return d, d.addMahLayers(b.Map)
}

func slotOf(entry any) (slot [3]int, ok bool) {
	numbers, _ := entry.([]any)
	ok = len(numbers) == len(slot)
	for i := 0; ok && i < len(slot); i++ {
		slot[i], ok = whole(numbers[i])
	}
	return slot, ok
}
