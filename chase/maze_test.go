package chase

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/grid"
)

func TestBuiltInMazesAreSound(t *testing.T) {
	var kinds []string
	for _, maze := range Mazes() {
		m := maze.Map
		if named, ok := Maze(strings.ToUpper(maze.Name)); !ok || named.Map.String() != m.String() {
			t.Errorf("%s is not found by its name", maze.Name)
		}
		if m.Width() > 23 || m.Height() > 21 || len(maze.PowerPellets) != 4 {
			t.Errorf("%s is %d×%d with %d power pellets", maze.Name, m.Width(), m.Height(), len(maze.PowerPellets))
		}
		if len(newFlood(m).from(maze.Player)) != m.FloorCount() {
			t.Errorf("%s has floor out of reach", maze.Name)
		}
		for _, c := range slices.Concat(maze.Pellets, maze.PowerPellets) {
			here := State{setup: &maze, player: c, status: Ongoing}
			if len(here.Steps()) < 3 {
				t.Errorf("%s has a pellet in a dead end at %v", maze.Name, c)
			}
		}
		kinds = append(kinds, maze.Kinds...)
	}
	if got := strings.Join(kinds, " "); got != "greedy teeth memory ghost shortest pack" {
		t.Errorf("the enemies climb as %s", got)
	}
}

func TestNextMazeCarriesScoreAndLives(t *testing.T) {
	setup := Mazes()[0]
	setup.Pellets, setup.PowerPellets = []grid.Cell{setup.Player.Add(grid.Left)}, nil
	g, _ := NewGame(setup)
	if _, ok := g.NextMaze(); ok {
		t.Error("a maze follows one that is not won")
	}
	play(t, g, "SSS l")
	if next, ok := g.NextMaze(); !ok || next.Name != "pond" || next.Score != 10 || next.Rules.Lives != 4 {
		t.Errorf("next is %q with score %d and %d lives", next.Name, next.Score, next.Rules.Lives)
	}
}

func TestNewMazeFurnishesABareMap(t *testing.T) {
	for _, side := range []int{3, 9, 100} {
		m, _ := grid.New(side+2, side)
		for y := range side {
			_ = m.SetWall(at(1, y), true) // parts a narrow strip from the room
		}
		setup, err := NewMaze(Setup{Map: m, Player: at(-1, -1), Pellets: []grid.Cell{at(0, 0)}})
		if err != nil {
			t.Fatal(err)
		}
		g, err := NewGame(setup)
		if err != nil || len(setup.Enemies) == 0 || g.State().PelletsLeft() != min(side*side-1, sownPellets) {
			t.Fatalf("side %d: %v, %+v", side, err, setup)
		}
		for _, c := range slices.Concat(setup.Pellets, setup.PowerPellets, setup.Enemies) {
			if c.X < 2 {
				t.Errorf("side %d: something is at %v, out of the player's reach", side, c)
			}
		}
	}
}

func TestNewMazeNeedsRoom(t *testing.T) {
	cell, _ := grid.New(1, 1)
	rock := cell.Clone()
	_ = rock.SetWall(at(0, 0), true)
	for _, m := range []*grid.Map{nil, cell, rock} {
		if _, err := NewMaze(Setup{Map: m}); !errors.Is(err, ErrSetup) {
			t.Errorf("on %q: %v", m, err)
		}
	}
}
