package chase_test

import (
	"fmt"
	"log"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

func Example() {
	level, err := mapfile.Parse("P...E")
	if err != nil {
		log.Fatal(err)
	}
	game, err := chase.NewGame(chase.Setup{Map: level.Map, Player: level.Player, Enemies: level.Enemies})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range []string{"L", "right", "L", "right"} {
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.State().Status())
	game.Undo()
	fmt.Println(game.StepPlayer(grid.Up))
	fmt.Print(game)
	// Output:
	// caught
	// illegal move: a wall is in the way of going up from 1,0
	// petak chase 1
	// player: 0,0
	// enemies: 4,0
	// map:
	// _____
	// moves:
	// L r L
}
