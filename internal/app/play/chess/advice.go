package chess

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/textfile"
)

// Branch is a line that leaves the game.
type Branch struct {
	Frames []Frame `json:"frames"` // one for each move of the path
	Now    Frame   `json:"now"`    // at its end
	Legal  []Frame `json:"legal"`  // at its end, for whichever side is to move
}

func (g *game) Advise(question string) (play.Advice[any], error) {
	words := strings.Fields(question)
	if len(words) == 0 {
		words = []string{""}
	}
	topic, path := strings.ToLower(words[0]), words[1:]
	switch topic {
	case "moves":
		return known(g.movesFrom(strings.Join(path, "")))
	case "review":
		return g.review()
	case "try":
		return g.try(path)
	case "pgn", "look", "hint", "analyse", "analyze":
		at, err := g.find(path)
		switch {
		case err != nil:
			return nil, err
		case topic == "pgn" && len(path) == 0:
			return known(pgnText(g.record()))
		case topic == "pgn":
			return known(pgnText(g.recordThrough(at)))
		case topic == "look":
			return known(at.branch(), nil)
		case g.checkRules() != nil:
			return nil, g.checkRules()
		case topic == "hint":
			return hint(at.board())
		}
		return analyse(at.board()), nil
	}
	return nil, fmt.Errorf("chess has no answer to %s", textfile.Quote(question))
}

// known is advice that needs no more work.
func known(answer any, err error) (play.Advice[any], error) {
	if err != nil {
		return nil, err
	}
	return func(_ context.Context, report func(any)) error {
		report(answer)
		return nil
	}, nil
}

// checkRules refuses to judge a game that is won in other ways than chess is.
func (g *game) checkRules() error {
	if g.file == nil {
		return nil
	}
	return g.file.otherRules
}

func (at place) branch() Branch {
	all := at.frames()
	now := all[len(all)-1]
	return Branch{Frames: all[len(all)-len(at.moves):], Now: now, Legal: legalFrames(at.board(), now)}
}

// movesFrom returns the moves of the piece on a square, or without one all of them.
func (g *game) movesFrom(name string) ([]Frame, error) {
	legal := place{node: g.at}.branch().Legal
	if g.outcome().Over() {
		legal = legal[:0]
	}
	if name == "" {
		return legal, nil
	}
	square, err := chess.ParseSquare(name)
	if err != nil {
		return nil, err
	}
	switch piece := g.board.Position().PieceAt(square); {
	case piece == chess.NoPiece:
		return nil, fmt.Errorf("there is no piece on %v", square)
	case piece.Colour() != g.board.Turn():
		return nil, fmt.Errorf("the %v on %v is %v's, and it is %v's move", piece.Type(), square, piece.Colour(), g.board.Turn())
	}
	return slices.DeleteFunc(legal, func(f Frame) bool { return f.Move.From != square.String() }), nil
}
