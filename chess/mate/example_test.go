package mate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/mate"
)

func ExampleSolve() {
	pos, err := chess.ParseFEN("8/5P1k/5K2/8/8/8/8/8 w")
	if err != nil {
		log.Fatal(err)
	}
	result, err := mate.Solve(context.Background(), pos, 5)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("mate in", result.Length)
	for _, m := range result.Line {
		fmt.Println(pos.SAN(m))
		pos.Make(m)
	}
	// Output:
	// mate in 2
	// f8=R
	// Kh6
	// Rh8#
}
