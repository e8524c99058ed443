package mahjong_test

import (
	"fmt"
	"time"

	"github.com/petak/petak/mahjong"
)

func ExampleShuffle() {
	position := mahjong.Shuffle(mahjong.Turtle(), 42)
	move := position.Moves()[0]
	fmt.Println(move, position.Tiles[move[0]].Name())
	fmt.Println(position.Play(move), position.Remaining())
	// Output:
	// [0 20] 1 of dots
	// <nil> 142
}

func ExampleParsePosition() {
	row, err := mahjong.NewLayout("row", []mahjong.Slot{{X: 0}, {X: 2}, {X: 4}, {X: 6}})
	if err != nil {
		panic(err)
	}
	position, err := mahjong.ParsePosition("1m 2p 2p 1m", row)
	if err != nil {
		panic(err)
	}
	fmt.Println(position.Play(mahjong.Move{1, 2}))
	fmt.Println(position.Play(mahjong.Move{0, 3}), position)
	// Output:
	// illegal move: the tile in slot 1 is blocked on both sides
	// <nil> -1m 2p 2p -1m
}

func ExampleGame() {
	game, err := mahjong.ParseGame("slots 0,0,0 2,0,0 4,0,0 6,0,0\n1m 2m 2m 1m")
	if err != nil {
		panic(err)
	}
	for !game.Won() && !game.Stuck() {
		game.SetClock(game.Clock() + 5*time.Second)
		if err := game.Play(game.Moves()[0]); err != nil {
			panic(err)
		}
	}
	fmt.Printf("%v%+v\n", game, game.Score())
	// Output:
	// mahjong-game 1
	// slots 0,0,0 2,0,0 4,0,0 6,0,0
	// deal 1m 2m 2m 1m
	// move 0 3 @5s
	// move 1 2 @10s
	// clock 10s
	// {Pairs:20 Streaks:5 Speed:20 Reshuffles:0}
}
