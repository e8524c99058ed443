package deal_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/solver"
)

func ExampleDealer() {
	dealer := deal.Dealer{Band: deal.Easy}
	dealt, err := dealer.Deal(context.Background(), mahjong.Turtle(), 42)
	if err != nil {
		log.Fatal(err)
	}
	rating, err := deal.Rate(dealt.Position)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(dealt.Position.Remaining(), "tiles,", rating.Band())
	// Output: 144 tiles, easy
}

func ExampleReshuffle() {
	dealt, err := deal.New(context.Background(), mahjong.Turtle(), 42)
	if err != nil {
		log.Fatal(err)
	}
	game, err := mahjong.NewGame(dealt.Position)
	if err != nil {
		log.Fatal(err)
	}
	for len(game.Moves()) > 0 {
		if err := game.Play(game.Moves()[0]); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("stuck:", game.Stuck())

	next, err := deal.Reshuffle(context.Background(), game.Position(), 1)
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Reshuffle(next.Position); err != nil {
		log.Fatal(err)
	}
	fmt.Println("stuck:", game.Stuck())
	// Output:
	// stuck: true
	// stuck: false
}

func ExampleSurvey() {
	var survey deal.Survey
	var s solver.Solver
	for seed := range uint64(1000) {
		result, err := s.Solve(context.Background(), mahjong.Shuffle(mahjong.Turtle(), seed))
		if err != nil {
			log.Fatal(err)
		}
		survey.Add(result.Verdict)
	}
	low, high := survey.Interval()
	fmt.Printf("%d unwinnable: %.1f%% to %.1f%%\n", survey.Unwinnable, 100*low, 100*high)
	// Output: 25 unwinnable: 1.7% to 3.7%
}

func ExampleNew() {
	ctx := context.Background()
	dealt, err := deal.New(ctx, mahjong.Turtle(), 42)
	if err != nil {
		log.Fatal(err)
	}
	result, err := solver.Solve(ctx, dealt.Position)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, "in", len(result.Moves), "moves")
	// Output: winnable in 72 moves
}
