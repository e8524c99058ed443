package chess

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/textfile"
)

// Branch is a line that leaves the game.
type Branch struct {
	Frames []Frame `json:"frames"` // one for each move of the path
	Legal  []Frame `json:"legal"`  // at its end, for whichever side is to move
}

func (g *game) Advise(question string) (play.Advice, error) {
	words := strings.Fields(question)
	if len(words) == 0 {
		words = []string{""}
	}
	topic, path := strings.ToLower(words[0]), words[1:]
	switch topic {
	case "moves":
		return known(g.movesFrom(strings.Join(path, "")))
	case "pgn":
		return known(pgnText(g.record()))
	case "review":
		return g.review()
	case "try":
		return g.try(path)
	case "look", "hint", "analyse", "analyze":
		board, err := g.follow(path)
		switch {
		case err != nil:
			return nil, err
		case topic == "look":
			return known(branch(board, max(0, len(path)-1)), nil)
		case topic == "hint":
			return hint(board)
		}
		return analyse(board), nil
	}
	return nil, fmt.Errorf("chess has no answer to %s", textfile.Quote(question))
}

// known is advice that needs no more work.
func known(answer any, err error) (play.Advice, error) {
	if err != nil {
		return nil, err
	}
	return func(_ context.Context, report func(any)) error {
		report(answer)
		return nil
	}, nil
}

// follow returns a copy of the game at the end of a path.
func (g *game) follow(path []string) (*chess.Game, error) {
	if len(path) == 0 {
		return shorten(g.board, g.board.Ply())
	}
	ply, err := strconv.Atoi(path[0])
	if err != nil {
		return nil, fmt.Errorf("%s is not the number of a ply", textfile.Quote(path[0]))
	}
	board, err := shorten(g.board, ply)
	for i := 1; err == nil && i < len(path); i++ {
		err = board.Play(path[i])
	}
	return board, err
}

// branch describes the last plies of a game.
func branch(board *chess.Game, plies int) Branch {
	all := frames(board)
	return Branch{Frames: all[len(all)-plies:], Legal: legalFrames(board, all[len(all)-1])}
}

// movesFrom returns the moves of the piece on a square, or without one all of them.
func (g *game) movesFrom(name string) ([]Frame, error) {
	legal := branch(g.board, 0).Legal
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
