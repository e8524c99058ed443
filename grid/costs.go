package grid

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Costs gives, for terrains named in any case, the weight that one kind of unit
// pays there: 1 to [MaxWeight], or [Impassable]. On a cell of several such
// terrains the dearest counts.
type Costs map[string]int

const (
	// Impassable is the cost of a terrain that is a wall to the unit.
	Impassable = -1
	// OtherWalls stands in [Costs] for the walls that no other entry names.
	OtherWalls = "(other walls)"
	// OtherFloor stands in [Costs] for the floor that no other entry names.
	OtherFloor = "(other floor)"
)

// Check returns an error if a cost is out of range.
func (costs Costs) Check() error {
	for _, name := range slices.Sorted(maps.Keys(costs)) {
		if cost := costs[name]; cost != Impassable && (cost < 1 || cost > MaxWeight) {
			return fmt.Errorf("the cost of %.40q is %d, which is not between 1 and %d", name, cost, MaxWeight)
		}
	}
	return nil
}

// Of returns the cost of a cell that has those terrains, or 0 if none is named.
func (costs Costs) Of(terrains []string) (dearest int) {
	for name, cost := range costs {
		if slices.ContainsFunc(terrains, func(terrain string) bool { return strings.EqualFold(terrain, name) }) {
			if cost == Impassable {
				return Impassable
			}
			dearest = max(dearest, cost)
		}
	}
	return dearest
}

// unit is a map made by [Map.For].
type unit struct {
	m     *Map
	costs Costs
	known []int // the cost of each list of terrains so far
	other [2]int
}

// For returns the map as it is to a unit with costs of its own: a boat, a ghost,
// a tank that shoots through bricks. Cells that the costs do not name are as they
// are here. The result has no terrains itself, and follows every edit of m for
// as long as m lives, so make one for each kind of unit and keep it. The call
// counts as an edit: nobody may be using m meanwhile.
func (m *Map) For(costs Costs) (*Map, error) {
	if err := costs.Check(); err != nil {
		return nil, err
	}
	own, err := New(m.width, m.height)
	if err != nil {
		return nil, err
	}
	own.wrap = m.wrap
	u := &unit{m: own, costs: maps.Clone(costs), known: []int{0}, other: [2]int{costs[OtherWalls], costs[OtherFloor]}}
	for y := range m.height {
		for x := range m.width {
			u.update(m, Cell{x, y})
		}
	}
	m.units = append(m.units, u)
	return own, nil
}

func (m *Map) updateUnits(c Cell) {
	for _, u := range m.units {
		u.update(m, c)
	}
}

// update works out one cell from the map that the unit follows.
func (u *unit) update(from *Map, c Cell) {
	for len(u.known) < len(from.terrains.lists) {
		u.known = append(u.known, u.costs.Of(from.terrains.lists[len(u.known)]))
	}
	cost := u.known[from.terrainNumber(c)]
	if cost == 0 {
		cost = u.other[from.side(c)]
	}
	wall := cost == Impassable || cost == 0 && !from.Open(c)
	if cost < 1 {
		cost = from.Weight(c)
	}
	// Neither can fail: the cell is on the map, and the costs were checked.
	_ = u.m.SetWall(c, wall)
	_ = u.m.SetWeight(c, cost)
}
