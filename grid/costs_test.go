package grid_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/petak/petak/grid"
)

// shore is grass, water, a brick wall on mud, and steel.
func shore() *grid.Map {
	m, _ := grid.New(4, 1)
	_ = m.SetTerrain(grid.Cell{X: 2}, "mud")
	_ = m.SetWeight(grid.Cell{X: 2}, 2)
	for x, name := range []string{"Water", "brick", "steel"} {
		_ = m.SetWall(grid.Cell{X: x + 1}, true)
		_ = m.SetTerrain(grid.Cell{X: x + 1}, name, "solid")
	}
	return m
}

// weights gives each cell's weight, or 0 for a wall.
func weights(m *grid.Map) (row []int) {
	for x := range m.Width() {
		row = append(row, 0)
		if c := (grid.Cell{X: x}); m.Open(c) {
			row[x] = m.Weight(c)
		}
	}
	return row
}

func ExampleMap_For() {
	world := shore()
	boat, _ := world.For(grid.Costs{"water": 1, grid.OtherFloor: grid.Impassable})
	ghost, _ := world.For(grid.Costs{grid.OtherWalls: 1})
	tank, _ := world.For(grid.Costs{"brick": 4})
	fmt.Println(weights(world), weights(boat), weights(ghost), weights(tank))
	_ = world.SetWall(grid.Cell{X: 2}, false) // the brick is shot away
	fmt.Println(weights(tank), world.Terrain(grid.Cell{X: 2}))
	// Output:
	// [1 0 0 0] [0 1 0 0] [1 1 1 1] [1 0 4 0]
	// [1 0 2 0] [mud]
}

func TestAUnitsMapFollowsEveryEdit(t *testing.T) {
	world := shore()
	unit, err := world.For(grid.Costs{"solid": 3, "brick": 9, "steel": grid.Impassable, "ice": 5})
	if err != nil {
		t.Fatal(err)
	}
	version, copied := unit.Version(), world.Clone()
	_ = copied.SetTerrain(grid.Cell{X: 1}, "steel")
	_ = world.SetTerrain(grid.Cell{}, "ice")
	if got := weights(unit); !slices.Equal(got, []int{5, 3, 9, 0}) || world.Terrain(grid.Cell{X: 1})[0] != "Water" {
		t.Errorf("got %v", got)
	}
	if edits, _ := unit.EditsSince(version); !slices.Equal(edits, []grid.Cell{{}}) {
		t.Errorf("the edits are %v", edits)
	}
	if world.SetWrap(true); !unit.Wraps() {
		t.Error("the unit's map does not wrap")
	}
	if _, err := world.For(grid.Costs{"mud": 0}); err == nil {
		t.Error("a cost of 0 was accepted")
	}
}

func TestFillTerrainNamesWhatEachCellIsAtPresent(t *testing.T) {
	m := shore()
	skater, _ := m.For(grid.Costs{"ice": 3})
	if err := m.FillTerrain(grid.Cell{}, 3, "ice"); err != nil || !slices.Equal(weights(skater), []int{3, 3, 3, 0}) {
		t.Errorf("got %v, %v", weights(skater), err)
	}
	_ = m.SetWall(grid.Cell{X: 2}, false)
	if err := m.FillTerrain(grid.Cell{X: 2}, 3, "lava"); err == nil || !slices.Equal(m.Terrain(grid.Cell{X: 2}), []string{"mud"}) {
		t.Errorf("past the edge: %v, %v", m.Terrain(grid.Cell{X: 2}), err)
	}
}
