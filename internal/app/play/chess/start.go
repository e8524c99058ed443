package chess

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/textfile"
)

// start is the first line of a saved game. Its fields stay as they are for good.
type start struct {
	FEN      string            `json:"fen"`
	Chess960 bool              `json:"chess960,omitempty"`
	Computer string            `json:"computer,omitempty"` // its colour
	Level    int               `json:"level,omitempty"`
	Clock    *control          `json:"clock,omitempty"`
	Tags     map[string]string `json:"tags,omitempty"` // of PGN
}

func open(text json.RawMessage) (play.Game, error) {
	s, err := play.Decode[start](text)
	if err != nil {
		return nil, err
	}
	return s.game()
}

func (s start) game() (play.Game, error) {
	parse := chess.ParseFEN
	if s.Chess960 {
		parse = chess.ParseFEN960
	}
	p, err := parse(s.FEN)
	if err != nil {
		return nil, err
	}
	if len(s.Tags) > pgn.MaxTags {
		return nil, fmt.Errorf("it has more than %d tags", pgn.MaxTags)
	}
	g := &game{start: s, board: chess.NewGameFrom(p)}
	if g.clocks, err = newClocks(s.Clock); err != nil {
		return nil, err
	}
	if s.Computer == "" && s.Level == 0 {
		return g, nil
	}
	level := engine.Level(s.Level)
	if level < engine.MinLevel || level > engine.MaxLevel {
		return nil, fmt.Errorf("the levels are %d to %d, and there is no level %d", engine.MinLevel, engine.MaxLevel, s.Level)
	}
	g.computer = &computer{level: level}
	if g.computer.colour, err = parseColour(s.Computer); err != nil {
		return nil, err
	}
	return g, nil
}

func colourName(c chess.Colour) string { return [...]string{"white", "black"}[c] }

func parseColour(name string) (chess.Colour, error) {
	switch strings.ToLower(name) {
	case "white", "w":
		return chess.White, nil
	case "black", "b":
		return chess.Black, nil
	}
	return 0, fmt.Errorf("the colours are white and black, not %s", textfile.Quote(name))
}
