package chase

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/textfile"
)

// game is one maze after another.
type game struct {
	maze    *maze
	number  int          // of the maze in this game, from 1
	enemies []enemy.Kind // for the mazes that follow
	played  int          // turns that undo can take back
	undone  int          // and that redo can play again
	runner
}

func open(_ *play.Library, text json.RawMessage) (play.Game, error) {
	s, err := play.Decode[start](text)
	if err != nil {
		return nil, err
	}
	g := &game{enemies: s.Enemies}
	if err := g.setPace(s.Pace); err != nil {
		return nil, err
	}
	return g, g.enter(s.Record)
}

func (g *game) enter(record string) error {
	m, err := parseMaze(record)
	if err != nil {
		return err
	}
	g.maze, g.number, g.played, g.undone = m, g.number+1, 0, 0
	g.wait()
	return nil
}

func (g *game) Do(ctx context.Context, command string, clock time.Duration) ([]string, error) {
	move := strings.Join(strings.Fields(strings.ToLower(command)), " ")
	if step, ok := parseStep(move); ok && g.realTime() {
		return g.steer(ctx, step, clock)
	} else if ok {
		return g.step(ctx, step, clock)
	}
	switch word, _, _ := strings.Cut(move, " "); {
	case move == tick && g.realTime() && !g.waiting:
		return g.step(ctx, g.choose(g.maze.State()), clock)
	case move == "next":
		record, err := g.nextRecord(ctx)
		if err != nil {
			return nil, err
		}
		move += " " + record
	case word != "undo" && word != "pace" && move != "redo":
		return nil, fmt.Errorf("%s is not right, left, up, down or stay", textfile.Quote(command))
	}
	return []string{move}, g.Replay(move, clock)
}

func parseStep(word string) (grid.Direction, bool) {
	for d := grid.Stay; d <= grid.Down; d++ {
		if name := d.String(); word == name || word == name[:1] {
			return d, true
		}
	}
	return grid.Stay, false
}

func (g *game) step(ctx context.Context, step grid.Direction, clock time.Duration) ([]string, error) {
	if err := g.checkOngoing(); err != nil {
		return nil, err
	}
	if !slices.Contains(g.maze.State().Steps(), step) {
		return nil, fmt.Errorf("a wall is in the way of going %v", step)
	}
	move, err := g.maze.turn(ctx, step)
	if err != nil {
		return nil, err
	}
	g.turned(clock)
	if g.waiting {
		g.deafUntil = clock + shock
	}
	return []string{move}, nil
}

func (g *game) checkOngoing() error {
	if _, cleared := g.maze.NextMaze(); cleared {
		return errors.New(`the maze is cleared; "next" goes on`)
	} else if !g.maze.ongoing() {
		return chase.ErrGameOver
	}
	return nil
}

func (g *game) turned(clock time.Duration) {
	g.played, g.undone = g.played+1, 0
	g.ticked(clock)
	if g.maze.justCaught() {
		g.wait()
	}
}

func (g *game) nextRecord(ctx context.Context) (string, error) {
	setup, ok := g.maze.NextMaze()
	if !ok && g.maze.ongoing() {
		return "", errors.New("clear this maze first")
	} else if !ok {
		return "", chase.ErrGameOver
	}
	if g.maze.setup.Rules.Speed == 0 { // pursuit stays pursuit
		toPursuit(&setup)
	}
	setKinds(&setup, g.enemies)
	m, err := newMaze(setup)
	if err != nil {
		return "", err
	}
	err = m.answer(ctx)
	return m.String(), err
}

func (g *game) Replay(move string, clock time.Duration) error {
	switch word, rest, _ := strings.Cut(move, " "); word {
	case "undo":
		return g.undo(cmp.Or(rest, "1"))
	case "redo":
		return g.redo()
	case "pace":
		pace, err := strconv.Atoi(rest)
		if err != nil {
			return errors.New("pace takes the milliseconds of a turn, or 0 for turn by turn")
		}
		return g.setPace(pace)
	case "next":
		if g.maze.State().Status() != chase.Won {
			return errors.New("the maze is not cleared")
		}
		return g.enter(rest)
	}
	if err := g.maze.replayTurn(move); err != nil {
		return err
	}
	g.turned(clock)
	g.wanted = g.maze.State().Heading()
	return nil
}

func (g *game) undo(count string) error {
	n, err := strconv.Atoi(count)
	switch {
	case err != nil || n < 1:
		return errors.New("undo takes a number of turns, or nothing for one")
	case g.realTime():
		return errors.New("only a game played turn by turn has undo")
	case g.played == 0:
		return errors.New("there is nothing to undo")
	case n > g.played:
		return fmt.Errorf("undo can take back at most %d", g.played)
	}
	for range n {
		g.maze.Undo()
	}
	g.played, g.undone = g.played-n, g.undone+n
	return nil
}

func (g *game) redo() error {
	if g.realTime() || g.undone == 0 {
		return errors.New("there is nothing to redo")
	}
	g.maze.Redo()
	g.played, g.undone = g.played+1, g.undone-1
	return nil
}
