package uci_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/uci"
)

func ExampleServe() {
	if err := uci.Serve(context.Background(), strings.NewReader("isready\nquit\n"), os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output: readyok
}

// Any engine that is installed can be asked for its options and for a move.
func ExampleStart() {
	ctx := context.Background()
	client, err := uci.Start(ctx, "stockfish")
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	for _, option := range client.Options() {
		fmt.Println(option.Name, option.Type, option.Default)
	}
	found, err := client.Search(ctx, chess.Start(), nil, engine.Limits{Depth: 12})
	fmt.Println(client.Name(), found.Move(), found.Score(), err)
}
