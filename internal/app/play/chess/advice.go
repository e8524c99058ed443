package chess

import (
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// Branch is the end of a path.
type Branch struct {
	Frames []Frame `json:"frames" ts:"(Frame & { move: Move })[]"` // one for each move of the path
	Now    Frame   `json:"now"`                                    // at its end
	Legal  []Frame `json:"legal" ts:"(Frame & { move: Move })[]"`  // there, for whichever side is to move
}

func (g *game) look(path string) (play.Advice[Branch], error) {
	at, err := g.find(strings.Fields(path))
	if err != nil {
		return nil, err
	}
	return play.Known(at.branch()), nil
}

func (at place) branch() Branch {
	all := at.frames()
	now := all[len(all)-1]
	return Branch{Frames: all[len(all)-len(at.moves):], Now: now, Legal: legalFrames(at.board(), now)}
}

func (g *game) pgn(path string) (play.Advice[string], error) {
	record := g.record()
	if path != "" {
		at, err := g.find(strings.Fields(path))
		if err != nil {
			return nil, err
		}
		record = g.recordThrough(at)
	}
	text, err := pgnText(record)
	return play.Known(text), err
}

func (g *game) movesFrom(name string) (play.Advice[[]Frame], error) {
	legal := []Frame{}
	if !g.outcome().Over() {
		legal = place{node: g.at}.branch().Legal
	}
	if name == "" {
		return play.Known(legal), nil
	}
	square, err := chess.ParseSquare(strings.ReplaceAll(name, " ", ""))
	if err != nil {
		return nil, words.Errorf("%s is not a square from a1 to h8", textfile.Quote(name))
	}
	switch piece := g.board.Position().PieceAt(square); {
	case piece == chess.NoPiece:
		return nil, words.Errorf("there is no piece on %s", square.String())
	case piece.Colour() != g.board.Turn():
		return nil, words.Errorf("the %s on %s is %s's, and it is %s's move",
			PieceName(piece.Type()), square.String(), SideName(piece.Colour()), SideName(g.board.Turn()))
	}
	return play.Known(slices.DeleteFunc(legal, func(f Frame) bool { return f.Move.From != square.String() })), nil
}
