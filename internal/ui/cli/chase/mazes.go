package chase

import (
	"errors"
	"strings"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/app/play/chase/sketch"
)

// mazeHelp names the built-in mazes, without the cost of reading them at every start.
const mazeHelp = "The built-in mazes are orchard, pond, warren, manor, sidings and citadel, and\n" +
	"the stealth levels porch, hedges, fountain, barn, greenhouse, courtyard and larder."

// pursuitSetup returns plain pursuit from a level's own starts.
func pursuitSetup(level *mapfile.Level) (chase.Setup, error) {
	var missing []string
	if !level.HasPlayer {
		missing = append(missing, "no player (P)")
	}
	if len(level.Enemies) == 0 {
		missing = append(missing, "no enemy (E)")
	}
	if len(missing) > 0 {
		return chase.Setup{}, errors.New("the map has " + strings.Join(missing, " and ") + "; mark the starts, or give --maze to have them chosen")
	}
	return chase.Setup{Map: level.Map, Player: level.Player, Enemies: level.Enemies, Solid: sketch.Solid(level)}, nil
}

// mazeSetup returns the maze game on a level. A built-in maze, read under that
// name, keeps its own enemies and rules.
func mazeSetup(name string, level *mapfile.Level) (chase.Setup, error) {
	if maze, ok := chase.Maze(name); ok && maze.Map.String() == level.Map.String() {
		maze.Map = level.Map
		return maze, nil
	}
	setup := chase.Setup{
		Map: level.Map, Player: grid.Cell{X: -1, Y: -1}, Enemies: level.Enemies,
		Pellets: level.Pellets, PowerPellets: level.PowerPellets, Solid: sketch.Solid(level),
	}
	if level.HasPlayer {
		setup.Player = level.Player
	}
	return chase.NewMaze(setup)
}
