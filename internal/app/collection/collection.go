// Package collection is a player's own games of chess: a PGN file read into
// memory, to list, explore, review, report on and practise from. The verbs and
// the page share it.
package collection

import (
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unique"

	"github.com/klauspost/compress/snappy"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/opening"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/halt"
)

// Collection holds games in the order of their file. Once read, any number of
// goroutines may use it.
type Collection struct {
	Games []Game
	// Remarks are the faults of the file, in order: those that cost a game, and
	// those that were mended.
	Remarks []Remark

	explorer opening.Explorer // numbers the games as Games does
	// texts holds the games as they were written, a block to each entry and
	// compressed, since clocks and comments make a text several times its moves.
	texts [][]byte
}

// Game is what a list shows of a game.
type Game struct {
	Line    int
	Players [2]string // by colour
	Ratings [2]int    // 0 where unknown
	Event   string
	Date    string // as in PGN, with the time after it where that is known
	Result  chess.Result
	Plies   int
	Opening opening.Opening
	// Variant says that it is won by other rules than chess. Such a game can be
	// looked at, and counts in nothing.
	Variant bool

	key              gameKey
	hasPass          bool
	text, start, end int32 // an index in texts, and where the game lies in that
}

// Reviewable reports whether a review could say anything of the game.
func (g *Game) Reviewable() bool { return g.Plies > 0 && !g.Variant && !g.hasPass }

// Remark is a fault of the file.
type Remark struct {
	Line   int
	Err    error
	Mended bool // else a game was left out
}

// A part is what was read from one block of the file.
type part struct {
	games   []Game
	sheets  []pgn.Sheet
	remarks []Remark
	text    []byte
	fatal   bool // the last remark ends the reading
}

// Read reads a file on all cores. A bad game becomes a remark, so the only
// error is that of ctx.
func Read(ctx context.Context, r io.Reader) (*Collection, error) {
	c := &Collection{}
	var blocks []pgn.Block
	for block := range pgn.Blocks(r) {
		blocks = append(blocks, block)
		if len(blocks) < 2*runtime.GOMAXPROCS(0) {
			continue
		}
		if ended := c.addBlocks(blocks); ended || halt.Err(ctx) != nil {
			return c, halt.Err(ctx)
		}
		blocks = blocks[:0]
	}
	c.addBlocks(blocks)
	return c, halt.Err(ctx)
}

// addBlocks reports whether a fault has ended the reading.
func (c *Collection) addBlocks(blocks []pgn.Block) (ended bool) {
	parts := make([]part, len(blocks))
	var readers sync.WaitGroup
	for i, block := range blocks {
		readers.Go(func() { parts[i] = readBlock(block) })
	}
	readers.Wait()
	for _, p := range parts {
		for i, game := range p.games {
			game.text = int32(len(c.texts))
			c.Games = append(c.Games, game)
			c.explorer.Add(p.sheets[i].Start, p.sheets[i].Moves, game.Result)
		}
		c.texts, c.Remarks = append(c.texts, p.text), append(c.Remarks, p.remarks...)
		if p.fatal {
			return true
		}
	}
	return false
}

func readBlock(block pgn.Block) (p part) {
	var text []byte
	for entry, err := range block.Scan() {
		var sheet pgn.Sheet
		p.fatal = err != nil
		if err == nil {
			sheet, err = entry.Sheet()
		}
		if err != nil {
			p.remarks = append(p.remarks, remarkOn(err))
			continue
		}
		for _, mended := range sheet.Mended {
			p.remarks = append(p.remarks, Remark{mended.Line, mended.Err, true})
		}
		game := newGame(entry.Line(), &sheet)
		game.start, game.end = int32(len(text)), int32(len(text)+entry.Len())
		text = append(text, entry.String()...)
		p.games, p.sheets = append(p.games, game), append(p.sheets, sheet)
	}
	p.text = slices.Clone(snappy.Encode(nil, text))
	return p
}

func remarkOn(err error) Remark {
	if placed, ok := errors.AsType[*pgn.ParseError](err); ok {
		return Remark{Line: placed.Line, Err: placed.Err}
	}
	return Remark{Err: err}
}

func newGame(line int, sheet *pgn.Sheet) Game {
	// A tag's value is part of its game's text, which must not be kept along with it.
	tag := func(name string) string { return unique.Make(known(sheet.Tags.Get(name))).Value() }
	g := Game{
		Line: line, Players: [2]string{tag("White"), tag("Black")}, Event: tag("Event"), Date: dateOf(sheet.Tags),
		Result: sheet.Result, Plies: len(sheet.Moves), Variant: sheet.Tags.CheckRules() != nil,
		key: keyOf(sheet.Start, sheet.Moves), hasPass: slices.Contains(sheet.Moves, chess.NoMove),
	}
	for c, name := range [...]string{"WhiteElo", "BlackElo"} {
		if rating := sheet.Tags.Get(name); rating != "" {
			g.Ratings[c], _ = strconv.Atoi(rating)
		}
	}
	g.Opening, _ = opening.Of(sheet.Start, sheet.Moves)
	return g
}

// known returns "" for the standard's ways of saying that a value is unknown.
func known(value string) string {
	if value = strings.TrimSpace(value); strings.Trim(value, "?.-") == "" {
		return ""
	}
	return value
}

func dateOf(tags pgn.Tags) string {
	date := known(tags.Get("Date"))
	if date == "" {
		date = known(tags.Get("UTCDate"))
	}
	date = strings.TrimRight(strings.ReplaceAll(date, "-", "."), ".?")
	if time := known(tags.Get("UTCTime")); time != "" && date != "" {
		return date + " " + time
	}
	return strings.Clone(date)
}

// Text returns a game as it was written.
func (c *Collection) Text(game int) string {
	g := &c.Games[game]
	text, _ := snappy.Decode(nil, c.texts[g.text]) // it was encoded here
	return string(text[g.start:g.end])
}

func (c *Collection) entry(game int) pgn.Entry {
	for entry := range pgn.Scan(strings.NewReader(c.Text(game))) {
		return entry
	}
	return pgn.Entry{}
}

// Parse returns a game with its annotations.
func (c *Collection) Parse(game int) (*pgn.Game, error) { return c.entry(game).Salvage() }

// Reaches returns the ply at which a game first comes to a position.
func (c *Collection) Reaches(game int, pos chess.Position) (ply int, reached bool) {
	ply, reached, _ = c.entry(game).Reaches(new(pgn.PositionTarget(pos))) // it has been read without a fault
	return ply, reached
}
