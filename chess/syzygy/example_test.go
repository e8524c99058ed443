package syzygy_test

import (
	"fmt"
	"log"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/syzygy"
)

// A program uses Syzygy files where the user has them, and built tables for the rest.
func Example() {
	var tables endgame.Prober = endgame.Open(endgame.Options{})
	if files, err := syzygy.Open("syzygy"); err == nil {
		defer files.Close()
		tables = endgame.Chain(files, tables)
	}
	position, err := chess.ParseFEN("8/8/8/4k3/8/8/3KB3/8 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	result, err := endgame.Probe(tables, &position)
	fmt.Println(result.WDL, err)
	// Output: draw <nil>
}
