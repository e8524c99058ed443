package mahjong

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/mahjong"
)

const (
	// unchecked stands for the difficulty of a deal that no solver has seen.
	unchecked = "unchecked"
	// maxLabel bounds the characters shown of a name that came from a file.
	maxLabel = 60
)

// start is how a saved game begins. The slots and tiles are the game; the rest
// only describes it.
type start struct {
	Layout     string  `json:"layout"`
	Deal       *uint64 `json:"deal,omitempty"` // nil for a given position
	Difficulty string  `json:"difficulty,omitempty"`
	Slots      string  `json:"slots"`
	Tiles      string  `json:"tiles"`
}

func startAt(p mahjong.Position) start {
	faces := make([]string, len(p.Tiles))
	for i, t := range p.Tiles {
		faces[i] = t.String()
	}
	return start{Layout: label(p.Layout.Name()), Slots: slotsText(p.Layout), Tiles: strings.Join(faces, " ")}
}

func slotsText(layout *mahjong.Layout) string {
	slots := make([]string, layout.Len())
	for i, s := range layout.Slots() {
		slots[i] = fmt.Sprintf("%d,%d,%d", s.X, s.Y, s.Z)
	}
	return strings.Join(slots, " ")
}

func open(_ *play.Library, text json.RawMessage) (play.Game, error) {
	s, err := play.Decode[start](text)
	if err != nil {
		return nil, err
	}
	// The two fields are lines of a record, and must not smuggle in others.
	if strings.ContainsAny(s.Slots+s.Tiles, ":\r\n") {
		return nil, errors.New("the slots and the tiles are words with spaces between them")
	}
	s.Layout, s.Difficulty = label(s.Layout), label(s.Difficulty)
	board, err := mahjong.ParseGame("layout " + s.Layout + "\nslots " + s.Slots + "\ndeal " + s.Tiles)
	if fault, ok := errors.AsType[*mahjong.ParseError](err); ok {
		err = fault.Err
	}
	if err != nil {
		return nil, err
	}
	if board.Won() {
		return nil, errors.New("there are no tiles")
	}
	return &game{start: s, board: board, layout: board.Start().Layout}, nil
}

// label makes a name one short line that is safe to print.
func label(name string) string {
	words := strings.FieldsFunc(name, func(c rune) bool { return c == ' ' || !unicode.IsPrint(c) })
	letters := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(letters[:min(len(letters), maxLabel)]))
}

// layoutTitle returns a layout's name as a heading has it.
func layoutTitle(name string) string {
	return english.Capital(cmp.Or(label(name), "Mahjong"))
}

func (s start) title() string {
	switch name := layoutTitle(s.Layout); {
	case s.Deal == nil:
		return name + ", from a position"
	case s.Difficulty == "":
		return fmt.Sprintf("%s, deal %d", name, *s.Deal)
	default:
		return fmt.Sprintf("%s, %s deal %d", name, s.Difficulty, *s.Deal)
	}
}

func builtIn(layout *mahjong.Layout) bool {
	namesake, _ := mahjong.LayoutNamed(layout.Name())
	return namesake == layout
}

// contest names a layout's best times. One from a file goes by its slots, since
// many programs have a "Dragon" of their own.
func contest(layout *mahjong.Layout) string {
	if builtIn(layout) {
		return layout.Name()
	}
	return fmt.Sprintf("layout-%08x", crc32.ChecksumIEEE([]byte(slotsText(layout))))
}
