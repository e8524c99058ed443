package chase

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/play/chase/tables"
	"github.com/petak/petak/internal/app/words"
)

// game is the maze game: one maze after another.
type game struct {
	maze    *maze
	cache   *tables.Cache
	number  int          // of the maze in this game, from 1
	enemies []enemy.Kind // for the mazes that follow
	history
	runner

	hasGuards bool // the start holds their patrols
	assisted  bool // some turn was played at leisure, or taken back
	lost      bool // it has been lost once, whatever was undone since
	againPace int  // the pace until then
	realPace  int  // the latest pace of real time
}

// Format is 2 for a start that the first version of the saved format could not hold.
func (g *game) Format() int {
	if g.hasGuards || g.maze.has(enemy.Guard) {
		return 2
	}
	return 1
}

func (g *game) enter(record string, guards []sketch.Placed) error {
	m, err := parseMaze(g.cache, record, guards)
	if err != nil {
		return err
	}
	g.maze, g.number, g.history = m, g.number+1, history{}
	g.wait()
	return nil
}

func (g *game) Do(ctx context.Context, move string, clock time.Duration) ([]string, error) {
	if move == tick && g.realTime() && !g.waiting {
		return g.step(ctx, g.choose(g.maze.State()), clock)
	}
	step, err := parseStep(move)
	if err != nil {
		return nil, err
	}
	if g.realTime() {
		return g.steer(ctx, step, clock)
	}
	return g.step(ctx, step, clock)
}

func (g *game) step(ctx context.Context, step grid.Direction, clock time.Duration) ([]string, error) {
	if err := g.checkOngoing(); err != nil {
		return nil, err
	}
	if !slices.Contains(g.maze.State().Steps(), step) {
		return nil, wallInTheWay(step)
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
	_, goesOn := g.maze.NextMaze()
	return checkOngoing(g.maze.State().Status(), goesOn)
}

func (g *game) turned(clock time.Duration) {
	g.stepped()
	g.assisted = g.assisted || !g.realTime()
	g.lost = g.lost || g.maze.State().Status() == chase.Caught
	g.ticked(clock)
	if g.maze.justCaught() {
		g.wait()
	}
}

func (g *game) next(ctx context.Context) (string, error) {
	setup, ok := g.maze.NextMaze()
	if !ok {
		return "", refuseNext(g.maze.State().Status())
	}
	if g.maze.setup.Rules.Speed == 0 { // pursuit stays pursuit
		toPursuit(&setup)
	}
	sketch.SetKinds(&setup, g.enemies)
	m, err := newMaze(g.cache, setup, nil)
	if err != nil {
		return "", err
	}
	err = m.answer(ctx)
	return m.String(), err
}

func (g *game) Replay(move string, clock time.Duration) error {
	switch word, rest, _ := strings.Cut(move, " "); word {
	case "undo":
		return g.undo(rest)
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
		return g.enter(rest, nil)
	}
	if err := g.maze.replayTurn(move); err != nil {
		return err
	}
	g.turned(clock)
	g.wanted = g.maze.State().Heading()
	return nil
}

func (g *game) undo(count string) error {
	if g.realTime() {
		return words.Errorf("only a game played turn by turn has undo")
	}
	n, err := g.back(count)
	for range n {
		g.maze.Undo()
		g.assisted = true
	}
	return err
}

func (g *game) redo() error {
	if g.realTime() {
		return words.Errorf("there is nothing to redo")
	}
	err := g.forward()
	if err == nil {
		g.maze.Redo()
	}
	return err
}

func (*game) checkPace(ms int) error { return checkPace(ms) }

func (g *game) setPace(ms int) error {
	if err := checkPace(ms); err != nil {
		return err
	}
	g.pace, g.realPace = time.Duration(ms)*time.Millisecond, cmp.Or(ms, g.realPace)
	if !g.lost {
		g.againPace = ms
	}
	g.wait()
	return nil
}

func (g *game) record() string { return g.maze.String() }

// again keeps the pace at which the game was lost, though it was studied turn by turn since.
func (g *game) again() Options {
	options := Options{Pace: g.againPace, Enemies: g.enemies, Rules: Arcade}
	if g.maze.setup.Rules == (chase.Rules{}) {
		options.Rules = Pursuit
	}
	// Neither can fail on the start of a game that is being played.
	if g.maze.guards != nil {
		s, _ := sketch.Of(g.maze.setup)
		s.Enemies, options.Sketch = g.maze.guards, &s
	} else {
		fresh, _ := chase.NewGame(g.maze.setup)
		options.File = []byte(fresh.String())
	}
	return options
}
