// Command petak-uci is "petak chess uci" for programs that can pass an engine
// no arguments.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/petak/petak/chess/uci"
)

func main() {
	if err := uci.Serve(context.Background(), os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "petak-uci:", err)
		os.Exit(1)
	}
}
