package mapfile_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

func ExampleParse() {
	level, err := mapfile.Parse(`
%%%%%%
%G.oP%
%%%%%%`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(level.Map)
	fmt.Println(level.Player, level.Enemies, level.Pellets, level.PowerPellets)
	// Output:
	// ######
	// #....#
	// ######
	// 4,1 [1,1] [2,1] [3,1]
}

func ExampleRead() {
	file := strings.NewReader(`<map><layer name="Walls" width="3" height="1"><data encoding="csv">0,7,0</data></layer></map>`)
	level, err := mapfile.Read(file, mapfile.Options{Layer: "Walls"})
	if err != nil {
		log.Fatal(err)
	}
	world, door := level.Map, grid.Cell{X: 1, Y: 0}
	_ = world.SetWall(door, false) // it opens
	_ = world.SetWeight(door, 3)   // onto mud: a step there costs 3
	fmt.Println(world.Open(door), world.Weight(door))
	// Output: true 3
}

func ExampleScenarios() {
	for s, err := range mapfile.Scenarios(strings.NewReader("version 1\n0 hall.map 8 8 1 2 4 2 3\n")) {
		fmt.Println(s.From, s.To, s.Cost, err)
	}
	// Output: 1,2 4,2 3 <nil>
}
