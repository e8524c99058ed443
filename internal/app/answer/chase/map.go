// Package chase works out the answers about maps that the command line and the npm
// package share, and gives their JSON.
package chase

import (
	"fmt"
	"maps"
	"slices"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/app/play/chase/sketch"
)

// BuiltIn returns the built-in maze of that name.
func BuiltIn(name string) (*mapfile.Level, bool) {
	if i := sketch.StealthLevel(name); i >= 0 {
		level, err := sketch.StealthLevels()[i].Level()
		return level, err == nil
	}
	maze, ok := chase.Maze(name)
	if !ok {
		return nil, false
	}
	return &mapfile.Level{
		Map: maze.Map, Player: maze.Player, HasPlayer: true, Players: []grid.Cell{maze.Player}, Enemies: maze.Enemies,
		Pellets: maze.Pellets, PowerPellets: maze.PowerPellets,
	}, true
}

// CheckFloor refuses a cell that is a wall, or off the map.
func CheckFloor(m *grid.Map, c grid.Cell) error {
	if m.Contains(c) && !m.Open(c) {
		return fmt.Errorf("%v is a wall", c)
	}
	return m.Check(c)
}

// Map is a level whose walls may change. Its steppers share them.
type Map struct{ board }

// NewMap takes a level over.
func NewMap(level *mapfile.Level) *Map {
	return &Map{board{level: level, m: level.Map, flipped: map[grid.Cell]bool{}}}
}

// Edit puts up some walls and takes down others, or changes nothing.
func (m *Map) Edit(wall, floor []grid.Cell) error {
	for _, c := range slices.Concat(wall, floor) {
		if err := m.m.Check(c); err != nil {
			return err
		}
	}
	m.edit(wall, floor)
	return nil
}

// board is a level, and what has been done to its walls.
type board struct {
	level   *mapfile.Level
	m       *grid.Map
	flipped map[grid.Cell]bool // where the walls differ from the file's
	edited  bool               // a wall has been put up, perhaps on someone
	edits   int
}

func (b *board) edit(wall, floor []grid.Cell) {
	for _, c := range wall {
		b.setWall(c, true)
		b.edited = true
	}
	for _, c := range floor {
		b.setWall(c, false)
	}
	b.edits += len(wall) + len(floor)
}

// setWall cannot fail on a cell of the map.
func (b *board) setWall(c grid.Cell, wall bool) {
	if b.m.Open(c) != wall {
		return
	}
	_ = b.m.SetWall(c, wall)
	if b.flipped[c] {
		delete(b.flipped, c)
	} else {
		b.flipped[c] = true
	}
}

// setFlipped makes the map the file's, but for these cells of it.
func (b *board) setFlipped(cells []grid.Cell) {
	for _, c := range slices.Concat(slices.Collect(maps.Keys(b.flipped)), cells) {
		b.setWall(c, b.m.Open(c))
	}
}
