package capture_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/grid/mapfile"
)

const ring = `
EE...
.###.
.###.
..P..`

func ExampleSolve() {
	level, err := mapfile.Parse(ring)
	if err != nil {
		log.Fatal(err)
	}
	table, err := capture.Solve(context.Background(), level.Map, capture.Options{Enemies: 2})
	if err != nil {
		log.Fatal(err)
	}
	player, enemies := level.Player, level.Enemies
	turns, caught := table.Turns(player, enemies) // with the enemies to move
	safe := table.Escapes(enemies)                // cells from which the player escapes for ever
	fmt.Println(turns, caught, safe)
	for range turns {
		table.StepEnemies(player, enemies) // in place, if a catch can be forced
		player = table.StepPlayer(player, enemies)
	}
	fmt.Println(table.Turns(player, enemies))
	// Output:
	// 6 true []
	// 0 true
}

func ExampleFewest() {
	level, err := mapfile.Parse(ring)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(capture.Fewest(context.Background(), level.Map, capture.Options{Enemies: 3}))
	// Output: 2 <nil>
}
