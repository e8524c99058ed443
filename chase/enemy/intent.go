package enemy

import (
	"slices"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// Intent is what an enemy has in mind, for a picture or a debugger.
type Intent struct {
	Kind Kind
	// Target is the cell that it makes for, or runs from when frightened. A
	// ghost's may be a wall or off the map.
	Target grid.Cell
	// Route is every cell of a cheapest way from the enemy to the player, for
	// the kinds that know routes: Shortest follows it, and Pack and Perfect
	// leave it when they see better.
	Route []grid.Cell
	// Remembered is the cells that a Memory enemy shuns, oldest first.
	Remembered []grid.Cell
}

// Intents returns what each member would have in mind on these cells. It
// changes nothing that the team does.
func (t *Team) Intents(player grid.Cell, enemies []grid.Cell) ([]Intent, error) {
	if err := t.checkCells([]grid.Cell{player}, enemies); err != nil {
		return nil, err
	}
	t.heedEdits()
	intents := make([]Intent, len(enemies))
	for i, c := range enemies {
		v := t.mover(i, c)
		if !v.aimed() || v.mode != chase.Chasing {
			v.quarry = player
		}
		intents[i] = Intent{Kind: v.kind, Target: v.target(enemies), Remembered: slices.Clone(v.trail)}
		if v.guards() {
			intents[i].Target = c // it knows of no player to make for
		} else if v.kind >= Shortest && v.chases() {
			intents[i].Route = routeFrom(v.ground.toward([]grid.Cell{player}), c)
		}
	}
	return intents, nil
}

func routeFrom(field *route.Field, from grid.Cell) []grid.Cell {
	if _, ok := field.Cost(from); !ok {
		return nil
	}
	cells := []grid.Cell{from}
	for next := field.Next(from); next != from; from, next = next, field.Next(next) {
		cells = append(cells, next)
	}
	return cells
}

// Territory returns the cells that the player, moving first, can reach before
// any of the enemies: the area that a pack sets out to shrink.
func Territory(m *grid.Map, player grid.Cell, enemies []grid.Cell) []grid.Cell {
	if m == nil || !m.Open(player) || slices.Contains(enemies, player) {
		return nil
	}
	havens := newScout(m).explore(player, enemies, 0)
	cells := make([]grid.Cell, len(havens))
	for i, h := range havens {
		cells[i] = h.cell()
	}
	return cells
}
