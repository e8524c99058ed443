package mahjong

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/petak/petak/internal/lib/textfile"
)

// recordMagic starts a record, before the version of its format.
const (
	recordMagic   = "mahjong-game"
	recordVersion = "1"
)

// String returns the game's record, as [ReadGame] reads it. It holds the layout
// and the deal in full, so it needs no seed and no other file:
//
//	mahjong-game 1
//	layout row
//	slots 0,0,0 2,0,0 4,0,0 6,0,0
//	deal 1m 2p 2p 1m
//	move 0 3 @1.5s
//	reshuffle -1m 2p 2p -1m @4s
//	undo
//	clock 6s
func (g *Game) String() string {
	var b strings.Builder
	fmt.Fprintln(&b, recordMagic, recordVersion)
	if name := strings.Fields(g.start.Layout.name); len(name) > 0 {
		fmt.Fprintln(&b, "layout", strings.Join(name, " "))
	}
	b.WriteString("slots")
	for _, s := range g.start.Layout.slots {
		fmt.Fprintf(&b, " %d,%d,%d", s.X, s.Y, s.Z)
	}
	b.WriteString("\ndeal ")
	writeTiles(&b, g.start.Tiles)
	b.WriteByte('\n')
	for _, s := range g.steps {
		fmt.Fprintln(&b, s)
	}
	b.WriteString(strings.Repeat("undo\n", len(g.steps)-g.made))
	fmt.Fprintln(&b, "clock", g.clock)
	return b.String()
}

// String returns the step as a line of a record, without its end.
func (s Step) String() string {
	if s.Reshuffle == nil {
		return fmt.Sprintf("move %d %d @%v", s.Move[0], s.Move[1], s.At)
	}
	var b strings.Builder
	writeTiles(&b, s.Reshuffle)
	return fmt.Sprintf("reshuffle %s @%v", &b, s.At)
}

// ParseGame is [ReadGame] for a string.
func ParseGame(s string) (*Game, error) { return ReadGame(strings.NewReader(s), nil) }

// ReadGame reads a record as [Game.String] writes it, and checks every step.
// Lines that are added to a record carry its game on.
//
// A record may also be as short as a position, read as by [ParsePosition] with
// the layout given, and then two slot numbers on a line for each move. The
// start may be a matrix, as [ReadMatrix] reads it, which ends at the first line
// that begins with "move". A fault is a [*ParseError] with its line.
func ReadGame(r io.Reader, layout *Layout) (*Game, error) {
	record := recordReader{layout: layout}
	lines := textfile.NewReader(r)
	for more := lines.Next(); more; {
		var err error
		switch line := strings.TrimSpace(lines.Text()); {
		case line == "" || line[0] == '#':
		case record.game == nil && !unicode.IsLetter(rune(line[0])) && IsMatrixRow(line):
			if more, err = record.readMatrix(lines); err != nil {
				return nil, err
			}
			continue
		default:
			if err = record.read(line); err != nil {
				return nil, &ParseError{Line: lines.Line(), Err: err}
			}
		}
		more = lines.Next()
	}
	switch {
	case lines.Err() != nil:
		return nil, lines.Err()
	case record.game == nil:
		return nil, errors.New("this is not a game of Mahjong solitaire: it has no deal")
	}
	return record.game, nil
}

type recordReader struct {
	name   string // of a layout whose slots have not come yet
	layout *Layout
	game   *Game
}

func (r *recordReader) read(line string) error {
	if r.game == nil {
		return r.readStart(line)
	}
	line, at, timed := strings.Cut(line, "@")
	if timed {
		if err := r.setClock(at); err != nil {
			return err
		}
	}
	switch word, rest := cutWord(line); word {
	case "move":
		return r.play(rest)
	case "reshuffle":
		tiles, err := parseTiles(rest, r.game.now.Layout)
		if err != nil {
			return err
		}
		return r.game.Reshuffle(Position{r.game.now.Layout, tiles})
	case "undo":
		return done(r.game.Undo(), word)
	case "redo":
		return done(r.game.Redo(), word)
	case "clock":
		return r.setClock(rest)
	}
	return r.play(line)
}

func done(ok bool, what string) error {
	if !ok {
		return errors.New("there is no step to " + what)
	}
	return nil
}

// cutWord parts a line's first word, in lower case, from the rest.
func cutWord(line string) (word, rest string) {
	if i := strings.IndexAny(line, " \t"); i >= 0 {
		line, rest = line[:i], strings.TrimSpace(line[i:])
	}
	return strings.ToLower(line), rest
}

func (r *recordReader) readStart(line string) (err error) {
	switch word, rest := cutWord(line); word {
	case recordMagic:
		if rest != recordVersion {
			return fmt.Errorf("the record is of version %s, and only version %s can be read", textfile.Quote(rest), recordVersion)
		}
	case "layout":
		r.name = rest
	case "slots":
		r.layout, err = parseSlots(r.name, rest)
		r.name = ""
	case "deal":
		err = r.deal(rest)
	default:
		err = r.deal(line)
	}
	return err
}

// readMatrix starts the game on the matrix whose first row the reader is on. It
// reports whether it has left the reader on a move.
func (r *recordReader) readMatrix(lines *textfile.Reader) (atMove bool, err error) {
	first := true
	start, err := readMatrix(lines, func() bool {
		if !first && !lines.Next() {
			return false
		}
		word, _ := cutWord(strings.TrimSpace(lines.Text()))
		first, atMove = false, word == "move"
		return !atMove
	})
	if err == nil {
		r.game, err = NewGame(start)
	}
	return atMove, err
}

func (r *recordReader) deal(line string) error {
	if r.name != "" {
		line = r.name + ":" + line
	}
	start, err := ParsePosition(line, r.layout)
	if err == nil {
		r.game, err = NewGame(start)
	}
	return err
}

// parseSlots returns a built-in layout if the name and the slots are its own.
func parseSlots(name, text string) (*Layout, error) {
	var slots []Slot
	for field := range strings.FieldsSeq(text) {
		n, ok := parseIntegers(field, 3)
		if !ok {
			return nil, fmt.Errorf("%s is not a slot, x,y,z", textfile.Quote(field))
		}
		slots = append(slots, Slot{n[0], n[1], n[2]})
		if last := len(slots) - 1; last > 0 && compareSlots(slots[last-1], slots[last]) > 0 {
			return nil, fmt.Errorf("slot %s is out of order: they go by z, then y, then x", field)
		}
	}
	if namesake, ok := LayoutNamed(name); ok && slices.Equal(slots, namesake.slots) {
		return namesake, nil
	}
	return NewLayout(name, slots)
}

func (r *recordReader) play(text string) error {
	n, ok := parseIntegers(text, 2)
	if !ok {
		return fmt.Errorf("%s is not a move: two slot numbers", textfile.Quote(strings.TrimSpace(text)))
	}
	return r.game.Play(Move{n[0], n[1]})
}

func parseIntegers(text string, count int) ([]int, bool) {
	var numbers []int
	for field := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(" \t,;+[]", c) }) {
		n, err := strconv.Atoi(field)
		if err != nil || len(numbers) == count {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, len(numbers) == count
}

func (r *recordReader) setClock(text string) error {
	played, err := time.ParseDuration(strings.TrimSpace(text))
	if err != nil || played < 0 {
		return fmt.Errorf("%s is not a time such as 1m30s", textfile.Quote(text))
	}
	r.game.SetClock(played)
	return nil
}
