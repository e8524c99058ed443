package chase

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/grid"
)

//go:embed mazes/*.txt
var mazeFiles embed.FS

const (
	mostLives = 5 // that clearing mazes can earn
	// sownPellets is how many cells get a pellet on a map that has none: about
	// twice what a built-in maze holds, however large the map.
	sownPellets = 400
	sownPower   = 4
	sownEnemies = 3
)

// campaign lists the built-in mazes in the order of play. Each is a record
// without moves, and has a cleverer kind of enemy than the one before.
var campaign = [...]string{"orchard", "pond", "warren", "manor", "sidings", "citadel"}

// Mazes returns the built-in mazes, easiest first. None is larger than 23×21.
func Mazes() []Setup {
	mazes := make([]Setup, len(campaign))
	for i := range mazes {
		mazes[i] = builtIn(i)
	}
	return mazes
}

// Maze returns the built-in maze of that name, in either case.
func Maze(name string) (Setup, bool) {
	if i := rung(name); i >= 0 {
		return builtIn(i), true
	}
	return Setup{}, false
}

// NextMaze returns the maze that follows a built-in one that the player has
// won, with the score carried over and a life added, up to five.
func (g *Game) NextMaze() (Setup, bool) {
	i := rung(g.setup.Name)
	if g.state.status != Won || i < 0 || i+1 == len(campaign) || builtIn(i).Map.String() != g.setup.Map.String() {
		return Setup{}, false
	}
	next := builtIn(i + 1)
	next.Score, next.Rules.Lives = g.state.score, min(g.state.lives+1, mostLives)
	return next, true
}

func rung(name string) int { return slices.Index(campaign[:], strings.ToLower(name)) }

// builtIn cannot fail, since a test reads and plays every embedded file.
func builtIn(i int) Setup {
	record, _ := mazeFiles.ReadFile("mazes/" + campaign[i] + ".txt")
	game, _ := ParseGame(string(record))
	return game.setup
}

// NewMaze makes a maze game of any map, and supplies what the setup lacks:
//
//   - If Player is not floor (give -1,-1 for none), the player starts in the
//     largest stretch of floor.
//   - Pellets out of the player's reach are dropped. If none is left, the 400
//     cells nearest the player get one, up to four of them a power pellet.
//   - Without Enemies, up to three start among the farthest of those cells.
//   - Without Kinds they are ghosts.
//   - Zero Rules become ones that suit a tick of an eighth of a second. Clear
//     them afterwards for one life against enemies that never let up.
func NewMaze(s Setup) (Setup, error) {
	if s.Map != nil && !s.Map.Open(s.Player) {
		s.Player = roomiest(s.Map, s.Enemies)
	}
	if len(s.Kinds) == 0 {
		s.Kinds = []string{"ghost"}
	}
	if s.Rules == (Rules{}) {
		s.Rules = Rules{Lives: 3, Speed: 80, Release: 12, Scatter: 30, Chase: 140, Fright: 40, Return: 30, Tunnel: 2}
	}
	if err := s.furnish(); err != nil {
		return Setup{}, fmt.Errorf("%w: %w", ErrSetup, err)
	}
	return s.clone(), nil
}

func (s *Setup) furnish() error {
	if err := s.check(); err != nil {
		return err
	}
	reach := newFlood(s.Map)
	near := reach.from(s.Player)[1:]
	if len(near) == 0 {
		return errors.New("the player has no room to move")
	}
	near = near[:min(len(near), sownPellets)]
	s.Pellets, s.PowerPellets = reach.within(s.Pellets), reach.within(s.PowerPellets)
	if len(s.Enemies) == 0 {
		// One enemy for every twenty cells leaves a small room playable.
		s.Enemies = spread(near[len(near)*3/4:], min(sownEnemies, 1+len(near)/20))
	}
	if len(s.Pellets)+len(s.PowerPellets) == 0 {
		s.PowerPellets = spread(near[len(near)/4:], min(sownPower, len(near)/20))
		s.Pellets = slices.DeleteFunc(near, func(c grid.Cell) bool { return slices.Contains(s.PowerPellets, c) })
	}
	return nil
}

// spread picks n of the cells at even intervals, from the last backwards.
func spread(cells []grid.Cell, n int) []grid.Cell {
	picked := make([]grid.Cell, n)
	for i := range picked {
		picked[i] = cells[len(cells)-1-i*len(cells)/n]
	}
	return picked
}

// roomiest returns a cell without an enemy, from the middle of the largest
// connected stretch of floor.
func roomiest(m *grid.Map, enemies []grid.Cell) grid.Cell {
	var largest []grid.Cell
	regions := newFlood(m)
	for c := range m.Floor() {
		if region := regions.from(c); len(region) > len(largest) {
			largest = region
		}
	}
	for i := range largest {
		if c := largest[(len(largest)/2+i)%len(largest)]; !slices.Contains(enemies, c) {
			return c
		}
	}
	return grid.Cell{}
}

// flood marks the floor that can be reached.
type flood struct {
	m       *grid.Map
	reached []bool
}

func newFlood(m *grid.Map) flood { return flood{m, make([]bool, m.Width()*m.Height())} }

func (f flood) mark(c grid.Cell) *bool { return &f.reached[c.Y*f.m.Width()+c.X] }

// from returns the cells newly reached from a cell of floor, nearest first.
func (f flood) from(start grid.Cell) []grid.Cell {
	if *f.mark(start) {
		return nil
	}
	*f.mark(start) = true
	cells := []grid.Cell{start}
	for i := 0; i < len(cells); i++ {
		for d := grid.Right; d <= grid.Down; d++ {
			if to, _ := f.m.Step(cells[i], d); !*f.mark(to) {
				*f.mark(to) = true
				cells = append(cells, to)
			}
		}
	}
	return cells
}

func (f flood) within(cells []grid.Cell) []grid.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return !*f.mark(c) })
}
