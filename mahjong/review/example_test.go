package review_test

import (
	"context"
	"fmt"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
	"github.com/petak/petak/mahjong/review"
)

func ExampleGame() {
	// Slot 3 lies on slot 2, so it must leave with the first pair.
	game, err := mahjong.ParseGame("slots 0,0,0 4,0,0 8,0,0 8,0,1\n7p 7p 7p 7p\n0 1")
	if err != nil {
		panic(err)
	}
	report, err := review.Game(context.Background(), game, review.Options{})
	if err != nil {
		panic(err)
	}
	fmt.Println(report.Outcome, "at step", report.Step, report.Played, report.Instead)
	// Output: blunder at step 1 {[0 1] 0} {[0 3] 1}
}

func Example() {
	ctx := context.Background()
	game, err := mahjong.NewGame(mahjong.Shuffle(mahjong.Turtle(), 42))
	if err != nil {
		panic(err)
	}
	advice, err := hint.Advise(ctx, game.Position().View())
	if err != nil {
		panic(err)
	}
	if err := game.Play(advice.Move); err != nil {
		panic(err)
	}
	report, err := review.Game(ctx, game, review.Options{})
	fmt.Println(report.Outcome, err)
	// Output: winnable <nil>
}
