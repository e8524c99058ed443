package mapfile

import (
	"fmt"

	"github.com/petak/petak/grid"
)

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

// readRow adds a row of a text map. A short row ends in wall.
func (l *Level) readRow(row []byte, y int) error {
	for x := range l.Map.Width() {
		symbol, c := byte('#'), grid.Cell{X: x, Y: y}
		if x < len(row) {
			symbol = row[x]
		}
		switch symbol {
		case '#', '%':
			addWall(l.Map, x, y)
		case 'P', 'p':
			if l.HasPlayer {
				return fmt.Errorf("a second player at %v; the first is at %v", c, l.Player)
			}
			l.Player, l.HasPlayer = c, true
		case 'E', 'G', 'e', 'g':
			l.Enemies = append(l.Enemies, c)
		case '.':
			l.Pellets = append(l.Pellets, c)
		case 'o', 'O':
			l.PowerPellets = append(l.PowerPellets, c)
		}
	}
	return nil
}
