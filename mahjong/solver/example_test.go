package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

func ExampleSolve() {
	result, err := solver.Solve(context.Background(), mahjong.Shuffle(mahjong.Turtle(), 42))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, "in", len(result.Moves), "moves")
	// Output: winnable in 72 moves
}

func ExampleProve() {
	row, err := mahjong.NewLayout("row", []mahjong.Slot{{X: 0}, {X: 2}, {X: 4}, {X: 6}, {X: 8}, {X: 10}})
	if err != nil {
		log.Fatal(err)
	}
	p, err := mahjong.ParsePosition("7s 1m 2p 1m 2p 7s", row)
	if err != nil {
		log.Fatal(err)
	}
	proof, err := solver.Prove(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(proof)
	for _, lock := range proof.Locks {
		fmt.Println(lock.Describe(p))
	}
	// Output:
	// The 1m and 2p tiles lock each other however they are paired, even if every other tile could be taken singly.
	// 2p (2) is shut in by 1m (1) and 1m (3)
	// 1m (3) is shut in by 2p (2) and 2p (4)
}
