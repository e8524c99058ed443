package petak_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chess"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

func Example() {
	ctx := context.Background()

	result, err := solver.Solve(ctx, mahjong.Shuffle(mahjong.Turtle(), 42))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, "in", len(result.Moves), "moves")

	game := chess.NewGame()
	fmt.Println(game.Play("Ke2"))

	level, err := mapfile.Parse("EE...\n.###.\n.###.\n..P..")
	if err != nil {
		log.Fatal(err)
	}
	hunt, err := capture.From(ctx, level.Map, level.Player, level.Enemies, capture.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("caught in", hunt.Turns, "turns")
	// Output:
	// winnable in 72 moves
	// illegal move "Ke2": White's own pawn stands on e2
	// caught in 6 turns
}
