package chess

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/fentext"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/textfile"
)

// Options are the choices for a new game. The zero value is two people at the
// standard start, without clocks.
type Options struct {
	// Level is the computer's, from 1 to 8, or 0 for two people.
	Level int `json:"level,omitempty"`
	// Colour is the person's against the computer: "white", "black", "random",
	// or "" for the side that is to move.
	Colour string `json:"colour,omitempty"`
	// Seconds is each side's time, or 0 for no clocks. Increment is the seconds
	// that each move adds.
	Seconds   int `json:"seconds,omitempty"`
	Increment int `json:"increment,omitempty"`

	// Chess960 starts from the array that has Number, or from a random one. With
	// a FEN it says how to read the castling rights.
	Chess960 bool   `json:"chess960,omitempty"`
	Number   *int   `json:"number,omitempty"`
	FEN      string `json:"fen,omitempty"`
	// File is a FEN, or PGN of which the first game's main line is played. If
	// that game is over, it gets neither the computer nor clocks.
	File []byte `json:"file,omitzero"` // an empty file is an error, and must not vanish on the way
	// Plies keeps only so many of that game's moves, and not its result.
	Plies *int `json:"plies,omitempty"`
}

// derivedTags say what the game itself knows better once it is played on.
var derivedTags = []string{"fen", "setup", "variant", "result", "termination", "plycount", "currentposition", "whiteaccuracy", "blackaccuracy"}

func newGame(_ context.Context, o Options) (play.Opening, error) {
	board, tags, err := o.source()
	if err == nil && o.Plies != nil {
		board, err = shorten(board, *o.Plies)
		tags = nil
	}
	if err != nil {
		return play.Opening{}, err
	}
	if tags != nil && board.Outcome().Over() {
		// A finished game is opened to be looked at, and keeps its own players.
		o.Level, o.Seconds, o.Increment = 0, 0, 0
	}
	s := start{FEN: board.Start().FEN(), Chess960: board.Start().Chess960(), Level: o.Level, Tags: map[string]string{}}
	if tags == nil {
		s.Tags["Date"] = time.Now().Format("2006.01.02")
	}
	for _, tag := range tags {
		if !slices.Contains(derivedTags, strings.ToLower(tag.Name)) && strings.Trim(tag.Value, "?. ") != "" {
			s.Tags[tag.Name] = tag.Value
		}
	}
	if o.Seconds != 0 || o.Increment != 0 {
		s.Clock = &control{Seconds: o.Seconds, Increment: o.Increment, After: board.Ply() + freePlies}
	}
	if o.Level != 0 {
		person, err := o.person(board.Turn())
		if err != nil {
			return play.Opening{}, err
		}
		s.Computer = colourName(person.Other())
	}
	if _, err := s.game(); err != nil {
		return play.Opening{}, err
	}
	return play.Opening{Start: s, Moves: append(board.HistorySAN(), endingMove(board)...)}, nil
}

func (o Options) person(turn chess.Colour) (chess.Colour, error) {
	switch strings.ToLower(o.Colour) {
	case "":
		return turn, nil
	case "random":
		return chess.Colour(rand.IntN(2)), nil
	}
	return parseColour(o.Colour)
}

// source returns the game to go on from, and its tags if it was PGN.
func (o Options) source() (*chess.Game, pgn.Tags, error) {
	p, err := chess.Start(), error(nil)
	switch {
	case o.FEN != "" && o.File != nil, o.Number != nil && (o.FEN != "" || o.File != nil):
		err = errors.New("start from a FEN, a file or a Chess960 number, but only one of them")
	case o.File != nil:
		return o.readFile()
	case o.FEN != "":
		p, err = fentext.Parse(o.FEN, o.Chess960)
	case o.Number != nil:
		p, err = chess.Start960(*o.Number)
	case o.Chess960:
		p, err = chess.Start960(rand.IntN(chess.Starts960))
	}
	return chess.NewGameFrom(p), nil, err
}

func (o Options) readFile() (*chess.Game, pgn.Tags, error) {
	record, err := pgn.Read(bytes.NewReader(o.File))
	if err == nil && (len(record.Tags) > 0 || len(record.Main.Moves) > 0) {
		record.Standardise()
		board, err := record.Replay()
		return board, record.Tags, err
	}
	for lines := textfile.NewReader(bytes.NewReader(o.File)); lines.Next(); {
		line := strings.TrimSpace(lines.Text())
		if strings.HasPrefix(line, "[") || strings.HasPrefix(line, "1.") {
			break
		}
		if fentext.HasBoard(line) {
			p, err := fentext.Parse(line, o.Chess960)
			return chess.NewGameFrom(p), nil, err
		}
	}
	if err == nil || errors.Is(err, pgn.ErrNoGame) || errors.Is(err, io.EOF) {
		err = errors.New("this holds neither a game in PGN nor a position in FEN")
	}
	return nil, nil, err
}

// shorten returns the first plies of a game, as one that goes on.
func shorten(board *chess.Game, plies int) (*chess.Game, error) {
	if plies < 0 || plies > board.Ply() {
		return nil, fmt.Errorf("the game has plies 0 to %d, and no ply %d", board.Ply(), plies)
	}
	short := chess.NewGameFrom(*board.Start())
	for _, m := range board.History()[:plies] {
		if err := short.PlayMove(m); err != nil {
			return nil, err
		}
	}
	return short, nil
}

// endingMove returns the saved move for an ending that the board does not show, if there is one.
func endingMove(board *chess.Game) []string {
	outcome := board.Outcome()
	winner, won := outcome.Result.Winner()
	loser := winner.Other()
	switch outcome.Ending {
	case chess.Resignation:
		return []string{"resign " + colourName(loser)}
	case chess.FlagFall:
		if !won && board.Position().CanMate(loser.Other()) {
			loser = loser.Other()
		}
		return []string{"flag " + colourName(loser)}
	case chess.Agreement:
		return []string{"agree"}
	case chess.ThreefoldRepetition, chess.FiftyMoves:
		return []string{"claim"}
	}
	return nil
}
