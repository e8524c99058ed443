package minimax_test

import (
	"context"
	"fmt"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/minimax"
)

func Example() {
	for _, search := range []minimax.Search{
		{Depth: 3},
		{Depth: 3, AlphaBeta: true, Order: minimax.BestFirst},
	} {
		result, _ := search.Run(context.Background(), chess.Start())
		fmt.Println(result.Value, "from", result.Leaves, "leaves")
	}
	// Output:
	// 15 from 8902 leaves
	// 15 from 464 leaves
}
