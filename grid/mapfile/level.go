package mapfile

import (
	"fmt"

	"github.com/petak/petak/grid"
)

// Level is what a map file holds: the walls, and whatever is on its floor. Only
// text maps have pellets. Enemies and pellets are in reading order.
type Level struct {
	Map          *grid.Map
	Player       grid.Cell // meaningful if HasPlayer
	HasPlayer    bool
	Enemies      []grid.Cell
	Pellets      []grid.Cell
	PowerPellets []grid.Cell

	// Players holds every player's start, Player first.
	Players []grid.Cell
	// Spawns describes each of Enemies, where the file has more than their cells.
	Spawns []Spawn
	// Doors are walls of the terrain "door" while they are shut, which they are
	// from the start if their property closed, locked or shut is true.
	Doors []Object
	Exits []Object
	// Objects holds the objects and entities that are none of the above.
	Objects []Object

	// Water is the map for whoever starts in the water of a Moving AI map, which
	// can be crossed but neither entered nor left. It is nil without such water.
	Water *grid.Map
	// Origin is what the editor calls the cell 0,0 of an infinite Tiled map.
	Origin grid.Cell

	// Walls names the layers or terrains that were taken for walls.
	Walls  []string
	Offers Offers
	// Notes says what was guessed or passed over. Show them to the designer.
	Notes []string

	infinite    bool
	orientation string // Tiled's, unless that is orthogonal
	guessed     bool   // nobody chose the walls, though there were others
}

// Offers lists the names that [Options] could choose from in a file.
type Offers struct {
	Levels   []string `json:"levels,omitempty"`
	Layers   []string `json:"layers,omitempty"`
	Terrains []string `json:"terrains,omitempty"`
}

// Spawn is an enemy as its level describes it. Its settings are its properties.
type Spawn struct {
	Object
	// Kind is the property "kind"; or else "guard" or "ghost" if the object is
	// called so, and "guard" if it has a patrol.
	Kind string `json:"kind,omitempty"`
	// Patrol holds the cells to visit round and round. An open line is there in
	// both directions.
	Patrol []grid.Cell `json:"patrol,omitempty"`
}

// maxNotes keeps a file of many like faults from burying the first.
const maxNotes = 20

func (l *Level) notef(format string, args ...any) {
	switch {
	case len(l.Notes) < maxNotes:
		l.Notes = append(l.Notes, fmt.Sprintf(format, args...))
	case len(l.Notes) == maxNotes:
		l.Notes = append(l.Notes, "there is more of this kind")
	}
}

func (l *Level) addPlayer(c grid.Cell) {
	l.Players = append(l.Players, c)
	l.Player, l.HasPlayer = l.Players[0], true
}
