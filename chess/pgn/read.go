package pgn

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/textfile"
)

// The limits on one game. A line may have 1 MiB. Input past a limit yields an
// error that wraps [ErrLimit], and ends the reading.
const (
	MaxGameSize = 4 << 20 // bytes of text
	MaxTags     = 1000
	MaxDepth    = 1000 // variations within variations
)

// ParseError is a fault in the text, with its line.
type ParseError = textfile.Error

var (
	// ErrLimit is wrapped by the error for input past a limit.
	ErrLimit = textfile.ErrLimit
	// ErrNoGame is wrapped by the error for a text in which there is no game.
	ErrNoGame = errors.New("there is no game here")

	errUnclosedVariation = errors.New("this variation is not closed by )")
	errTooDeep           = fmt.Errorf("the variations are nested %w of %d", ErrLimit, MaxDepth)
)

// Games yields each game of r, or the error that it has.
func Games(r io.Reader) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		for entry, err := range Scan(r) {
			var game *Game
			if err == nil {
				game, err = entry.Parse()
			}
			if !yield(game, err) {
				return
			}
		}
	}
}

// Read returns the first game of r. It may consume more of r than that.
func Read(r io.Reader) (*Game, error) {
	for game, err := range Games(r) {
		return game, err
	}
	return nil, ErrNoGame
}

// Parse returns the first game of a text.
func Parse(text string) (*Game, error) { return Read(strings.NewReader(text)) }

// Scan yields the text of each game of r, without reading its moves. Titles and
// other prose between games are skipped, but a text of nothing else is an error.
// Any error is the last thing yielded.
func Scan(r io.Reader) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		if text, err := openText(r); err != nil {
			yield(Entry{}, err)
		} else {
			newSplitter(text, 1).entries(yield)
		}
	}
}

// Entry is the text of one game, not yet parsed.
type Entry struct {
	text []byte
	line int

	tagsEnd   int
	plainTags bool // they are well formed, and none bears on the moves
}

// Line returns the line on which the game begins, counted from 1.
func (e Entry) Line() int { return e.line }

// Len returns the size of the game's text in bytes.
func (e Entry) Len() int { return len(e.text) }

// String returns the game as it was written, in UTF-8 with LF line ends.
func (e Entry) String() string { return string(e.text) }

// Tags returns the game's tags. It does not look at the moves.
func (e Entry) Tags() Tags {
	p := parser{Entry: e, task: task{keepTags: true}}
	_ = p.header() // Parse and Check report the fault
	return p.game.Tags
}

// Parse reads the whole game. Its error is a [*ParseError].
func (e Entry) Parse() (*Game, error) { return e.build(replaySideLines) }

// Salvage is [Entry.Parse] for a game that is wanted for its main line. A
// variation with a fault ends there, and the rest of it is kept as a comment.
func (e Entry) Salvage() (*Game, error) {
	if game, err := e.Parse(); err == nil {
		return game, nil
	}
	return e.build(salvageSideLines)
}

func (e Entry) build(sideLines sideLines) (*Game, error) {
	p := parser{Entry: e, task: task{keep: true, keepTags: true, sideLines: sideLines}}
	if err := p.parse(); err != nil {
		return nil, err
	}
	game := p.game
	return &game, nil
}

// Check replays every move, those of the variations too, and returns the plies
// of the main line. It finds the same faults as [Entry.Parse] but builds
// nothing, and so is faster.
func (e Entry) Check() (plies int, err error) {
	plies, _, err = e.Inspect()
	return plies, err
}

// Inspect is [Entry.Check] that also returns what [Game.Mended] would hold.
func (e Entry) Inspect() (plies int, mended []*ParseError, err error) {
	p := parser{Entry: e}
	if err := p.parse(); err != nil {
		return 0, nil, err
	}
	return p.plies, p.game.Mended, nil
}

// Sheet is a game as a score sheet has it, without annotations. It takes two
// bytes for a move.
type Sheet struct {
	Tags   Tags
	Start  chess.Position
	Moves  []chess.Move // NoMove for a pass
	Result chess.Result
	Mended []*ParseError // as in Game
}

// Sheet reads the tags and the main line. It passes over the variations, and so
// over any fault in them.
func (e Entry) Sheet() (Sheet, error) {
	moves := make([]chess.Move, 0, min((len(e.text)-e.tagsEnd)/4, 256))
	p := parser{Entry: e, task: task{keepTags: true, sideLines: skipSideLines, record: &moves}}
	if err := p.parse(); err != nil {
		return Sheet{}, err
	}
	return Sheet{p.game.Tags, p.game.Start, moves, p.game.Result, p.game.Mended}, nil
}
