package chess

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

var (
	errNoUndo   = words.Errorf("there is no move to take back")
	errNoRedo   = words.Errorf("there is no move to play again")
	errDeclined = words.Errorf("the computer declines the draw, and plays on")
)

// Edit is the argument of a command that changes the tree.
type Edit struct {
	Node int    `json:"node"`
	Text string `json:"text,omitempty"`
}

func newEdit(name string) play.Command[Edit] {
	command := newCommand(name, func(_ *game, _ context.Context, e Edit) ([]string, error) {
		return []string{strings.TrimSpace(fmt.Sprint(name, " ", e.Node, " ", e.Text))}, nil
	})
	command.KeepsPause = true
	return command
}

// newCommand declares a command by the saved moves that it means.
func newCommand[In any](name string, mean func(*game, context.Context, In) ([]string, error)) play.Command[In] {
	return play.NewCommand(name, func(g *game, ctx context.Context, in In, clock time.Duration) ([]string, error) {
		return g.apply(clock, func() ([]string, error) { return mean(g, ctx, in) })
	})
}

// apply replays the saved moves that a command means, so a game that is played
// and one that is opened cannot differ. Whatever comes too late brings the flag down.
func (g *game) apply(clock time.Duration, mean func() ([]string, error)) (moves []string, err error) {
	if g.timed() && !g.computerToMove() && clock >= g.deadline() {
		moves = []string{"flag " + colourName(g.board.Turn())}
	} else if moves, err = mean(); err != nil {
		return nil, err
	}
	at := g.at
	for _, move := range moves {
		if err := g.Replay(move, clock); err != nil {
			return nil, err // only the first of them can fail
		}
	}
	if g.at != at || g.outcome().Over() {
		g.waiting, g.dropped = "", ""
	}
	return moves, nil
}

// Do makes a move, or holds a person's until the computer has made its own.
func (g *game) Do(_ context.Context, move string, clock time.Duration) ([]string, error) {
	move = strings.TrimSpace(move)
	if !g.computerToMove() || g.outcome().Over() {
		return g.makeMove(move, clock)
	}
	own, isComputers := strings.CutPrefix(move, computerMark)
	if !isComputers {
		return nil, g.wait(move)
	}
	waiting := g.waiting
	moves, err := g.makeMove(own, clock)
	if err != nil || waiting == "" || g.outcome().Over() {
		return moves, err
	}
	more, refusal := g.makeMove(waiting, clock)
	if refusal != nil {
		g.dropped = waiting
	}
	return append(moves, more...), nil
}

func (g *game) makeMove(text string, clock time.Duration) ([]string, error) {
	return g.apply(clock, func() ([]string, error) {
		if err := g.checkOngoing(); err != nil {
			return nil, err
		}
		p := g.board.Position()
		m, err := parseMove(p, text)
		if err != nil {
			return nil, err
		}
		return []string{p.SAN(m)}, nil
	})
}

func (g *game) wait(move string) error {
	if _, err := g.board.Position().ParseMove(move); errors.Is(err, chess.ErrInvalid) {
		return refusalOf(err)
	}
	g.waiting, g.dropped = move, ""
	return nil
}

func (g *game) undoMoves(context.Context, play.None) ([]string, error) {
	return repeat("undo", g.undoSteps(), errNoUndo)
}

func (g *game) redoMoves(context.Context, play.None) ([]string, error) {
	return repeat("redo", g.redoSteps(), errNoRedo)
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

func (g *game) resign(_ context.Context, name string) (_ []string, err error) {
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
		return nil, words.Errorf("the computer does not resign")
	case !g.board.Position().CanMate(loser.Other()):
		return []string{"concede"}, nil
	}
	return []string{"resign " + colourName(loser)}, nil
}

func (g *game) draw(ctx context.Context, move string) ([]string, error) {
	if _, claimable := g.board.Claimable(); claimable || move != "" || g.outcome().Over() {
		return g.claim(ctx, move)
	}
	if err := g.considerDraw(ctx); err != nil {
		return nil, err
	}
	return []string{"agree"}, nil
}

func (g *game) claim(_ context.Context, move string) ([]string, error) {
	errNoClaim := words.Errorf("no draw can be claimed: that takes the same position three times, or fifty moves without a capture or a pawn move")
	_, claimable := g.board.Claimable()
	switch {
	case g.outcome().Over():
		return nil, g.checkOngoing()
	case move == "" && claimable:
		return []string{"claim"}, nil
	case move == "":
		return nil, errNoClaim
	case g.computerToMove():
		return nil, words.Errorf("it is the computer's move")
	}
	p := g.board.Position()
	m, err := parseMove(p, move)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(g.board.ClaimingMoves(), m) {
		return nil, errNoClaim
	}
	return []string{p.SAN(m), "claim"}, nil
}
