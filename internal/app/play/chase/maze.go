package chase

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/play/chase/tables"
)

// maze is the game in one maze, with those who play its enemies.
type maze struct {
	*chase.Game
	setup  chase.Setup
	guards []sketch.Placed
	lineup []enemy.Enemy
	cache  *tables.Cache
	kept   *enemy.Opponent // made at the first move, which a replay never needs
}

func newMaze(cache *tables.Cache, setup chase.Setup, guards []sketch.Placed) (*maze, error) {
	game, err := chase.NewGame(setup)
	if err != nil {
		return nil, err
	}
	return mazeOf(cache, game, guards)
}

// parseMaze reads a record that leaves the player to move.
func parseMaze(cache *tables.Cache, record string, guards []sketch.Placed) (*maze, error) {
	game, err := chase.ParseGame(record)
	if err != nil {
		return nil, err
	}
	m, err := mazeOf(cache, game, guards)
	if err == nil && m.owesAnswer() {
		return nil, errors.New("the enemies' move is missing")
	}
	return m, err
}

func mazeOf(cache *tables.Cache, game *chase.Game, guards []sketch.Placed) (m *maze, err error) {
	m = &maze{Game: game, setup: game.Setup(), guards: guards, cache: cache}
	if err := sketch.CheckSize(m.setup.Map.Width(), m.setup.Map.Height(), len(m.setup.Enemies)); err != nil {
		return nil, err
	}
	m.lineup, err = sketch.Lineup(m.setup, guards)
	return m, err
}

func (m *maze) clone() *maze {
	return &maze{Game: m.Clone(), setup: m.setup, guards: m.guards, lineup: m.lineup, cache: m.cache}
}

func (m *maze) ongoing() bool { return m.State().Status() == chase.Ongoing }

func (m *maze) owesAnswer() bool { return m.ongoing() && !m.State().PlayerToMove() }

// justCaught reports whether the last turn cost a life.
func (m *maze) justCaught() bool {
	return slices.ContainsFunc(m.State().Events(), func(e chase.Event) bool { return e.Kind == chase.LostLife })
}

func (m *maze) has(kind enemy.Kind) bool { return tables.Count(m.lineup, kind) > 0 }

// problem is the one table that a game uses: that of its perfect enemies, or
// without any, that of them all.
func (m *maze) problem() tables.Problem {
	return tables.For(m.setup, cmp.Or(tables.Count(m.lineup, enemy.Perfect), len(m.lineup)))
}

// opponent never waits for a table: perfect enemies play as a pack until theirs
// is ready. Nor does it keep one alive, so theirs is made anew for each move.
func (m *maze) opponent(ctx context.Context) (o *enemy.Opponent, err error) {
	if m.has(enemy.Perfect) {
		table := m.cache.Want(ctx, m.problem())
		return enemy.NewOpponent(ctx, m.Game, enemy.Options{Table: table}, tables.Playable(m.lineup, table)...)
	}
	if m.kept == nil {
		m.kept, err = enemy.NewOpponent(ctx, m.Game, enemy.Options{}, m.lineup...)
	}
	return m.kept, err
}

// answer plays the enemies' move, if it is theirs.
func (m *maze) answer(ctx context.Context) error {
	opponent, err := m.opponent(ctx)
	if err != nil {
		return err
	}
	return opponent.Move()
}

// turn plays a step and the enemies' reply, and returns them as a saved move.
func (m *maze) turn(ctx context.Context, step grid.Direction) (string, error) {
	opponent, err := m.opponent(ctx)
	if err != nil {
		return "", err
	}
	if err := m.StepPlayer(step); err != nil {
		return "", err
	}
	move := step.String()[:1]
	if !m.ongoing() {
		return move, nil
	}
	if err := opponent.Move(); err != nil {
		m.Undo()
		return "", err
	}
	moves := m.History()
	return move + " " + moves[len(moves)-1], nil
}

// replayTurn plays what turn returned.
func (m *maze) replayTurn(move string) error {
	step, reply, answered := strings.Cut(move, " ")
	if err := m.Play(step); err != nil {
		return err
	}
	if answered || m.ongoing() {
		return m.Play(reply)
	}
	return nil
}

func (m *maze) rows() []string {
	symbols := [...]byte{chase.Nothing: sketch.Floor, chase.Pellet: sketch.Pellet, chase.PowerPellet: sketch.PowerPellet}
	rows, row := make([]string, m.setup.Map.Height()), make([]byte, m.setup.Map.Width())
	for y := range rows {
		for x := range row {
			row[x] = sketch.Wall
			if c := (grid.Cell{X: x, Y: y}); m.setup.Map.Open(c) {
				row[x] = symbols[m.State().Item(c)]
			}
		}
		rows[y] = string(row)
	}
	return rows
}
