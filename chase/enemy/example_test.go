package enemy_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

func Example() {
	level, err := mapfile.Parse(".P.\n...\n.#.\n.E.")
	if err != nil {
		log.Fatal(err)
	}
	team, err := enemy.NewTeam(context.Background(), level.Map, enemy.Lineup(1, enemy.Memory), enemy.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for !slices.Contains(level.Enemies, level.Player) {
		if err := team.Step(level.Player, level.Enemies); err != nil {
			log.Fatal(err)
		}
		fmt.Print(level.Enemies)
	}
	// Output: [2,3][2,2][2,1][1,1][1,0]
}

// A front end calls Turn at every tick of its clock, with the last key pressed.
func ExampleOpponent() {
	game, err := chase.NewGame(chase.Mazes()[0])
	if err != nil {
		log.Fatal(err)
	}
	opponent, err := enemy.NewOpponent(context.Background(), game, enemy.Options{})
	if err != nil {
		log.Fatal(err)
	}
	state := game.State()
	for _, key := range []grid.Direction{grid.Left, grid.Up, grid.Up, grid.Up} {
		if err := opponent.Turn(state.Steer(key)); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(state.Player(), state.Score(), state.Enemies()[0].Mode)
	// Output: 7,9 40 scattering
}
