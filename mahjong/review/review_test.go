package review

import (
	"context"
	"errors"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

// Two tiles alone, and then two or three piles of two.
const (
	twoPiles   = "slots 0,0,0 4,0,0 8,0,0 12,0,0 8,0,1 12,0,1\n"
	threePiles = "slots 0,0,0 4,0,0 8,0,0 12,0,0 16,0,0 8,0,1 12,0,1 16,0,1\n"
)

func TestOutcomes(t *testing.T) {
	for record, want := range map[string]struct {
		outcome Outcome
		step    int
	}{
		twoPiles + "7p 7p 1m 7p 7p 1m\n0 4\n2 5\n1 3":                    {Won, 0},
		twoPiles + "7p 7p 1m 7p 7p 1m\n0 4":                              {Winnable, 0},
		twoPiles + "7p 7p 1m 7p 7p 1m\n0 1":                              {Blunder, 1},
		twoPiles + "7p 7p 7p 1m 7p 1m\n0 1":                              {BadDeal, 0},
		twoPiles + "7p 7p 1m 7p 7p 1m\n0 1\nreshuffle -- -- 7p 7p 1m 1m": {Winnable, 0},
		twoPiles + "7p 7p 1m 7p 7p 1m\n0 1\nreshuffle -- -- 7p 1m 7p 1m": {BadDeal, 2},
		threePiles + "1m 1m 7p 2m 2m 7p 7p 7p\n0 1\n6 7\n3 4":            {BadLuck, 2},
	} {
		game, err := mahjong.ParseGame(record)
		if err != nil {
			t.Fatal(err)
		}
		got, err := Game(t.Context(), game, Options{})
		if err != nil || got.Outcome != want.outcome || got.Step != want.step || (len(got.Proof.Kinds) > 0) != (got.Outcome >= BadDeal) {
			t.Errorf("%q: %+v, %v; want %v", record, got, err, want)
		}
	}
}

func TestLosingStepIsTheFirstLostPosition(t *testing.T) {
	random := rng.New(1)
	for seed := range uint64(20) {
		game, err := mahjong.NewGame(mahjong.Shuffle(mahjong.Turtle(), seed))
		if err != nil {
			t.Fatal(err)
		}
		want := -1
		for step := 0; ; step++ {
			if result, _ := solver.Solve(t.Context(), game.Position()); want < 0 && result.Verdict == solver.Unwinnable {
				want = step
			}
			moves := game.Moves()
			if len(moves) == 0 || game.Play(moves[random.IntN(len(moves))]) != nil {
				break
			}
		}
		if step, lost, err := LosingStep(t.Context(), game); err != nil || lost != (want >= 0) || lost && step != want {
			t.Errorf("deal %d: step %d, %v, %v; want %d", seed, step, lost, err, want)
		}
	}
}

func TestPlayoutsChangeTheOddsAndNotTheLosingMove(t *testing.T) {
	game, err := mahjong.NewGame(mahjong.Shuffle(mahjong.Turtle(), 42))
	for err == nil && !game.Stuck() {
		err = game.Play(game.Moves()[0])
	}
	few, err := Game(t.Context(), game, Options{Playouts: 100})
	if err != nil {
		t.Fatal(err)
	}
	more, err := Game(t.Context(), game, Options{Playouts: 1000})
	if err != nil || few.Step != more.Step || few.Played.Move != more.Played.Move || few.Instead.Win == more.Instead.Win {
		t.Errorf("%+v, then %+v, %v", few, more, err)
	}
}

func TestCancelling(t *testing.T) {
	game, err := mahjong.ParseGame(twoPiles + "7p 7p 1m 7p 7p 1m\n0 1")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Game(ctx, game, Options{}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestNoGame(t *testing.T) {
	if _, err := Game(t.Context(), nil, Options{}); err == nil {
		t.Error("a nil game is reviewed")
	}
}
