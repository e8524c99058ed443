package mapfile

import "github.com/petak/petak/grid"

// Level is what a map file holds: the walls, and whatever starts on its floor.
// Only text maps have starts and pellets. The cells are in reading order.
type Level struct {
	Map          *grid.Map
	Player       grid.Cell // meaningful if HasPlayer
	HasPlayer    bool
	Enemies      []grid.Cell
	Pellets      []grid.Cell
	PowerPellets []grid.Cell
}
