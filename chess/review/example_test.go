package review_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/review"
)

func ExampleGame() {
	game := chess.NewGame()
	for _, move := range []string{"e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"} {
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	verdict, err := review.Game(context.Background(), game, review.Options{Limits: engine.Limits{Depth: 8}})
	if err != nil {
		log.Fatal(err)
	}
	move := verdict.Moves[verdict.Decisive]
	fmt.Println(move, "was a", move.Judgement, "that allowed", move.After)
	// Output: 3... Nf6?? was a blunder that allowed #1
}
