// Hunt is a game loop with Petak's enemies in it: copy it, and replace the
// player's steps and the drawing with your own.
package main

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

const yard = `
###########
#E......#E#
#.#####.###
#......P###
###########`

// The second enemy waits in a cell whose door opens at this tick.
const alarm = 12

var door = grid.Cell{X: 8, Y: 1}

func main() {
	if err := play(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context) error {
	level, err := mapfile.Parse(yard)
	if err != nil {
		return err
	}
	world, player, enemies := level.Map, level.Player, level.Enemies
	team, err := enemy.NewTeam(ctx, world, []enemy.Enemy{{Kind: enemy.Pack}, {Kind: enemy.Pack, Speed: 50}}, enemy.Options{Solid: true})
	if err != nil {
		return err
	}
	// This stands in for the keyboard.
	runner, err := enemy.NewPlayer(ctx, world, enemy.PerfectPlayer, 1, enemy.Options{})
	if err != nil {
		return err
	}
	for tick := 1; tick <= 100; tick++ {
		if tick == alarm {
			fmt.Println("The door opens at tick", tick)
			if err := world.SetWall(door, false); err != nil {
				return err
			}
		}
		// One call moves every enemy, in place.
		if err := team.Step(player, enemies); err != nil {
			return err
		}
		if slices.Contains(enemies, player) {
			fmt.Println("Caught at tick", tick)
			break
		}
		player, _ = world.Step(player, runner.Step(player, enemies))
	}
	fmt.Print(picture(world, player, enemies))
	return nil
}

func picture(world *grid.Map, player grid.Cell, enemies []grid.Cell) string {
	text := []byte(world.String())
	for _, c := range enemies {
		text[c.Y*(world.Width()+1)+c.X] = 'E'
	}
	text[player.Y*(world.Width()+1)+player.X] = 'P'
	return string(text)
}
