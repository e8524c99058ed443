package hint_test

import (
	"context"
	"fmt"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
)

func ExampleAdvise() {
	position := mahjong.Shuffle(mahjong.Turtle(), 42)
	advice, err := hint.Advise(context.Background(), position.View())
	if err != nil {
		panic(err)
	}
	fmt.Println(advice.Found, position.Play(advice.Move), position.Remaining())
	// Output: true <nil> 142
}

func ExampleWins() {
	wins, err := hint.Wins(context.Background(), mahjong.Shuffle(mahjong.Turtle(), 42), hint.Rules, 100, 1)
	fmt.Println(wins, err)
	// Output: 77 <nil>
}
