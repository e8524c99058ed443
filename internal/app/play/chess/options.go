package chess

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play"
)

// Options are the choices for a new game. The zero value is two people at the
// standard start, without clocks.
type Options struct {
	// Level is the computer's, from 1 to 8, or 0 for two people. Elo gives it any
	// strength in their range instead.
	Level int `json:"level,omitempty"`
	Elo   int `json:"elo,omitempty"`
	// Colour is the person's against the computer: "white", "black", "random",
	// or "" for the side that is to move.
	Colour string `json:"colour,omitempty"`
	// Bottom is the side that is shown nearest, in a game without the computer.
	Bottom string `json:"bottom,omitempty"`
	// Seconds is each side's time, or 0 for no clocks. Increment is the seconds
	// that each move adds.
	Seconds   int `json:"seconds,omitempty"`
	Increment int `json:"increment,omitempty"`

	// Chess960 starts from the array that has Number, or from a random one. With
	// a FEN it says how to read the castling rights.
	Chess960 bool   `json:"chess960,omitempty"`
	Number   *int   `json:"number,omitempty"`
	FEN      string `json:"fen,omitempty"`
	// File is a FEN, or PGN of which one game is opened whole. If that game is
	// over, it gets neither the computer nor clocks.
	File []byte `json:"file,omitzero"` // an empty file is an error, and must not vanish on the way
	// Game is the number of that game in the file, from 1. Without one it is the first.
	Game int `json:"game,omitempty"`
	// Plies takes that game up after so many of its moves. The rest become a
	// variation once another move is played.
	Plies *int `json:"plies,omitempty"`

	// Practice draws a position to play against perfect play, in place of all other options.
	Practice *Practice `json:"practice,omitempty"`
	// Show is the ply to put on the board first. Unlike Plies, it leaves the game as it is.
	Show *int `json:"show,omitempty"`
}

func newGame(ctx context.Context, l *play.Library, o Options) (play.Opening, error) {
	if o.Practice != nil {
		return newPractice(ctx, l, *o.Practice)
	}
	s, err := o.start()
	if err != nil {
		return play.Opening{}, err
	}
	g, err := s.game()
	if err != nil {
		return play.Opening{}, err
	}
	// A finished game is opened to be looked at, and keeps its own players.
	if g.file != nil && g.outcome().Over() {
		return play.Opening{Start: s}, nil
	}
	if o.Seconds != 0 || o.Increment != 0 {
		s.Clock = &control{Seconds: o.Seconds, Increment: o.Increment, After: g.at.Ply() + freePlies}
	}
	if o.Level != 0 || o.Elo != 0 {
		person, err := o.person(g.board.Turn())
		if err != nil {
			return play.Opening{}, err
		}
		s.Computer, s.Level, s.Elo = colourName(person.Other()), o.Level, o.Elo
	}
	_, err = s.game()
	return play.Opening{Start: s}, err
}

// start returns the start of the game, as yet without the computer or clocks.
func (o Options) start() (s start, err error) {
	if o.Bottom != "" {
		bottom, err := parseColour(o.Bottom)
		if err != nil {
			return s, err
		}
		s.Bottom = colourName(bottom)
	}
	from, err := o.source()
	if err != nil {
		return s, err
	}
	if from.record != nil {
		s.Ply, s.Show = o.Plies, o.Show
		s.PGN, err = pgnText(from.record)
		return s, err
	}
	s.FEN, s.Chess960 = from.position.FEN(), from.position.Chess960()
	s.Tags = map[string]string{"Date": time.Now().Format("2006.01.02")}
	return s, nil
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
