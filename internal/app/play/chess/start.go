package chess

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// start is the first line of a saved game. Its fields stay as they are for good.
type start struct {
	FEN      string            `json:"fen,omitempty"`
	Chess960 bool              `json:"chess960,omitempty"`
	Computer string            `json:"computer,omitempty"` // its colour
	Level    int               `json:"level,omitempty"`
	Clock    *control          `json:"clock,omitempty"`
	Tags     map[string]string `json:"tags,omitempty"` // of PGN

	// These need treeFormat.
	PGN      string    `json:"pgn,omitempty"`      // a whole game, in place of FEN, Chess960 and Tags
	Ply      *int      `json:"ply,omitempty"`      // where on its main line play goes on, if not at the end
	Show     *int      `json:"show,omitempty"`     // the ply that is shown first
	Elo      int       `json:"elo,omitempty"`      // in place of Level
	Bottom   string    `json:"bottom,omitempty"`   // the side that is shown nearest
	Practice *Practice `json:"practice,omitempty"` // in which the computer plays from the tables
}

func open(library *play.Library, text json.RawMessage) (play.Game, error) {
	s, err := play.Decode[start](text)
	if err != nil {
		return nil, err
	}
	g, err := s.game()
	if err != nil {
		return nil, err
	}
	g.library = library
	return g, nil
}

func (s start) game() (*game, error) {
	record, err := s.record()
	if err != nil {
		return nil, err
	}
	g := &game{start: s, format: plainFormat, facts: map[*pgn.Node]*facts{}}
	if s.PGN != "" || s.Elo != 0 || s.Bottom != "" {
		g.format = treeFormat
	}
	if err := g.takeUp(record); err != nil {
		return nil, err
	}
	if g.clocks, err = newClocks(s.Clock); err != nil {
		return nil, err
	}
	if s.Computer != "" || s.Level != 0 || s.Elo != 0 {
		g.computer, err = newComputer(s)
	}
	return g, cmp.Or(err, g.setPractice(s.Practice))
}

func (s start) record() (*pgn.Game, error) {
	if s.PGN != "" {
		return pgn.Parse(s.PGN)
	}
	if len(s.Tags) > pgn.MaxTags {
		return nil, fmt.Errorf("it has more than %d tags", pgn.MaxTags)
	}
	parse := chess.ParseFEN
	if s.Chess960 {
		parse = chess.ParseFEN960
	}
	p, err := parse(s.FEN)
	record := &pgn.Game{Start: p}
	for _, name := range slices.Sorted(maps.Keys(s.Tags)) {
		record.Tags.Set(name, s.Tags[name])
	}
	return record, err
}

// takeUp gives a new game its tree, and its place in it.
func (g *game) takeUp(record *pgn.Game) (err error) {
	if g.tree, err = record.Tree(); err != nil {
		return err
	}
	for n := range g.tree.Root.All() {
		g.register(n)
		g.keep(n)
	}
	if len(g.nodes) > maxNodes {
		return errTooManyMoves
	}
	end := g.tree.Root.End()
	if g.start.PGN != "" {
		g.file = &file{nodes: len(g.nodes), takenUp: end, end: end, outcome: record.Outcome()}
	}
	if g.start.Ply == nil || g.file == nil {
		g.goTo(end)
		return nil
	}
	if g.file.takenUp, err = nodeAtPly(end, *g.start.Ply); err != nil {
		return err
	}
	g.goTo(g.file.takenUp)
	g.declared = chess.Outcome{}
	return nil
}

// nodeAtPly returns a node on the way to another.
func nodeAtPly(last *pgn.Node, ply int) (*pgn.Node, error) {
	if ply < 0 || ply > last.Ply() {
		return nil, words.Errorf("the game has plies 0 to %d, and no ply %d", last.Ply(), ply)
	}
	return last.Path()[ply], nil
}

func colourName(c chess.Colour) string { return [...]string{"white", "black"}[c] }

// colourNamed reads what colourName wrote.
func colourNamed(name string) chess.Colour {
	if name == colourName(chess.Black) {
		return chess.Black
	}
	return chess.White
}

func parseColour(name string) (chess.Colour, error) {
	switch strings.ToLower(name) {
	case "white", "w", "putih":
		return chess.White, nil
	case "black", "b", "hitam":
		return chess.Black, nil
	}
	return 0, words.Errorf("the colours are white and black, not %s", textfile.Quote(name))
}
