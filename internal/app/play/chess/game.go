package chess

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/chess"
)

var (
	errNoUndo = errors.New("there is no move to take back")
	errNoRedo = errors.New("there is no move to play again")
)

// game is a [play.Game].
type game struct {
	start    start
	board    *chess.Game
	clocks   clocks
	computer *computer // nil for two people
}

// Do works out the saved moves that a command means, and then replays them, so
// a game that is played and one that is opened cannot differ.
func (g *game) Do(ctx context.Context, command string, clock time.Duration) ([]string, error) {
	moves, err := g.interpret(ctx, strings.TrimSpace(command), clock)
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		if err := g.Replay(move, clock); err != nil {
			return nil, err // only the first of them can fail
		}
	}
	return moves, nil
}

func (g *game) interpret(ctx context.Context, command string, clock time.Duration) ([]string, error) {
	word, rest, _ := strings.Cut(strings.ToLower(command), " ")
	switch {
	case g.timed() && !g.computerToMove() && clock >= g.clocks.deadline(g.board.Ply(), g.board.Turn()):
		return []string{"flag " + colourName(g.board.Turn())}, nil
	case word == "undo" && rest == "":
		return repeat("undo", g.undoSteps(), errNoUndo)
	case word == "redo" && rest == "":
		return repeat("redo", g.redoSteps(), errNoRedo)
	case g.board.Outcome().Over():
		return nil, fmt.Errorf("%w (%v)", chess.ErrGameOver, g.board.Outcome())
	case word == "resign":
		return g.resign(strings.TrimSpace(rest))
	case word == "draw" && rest == "":
		return g.draw(ctx)
	case g.computerToMove():
		var own bool
		if command, own = strings.CutPrefix(command, computerMark); !own {
			return nil, errors.New("it is the computer's move")
		}
	}
	p := g.board.Position()
	m, err := p.ParseMove(command)
	if err != nil {
		return nil, err
	}
	return []string{p.SAN(m)}, nil
}

func repeat(move string, times int, none error) ([]string, error) {
	if times == 0 {
		return nil, none
	}
	return slices.Repeat([]string{move}, times), nil
}

// undoSteps goes back to a person's turn, since the computer would only move again.
func (g *game) undoSteps() int {
	switch {
	case g.declared():
		return 1
	case g.computer == nil || g.computerToMove():
		return min(1, g.board.Ply())
	case g.board.Ply() < 2:
		return 0
	}
	return 2
}

func (g *game) redoSteps() int {
	if !g.board.Redo() {
		return 0
	}
	defer g.board.Undo()
	if g.computerToMove() && g.board.CanRedo() {
		return 2
	}
	return 1
}

func (g *game) resign(name string) (_ []string, err error) {
	loser := g.board.Turn()
	if g.computer != nil {
		loser = g.computer.colour.Other()
	}
	if name != "" {
		if loser, err = parseColour(name); err != nil {
			return nil, err
		}
	}
	if g.computer != nil && loser == g.computer.colour {
		return nil, errors.New("the computer does not resign")
	}
	return []string{"resign " + colourName(loser)}, nil
}

func (g *game) draw(ctx context.Context) ([]string, error) {
	if _, ok := g.board.Claimable(); ok {
		return []string{"claim"}, nil
	}
	if g.computer != nil {
		if err := g.computer.considerDraw(ctx, g.board); err != nil {
			return nil, err
		}
	}
	return []string{"agree"}, nil
}

// Replay applies a saved move. Time is not held against it: a flag falls by a move of its own.
func (g *game) Replay(move string, clock time.Duration) (err error) {
	switch move {
	case "undo":
		return g.travel(g.board.Undo(), clock, errNoUndo)
	case "redo":
		return g.travel(g.board.Redo(), clock, errNoRedo)
	case "agree":
		err = g.board.AgreeDraw()
	case "claim":
		err = g.board.ClaimDraw()
	case "resign white":
		err = g.board.Resign(chess.White)
	case "resign black":
		err = g.board.Resign(chess.Black)
	case "flag white":
		err = g.board.FlagFall(chess.White)
	case "flag black":
		err = g.board.FlagFall(chess.Black)
	default:
		ply, turn := g.board.Ply(), g.board.Turn()
		if err = g.board.Play(move); err == nil {
			g.clocks.press(ply, turn, clock)
		}
	}
	if err == nil {
		g.clocks.ended = clock
	}
	return err
}

// travel starts afresh the turn that undo or redo has reached.
func (g *game) travel(moved bool, clock time.Duration, otherwise error) error {
	if !moved {
		return otherwise
	}
	g.clocks.since, g.clocks.ended = clock, clock
	return nil
}

// declared reports whether the game has an ending that the board does not show.
func (g *game) declared() bool { return endingMove(g.board) != nil }

// timed reports whether the side to move is on the clock.
func (g *game) timed() bool { return g.clocks.runAt(g.board.Ply()) && !g.board.Outcome().Over() }

func (g *game) computerToMove() bool { return g.computer != nil && g.computer.colour == g.board.Turn() }
