package mahjong

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
	"unicode"

	"github.com/petak/petak/internal/app/mahjongfile"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/mahjong"
)

const (
	// These stand in place of a deal's difficulty.
	unchecked  = "unchecked" // no solver has seen it
	dailyDeal  = "daily"     // its number is its date
	puzzleDeal = "puzzle"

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
func layoutTitle(name string, builtIn bool) words.Phrase {
	switch {
	case builtIn:
		return words.Term("layout", name).Capital()
	case label(name) == "":
		return words.Say("Mahjong")
	}
	return words.Raw(label(name)).Capital()
}

func (s start) title(builtIn bool) words.Phrase {
	switch name := layoutTitle(s.Layout, builtIn); {
	case s.Deal == nil:
		return words.Say("%s, from a position", name)
	case s.Difficulty == "":
		return words.Say("%s, deal %s", name, fmt.Sprint(*s.Deal))
	case s.Difficulty == dailyDeal:
		return words.Say("%s, the deal of %s", name, dateOf(*s.Deal))
	case s.Difficulty == puzzleDeal:
		return words.Say("Mahjong puzzle %s", fmt.Sprint(*s.Deal))
	default:
		return words.Say("%s, %s deal %s", name, bandName(s.Difficulty), fmt.Sprint(*s.Deal))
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

// ReadGame reads a game that a library has exported, or any that [mahjongfile.Game] reads.
func ReadGame(r io.Reader, layout *mahjong.Layout) (*mahjong.Game, error) {
	buffered := bufio.NewReader(r)
	if head, _ := buffered.Peek(16); !bytes.Contains(head, []byte(`{"petak"`)) { // a short file is no export
		return mahjongfile.Game(buffered, layout)
	}
	library := play.NewLibrary(store.Memory(), Kind)
	id, note, err := library.Import(buffered)
	if err != nil {
		return nil, err
	}
	if !note.IsZero() {
		return nil, errors.New(note.String())
	}
	g, err := library.Game(id)
	if err != nil {
		return nil, err
	}
	return g.(*game).board, nil
}
