package mapfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/grid"
)

// levelJSON is Petak's own form of a level.
type levelJSON struct {
	Rows    []string    `json:"rows"`
	Player  *grid.Cell  `json:"player,omitempty"`
	Enemies []grid.Cell `json:"enemies,omitempty"`
	Players []grid.Cell `json:"players,omitempty"` // if there are several
	Wrap    bool        `json:"wrap,omitempty"`
	// Pellets is rows again, with . for a pellet and o for a power pellet.
	Pellets []string     `json:"pellets,omitempty"`
	Weights [][3]int     `json:"weights,omitempty"` // x, y and a weight above 1
	Terrain *terrainJSON `json:"terrain,omitempty"`
	Water   bool         `json:"water,omitempty"` // Moving AI's can be crossed

	Spawns  []Spawn    `json:"spawns,omitempty"`
	Doors   []areaJSON `json:"doors,omitempty"`
	Exits   []areaJSON `json:"exits,omitempty"`
	Objects []Object   `json:"objects,omitempty"`

	Origin      *grid.Cell `json:"origin,omitempty"`
	Orientation string     `json:"orientation,omitempty"`
	Walls       []string   `json:"walls,omitempty"`
	Guessed     bool       `json:"guessed,omitempty"`
	Offers      Offers     `json:"offers,omitzero"`
	Notes       []string   `json:"notes,omitempty"`
}

type areaJSON struct {
	Object
	Area []grid.Cell `json:"cells"`
}

// MarshalJSON writes the level as `petak chase map --json` does. [Read] takes that
// back, all but the shapes of [Level.Objects].
func (l *Level) MarshalJSON() ([]byte, error) {
	if l.Map == nil {
		return nil, errors.New("the level has no map")
	}
	out := levelJSON{
		Rows: strings.Fields(l.Map.String()), Enemies: l.Enemies, Wrap: l.Map.Wraps(), Pellets: l.pelletRows(),
		Terrain: terrainsJSON(l.Map), Water: l.Water != nil,
		Spawns: l.Spawns, Doors: areasJSON(l.Doors), Exits: areasJSON(l.Exits), Objects: l.Objects,
		Orientation: l.orientation, Walls: l.Walls, Guessed: l.guessed, Offers: l.Offers, Notes: l.Notes,
	}
	if l.HasPlayer {
		out.Player = &l.Player
	}
	if len(l.Players) > 1 {
		out.Players = l.Players
	}
	if l.infinite {
		out.Origin = &l.Origin
	}
	for i := 0; l.Map.Weighted() && i < l.Map.Width()*l.Map.Height(); i++ {
		if c := (grid.Cell{X: i % l.Map.Width(), Y: i / l.Map.Width()}); l.Map.Weight(c) > 1 {
			out.Weights = append(out.Weights, [3]int{c.X, c.Y, l.Map.Weight(c)})
		}
	}
	return json.Marshal(out)
}

func areasJSON(objects []Object) (areas []areaJSON) {
	for _, o := range objects {
		areas = append(areas, areaJSON{o, o.Cells()})
	}
	return areas
}

func (l *Level) pelletRows() []string {
	if len(l.Pellets)+len(l.PowerPellets) == 0 {
		return nil
	}
	width := l.Map.Width()
	text := bytes.Repeat([]byte(strings.Repeat(" ", width)+"\n"), l.Map.Height())
	for i, cells := range [][]grid.Cell{l.Pellets, l.PowerPellets} {
		for _, c := range cells {
			if l.Map.Contains(c) {
				text[c.Y*(width+1)+c.X] = ".o"[i]
			}
		}
	}
	return strings.Split(string(text[:len(text)-1]), "\n")
}

// maxRowsJSON is the most objects and lists, counted by their brackets, in a level
// in Petak's own JSON.
const maxRowsJSON = 1 << 22

func readRows(text []byte, choice Choice) (*Level, error) {
	if bytes.Count(text, []byte("{")) > 4*maxObjects || bytes.Count(text, []byte(",")) > 4*maxRowsJSON {
		return nil, fmt.Errorf("the number of values is %w", ErrLimit)
	}
	var in levelJSON
	if _, err := newWalker(text).decode("the map", &in); err != nil {
		return nil, err
	}
	level, err := readText([]byte(strings.Join(in.Rows, "\n")))
	if err != nil {
		return nil, fmt.Errorf("in its rows, %s", strings.Replace(err.Error(), "line", "row", 1))
	}
	level.Map.SetWrap(in.Wrap)
	level.Enemies, level.Spawns, level.Objects = append(level.Enemies, in.Enemies...), in.Spawns, in.Objects
	level.orientation, level.infinite = in.Orientation, in.Origin != nil
	if in.Origin != nil {
		level.Origin = *in.Origin
	}
	if in.Players == nil && in.Player != nil {
		in.Players = []grid.Cell{*in.Player}
	}
	for _, c := range in.Players {
		level.addPlayer(c)
	}
	if in.Spawns != nil && len(in.Spawns) != len(level.Enemies) {
		return nil, fmt.Errorf("there are %d spawns for %d enemies", len(in.Spawns), len(level.Enemies))
	}
	level.Doors, level.Exits = objectsOf(in.Doors), objectsOf(in.Exits)
	if err := errors.Join(in.readFloor(level), level.checkCells()); err != nil {
		return nil, err
	}
	return level, in.readTerrain(level, choice)
}

func (in levelJSON) readTerrain(level *Level, choice Choice) error {
	if in.Terrain == nil {
		return choice.checkNames(nil)
	}
	level.Offers.Terrains = in.Offers.Terrains
	if err := choice.checkNames(in.Terrain.names()); err != nil {
		return err
	}
	if err := in.Terrain.paint(level.Map, choice); err != nil || !in.Water {
		return err
	}
	return level.addWater(choice)
}

func objectsOf(areas []areaJSON) (objects []Object) {
	for _, area := range areas {
		area.cells = area.Area
		objects = append(objects, area.Object)
	}
	return objects
}

func (in levelJSON) readFloor(level *Level) error {
	level.Pellets, level.PowerPellets = nil, nil
	for y, row := range in.Pellets {
		for x, symbol := range []byte(row) {
			switch c := (grid.Cell{X: x, Y: y}); {
			case symbol == ' ':
			case !level.Map.Open(c):
				return fmt.Errorf("the pellet at %v is not on the floor", c)
			case symbol == 'o':
				level.PowerPellets = append(level.PowerPellets, c)
			default:
				level.Pellets = append(level.Pellets, c)
			}
		}
	}
	for _, w := range in.Weights {
		if err := level.Map.SetWeight(grid.Cell{X: w[0], Y: w[1]}, w[2]); err != nil {
			return err
		}
	}
	return nil
}

// checkCells refuses a start, door, exit or patrol that is off the map.
func (l *Level) checkCells() error {
	cells := slices.Concat(l.Players, l.Enemies)
	for _, o := range slices.Concat(l.Doors, l.Exits) {
		cells = append(cells, o.Cells()...)
	}
	for _, spawn := range l.Spawns {
		cells = append(cells, spawn.Patrol...)
	}
	for _, c := range cells {
		if err := l.Map.Check(c); err != nil {
			return err
		}
	}
	return nil
}
