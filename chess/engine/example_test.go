package engine_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
)

func ExampleSolve() {
	position, err := chess.ParseFEN("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	found, err := engine.Solve(context.Background(), position, engine.Limits{Depth: 8})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.SAN(found.Move()), found.Score())
	// Output: Re8+ #2
}

// A weak level plays itself. The same seed gives the same game.
func ExampleSearcher_SearchGame() {
	game := chess.NewGame()
	player := engine.NewSearcher(engine.Options{Level: 2, Seed: 42})
	for !game.Outcome().Over() {
		found, err := player.SearchGame(context.Background(), game, engine.Limits{})
		if err != nil {
			log.Fatal(err)
		}
		if err := game.PlayMove(found.Move()); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(engine.Level(2).Name(), "finished a game")
	// Output: Novice finished a game
}

// Analysis runs until it is cancelled, and reports the best lines at each depth.
func ExampleLimits_analysis() {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	_, err := engine.Solve(ctx, chess.Start(), engine.Limits{Lines: 3, Progress: func(r engine.Result) {
		fmt.Println("depth", r.Depth, "has", len(r.Lines), "lines")
		if r.Depth == 2 {
			cancel()
		}
	}})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// depth 1 has 3 lines
	// depth 2 has 3 lines
}
