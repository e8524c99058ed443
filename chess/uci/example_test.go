package uci_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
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

// Any engine that is installed can be asked for a move.
func ExampleConnect() {
	ctx, cmd := context.Background(), exec.Command("stockfish")
	to, _ := cmd.StdinPipe()
	from, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		log.Fatal(err)
	}
	client, err := uci.Connect(ctx, from, to)
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	found, err := client.Search(ctx, chess.Start(), nil, engine.Limits{Depth: 12})
	fmt.Println(client.Name(), found.Move(), found.Score(), err)
}
