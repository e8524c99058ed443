package opening_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/opening"
)

func played(moves string) *chess.Game {
	game := chess.NewGame()
	for move := range strings.FieldsSeq(moves) {
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	return game
}

func ExampleOf() {
	fmt.Println(opening.Of(chess.Start(), played("Nf3 Nc6 e4 e5 Bb5 h5").History()))
	// Output: C60 Ruy Lopez true
}

func ExampleExplorer() {
	var explorer opening.Explorer
	explorer.Add(chess.Start(), played("d4 Nf6 c4 e6 Nc3").History(), chess.WhiteWins)
	explorer.Add(chess.Start(), played("c4 e6 d4 Nf6 Nc3").History(), chess.Draw)
	pos := played("d4 e6 c4 Nf6").Position()
	for _, m := range explorer.Explore(*pos, nil).Moves {
		fmt.Printf("%s %+v\n", pos.SAN(m.Move), m.Tally)
	}
	// Output: Nc3 {Games:2 White:1 Draws:1 Black:0}
}

func ExampleBookMaker() {
	var maker opening.BookMaker
	maker.Add(chess.Start(), played("e4 e5").History(), chess.Draw)
	maker.Add(chess.Start(), played("d4 d5").History(), chess.WhiteWins)
	fmt.Println(maker.Book().Moves(chess.Start()))
	// Output: [{d2d4 2} {e2e4 1}]
}
