package pgn_test

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
)

const file = `[White "North"]

1. e4 {[%clk 0:02:59]} e5 2. Ke3 *

[White "South"]

1. f3 {[%clk 0:02:58]} e5 2. g4?? (2. e4) Qh4 0-1
`

func ExampleGames() {
	for game, err := range pgn.Games(strings.NewReader(file)) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		left, _ := game.Main.Moves[0].Clock()
		fmt.Println(game.Tags.Get("White"), left, game.Result)
		for pos, move := range game.Positions() {
			fmt.Printf("%s %d %d\n", pos.SAN(move.Move), move.NAGs, len(move.Variations))
		}
	}
	// Output:
	// line 3: illegal move "Ke3": the king on e1 cannot move to e3 (White's move 2)
	// South 2m58s 0-1
	// f3 [] 0
	// e5 [] 0
	// g4 [4] 1
	// Qh4# [] 0
}

// Only the games that are wanted have their moves read.
func ExampleScan() {
	for entry, err := range pgn.Scan(strings.NewReader(file)) {
		if err != nil {
			log.Fatal(err)
		}
		if entry.Tags().Get("White") == "South" {
			fmt.Println(entry.Parse())
		}
	}
	// Output:
	// [White "South"]
	//
	// 1. f3 {[%clk 0:02:58]} 1... e5 2. g4 $4 (2. e4) 2... Qh4# 0-1
	//
	//  <nil>
}

func ExampleSave() {
	game := chess.NewGame()
	if err := game.Play("e4"); err != nil {
		log.Fatal(err)
	}
	if err := game.Resign(chess.Black); err != nil {
		log.Fatal(err)
	}
	if err := pgn.Save(os.Stdout, game, pgn.Tag{Name: "White", Value: "North"}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "North"]
	// [Black "?"]
	// [Result "1-0"]
	//
	// 1. e4 {White wins by resignation} 1-0
}

func ExampleLoad() {
	game, err := pgn.Load(strings.NewReader("1. f3 e5 2. g4"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Play("Qh4"), game.Outcome())
	// Output: <nil> Black wins by checkmate
}

// Each block is split and replayed on whichever core is free.
func ExampleBlocks() {
	var (
		group errgroup.Group
		plies atomic.Int64
	)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for block := range pgn.Blocks(strings.NewReader(file)) {
		group.Go(func() error {
			for entry, err := range block.Scan() {
				if err != nil {
					return err
				}
				if n, err := entry.Check(); err == nil {
					plies.Add(int64(n))
				}
			}
			return nil
		})
	}
	fmt.Println(group.Wait(), plies.Load())
	// Output: <nil> 4
}
