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

// Do works out the saved moves that a command means, and then replays them, so
// a game that is played and one that is opened cannot differ.
func (g *game) Do(ctx context.Context, command string, clock time.Duration) ([]string, error) {
	moves, err := g.interpret(ctx, strings.TrimSpace(command), clock)
	if err != nil || len(moves) == 0 {
		return nil, err
	}
	computersTurn := g.computerToMove()
	for _, move := range moves {
		if err := g.Replay(move, clock); err != nil {
			return nil, err // only the first of them can fail
		}
	}
	waiting := g.waiting
	g.waiting, g.dropped = "", ""
	if waiting == "" || !computersTurn || !strings.HasPrefix(command, computerMark) {
		return moves, nil
	}
	if err := g.play(waiting, clock); err != nil {
		g.dropped = waiting
		return moves, nil
	}
	g.clocks.ended = clock
	return append(moves, g.at.SAN()), nil
}

func (g *game) interpret(ctx context.Context, command string, clock time.Duration) ([]string, error) {
	word, rest, _ := strings.Cut(command, " ")
	word, rest = strings.ToLower(word), strings.TrimSpace(rest)
	switch _, isEdit := edits[word]; {
	case g.timed() && !g.computerToMove() && clock >= g.deadline():
		return []string{"flag " + colourName(g.board.Turn())}, nil
	case isEdit:
		return []string{word + " " + rest}, nil
	case word == "undo" && rest == "":
		return repeat("undo", g.undoSteps(), errNoUndo)
	case word == "redo" && rest == "":
		return repeat("redo", g.redoSteps(), errNoRedo)
	case g.outcome().Over():
		return nil, g.checkOngoing()
	case word == "resign":
		return g.resign(rest)
	case word == "draw" && rest == "":
		return g.draw(ctx)
	case word == "draw", word == "claim":
		return g.claim(rest)
	case g.computerToMove():
		var own bool
		if command, own = strings.CutPrefix(command, computerMark); !own {
			return nil, g.wait(command)
		}
	}
	p := g.board.Position()
	m, err := p.ParseMove(command)
	if err != nil {
		return nil, err
	}
	return []string{p.SAN(m)}, nil
}

// wait holds a person's move until the computer has made its own.
func (g *game) wait(move string) error {
	if _, err := g.board.Position().ParseMove(move); errors.Is(err, chess.ErrInvalid) {
		return err
	}
	g.waiting, g.dropped = move, ""
	return nil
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
	case g.declared.Over():
		return 1
	case g.computer == nil || g.computerToMove():
		return min(1, g.at.Ply())
	case g.at.Ply() < 2:
		return 0
	}
	return 2
}

func (g *game) redoSteps() int {
	switch next := g.at.Next(); {
	case !g.canRedo():
		return 0
	case next == nil || g.computer == nil || g.computerToMove() || next.Next() == nil:
		return 1
	}
	return 2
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
	switch {
	case g.computer != nil && loser == g.computer.colour:
		return nil, errors.New("the computer does not resign")
	case !g.board.Position().CanMate(loser.Other()):
		return []string{"concede"}, nil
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

// claim claims a draw now, or with a move that brings about the ground for it.
func (g *game) claim(move string) ([]string, error) {
	if move == "" {
		return []string{"claim"}, nil
	}
	if g.computerToMove() {
		return nil, fmt.Errorf("it is the computer's move")
	}
	p, board := g.board.Position(), g.board.Clone()
	m, err := p.ParseMove(move)
	if err == nil {
		err = board.ClaimDrawWith(m)
	}
	if err != nil {
		return nil, err
	}
	return []string{p.SAN(m), "claim"}, nil
}
