package endgame_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
)

func Example() {
	position, err := chess.ParseFEN("8/8/8/4k3/8/8/3KP3/8 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	tables := endgame.Open(endgame.Options{}) // in memory; a Folder would keep them
	defer tables.Close()
	if err := tables.Build(context.Background(), endgame.MaterialOf(&position)); err != nil {
		log.Fatal(err)
	}
	moves, err := endgame.Moves(tables, &position)
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range moves[:2] {
		fmt.Println(position.SAN(m.Move), m.WDL)
	}
	// Output:
	// Ke3 win
	// e3 draw
}
