package solver_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/boardtest"
	"github.com/petak/petak/mahjong/solver"
)

type solveFunc func(context.Context, mahjong.Position) (solver.Result, error)

func bothSolvers() map[string]solveFunc {
	return map[string]solveFunc{"learning": new(solver.Solver).Solve, "brute": solver.Brute{}.Solve}
}

// wins solves a position and replays the solution.
func wins(t *testing.T, solve solveFunc, p mahjong.Position) bool {
	t.Helper()
	result, err := solve(t.Context(), p)
	if err != nil || result.Verdict == solver.Unknown {
		t.Fatalf("%v: %v, %v", p, result.Verdict, err)
	}
	if result.Verdict == solver.Winnable {
		boardtest.Replay(t, p, result.Moves)
	}
	return result.Verdict == solver.Winnable
}

func smallPosition(t *testing.T, seed uint64) mahjong.Position {
	random := rng.New(seed)
	sizes := [][]int{{4}, {2, 4}, {4, 6}, {2, 4, 6, 8}, {6}, {10}}[seed%6]
	layout := boardtest.Heap(t, &random, 8+2*random.IntN(9), 5+random.IntN(12), 1+random.IntN(4))
	return boardtest.Position(&random, layout, random.IntN(3), sizes...)
}

func TestAgainstExhaustiveSearch(t *testing.T) {
	const boards = 1500
	solvers, won := bothSolvers(), 0
	for seed := range uint64(boards) {
		p := smallPosition(t, seed)
		want := boardtest.Winnable(p, nil)
		if want {
			won++
		}
		for name, solve := range solvers {
			if got := wins(t, solve, p); got != want {
				t.Fatalf("%s, board %d: winnable is %v, want %v", name, seed, got, want)
			}
		}
	}
	if won < boards/5 || won > boards*4/5 {
		t.Errorf("%d of %d boards are winnable: too lopsided to test both verdicts", won, boards)
	}
}

// Small boards seldom need learning, so these are as deep as an exhaustive search can follow.
func TestHardBoardsAgainstExhaustiveSearch(t *testing.T) {
	var s solver.Solver
	for _, sizes := range [][]int{{4}, {4, 6}, {6, 8}} {
		for seed, hard := uint64(0), 0; hard < 25; seed++ {
			random := rng.New(seed)
			p := boardtest.Position(&random, boardtest.Heap(t, &random, 40, 9, 4), 0, sizes...)
			got := wins(t, s.Solve, p)
			if result, _ := s.Solve(t.Context(), p); result.Nodes < 5 {
				continue
			}
			if hard++; got != boardtest.Winnable(p, nil) {
				t.Fatalf("sizes %v, board %d: winnable is %v", sizes, seed, got)
			}
		}
	}
}

// Renaming the kinds sends the search down another path, to the same verdict.
func TestFullDeals(t *testing.T) {
	var s solver.Solver
	for _, layout := range mahjong.Layouts() {
		for seed := range uint64(200) {
			p := mahjong.Shuffle(layout, seed)
			renamed := p.Clone()
			for slot, tile := range p.Tiles {
				renamed.Tiles[slot] = (mahjong.NumKinds - 1 - tile.Kind()).Tile()
			}
			if wins(t, s.Solve, p) != wins(t, s.Solve, renamed) {
				t.Fatalf("%s deal %d changes its verdict with the names of its kinds", layout.Name(), seed)
			}
		}
	}
}

func TestLargeLayouts(t *testing.T) {
	for _, n := range []int{146, 200, 288, 500, mahjong.MaxSlots} {
		random := rng.New(uint64(n))
		layout := boardtest.Heap(t, &random, n, 30, 16)
		won := 0
		for seed := range uint64(4) {
			if wins(t, solver.Solve, mahjong.Shuffle(layout, seed)) {
				won++
			}
		}
		if won == 0 {
			t.Errorf("no deal of %d tiles is winnable", n)
		}
	}
}

func TestTowerOfOneKind(t *testing.T) {
	for loose, want := range map[int]bool{28: false, 30: true} {
		layout := boardtest.Layout(t, append(boardtest.Pile(0, 4, 30), boardtest.Row(0, loose, 1)...)...)
		p := mahjong.Position{Layout: layout, Tiles: slices.Repeat([]mahjong.Tile{mahjong.Dots}, layout.Len())}
		if got := wins(t, solver.Solve, p); got != want {
			t.Errorf("a tower of 30 and %d loose tiles: winnable is %v", loose, got)
		}
	}
}

func TestReuseChangesNothing(t *testing.T) {
	var s solver.Solver
	for seed := range uint64(200) {
		p := mahjong.Shuffle(mahjong.Turtle(), seed)
		if seed%3 == 0 {
			p = smallPosition(t, seed)
		}
		reused, _ := s.Solve(t.Context(), p)
		if fresh, _ := solver.Solve(t.Context(), p); !reflect.DeepEqual(reused, fresh) {
			t.Fatalf("seed %d: a used solver gives %v, a new one %v", seed, reused, fresh)
		}
	}
}

// hardDeal returns a Turtle that takes a long search.
func hardDeal(t *testing.T) mahjong.Position {
	for seed := uint64(0); ; seed++ {
		p := mahjong.Shuffle(mahjong.Turtle(), seed)
		if result, _ := solver.Solve(t.Context(), p); result.Nodes > 30 {
			return p
		}
	}
}

func TestLimits(t *testing.T) {
	p := hardDeal(t)
	late, stop := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer stop()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, solve := range bothSolvers() {
		if result, err := solve(late, p); result.Verdict != solver.Unknown || err != nil {
			t.Errorf("%s past its deadline: %v, %v", name, result.Verdict, err)
		}
		if _, err := solve(cancelled, p); !errors.Is(err, context.Canceled) {
			t.Errorf("%s cancelled: %v", name, err)
		}
	}
	for _, solve := range []solveFunc{
		(&solver.Solver{MaxBytes: 10_000}).Solve, (&solver.Solver{MaxNodes: 10}).Solve, solver.Brute{MaxBytes: 10_000}.Solve,
	} {
		if result, err := solve(t.Context(), p); result.Verdict != solver.Unknown || result.Nodes == 0 || err != nil {
			t.Errorf("at a limit: %+v, %v", result, err)
		}
	}
}

func TestBadPositions(t *testing.T) {
	deal := mahjong.Shuffle(mahjong.Turtle(), 1)
	odd := deal.Clone()
	odd.Tiles[0] |= mahjong.Removed
	for name, solve := range bothSolvers() {
		if _, err := solve(t.Context(), deal.View()); !errors.Is(err, solver.ErrUnseen) {
			t.Errorf("%s with unseen faces: %v", name, err)
		}
		for _, p := range []mahjong.Position{{}, odd, {Layout: deal.Layout, Tiles: deal.Tiles[:4]}} {
			if _, err := solve(t.Context(), p); err == nil {
				t.Errorf("%s accepts %v", name, p.Tiles)
			}
		}
	}
}

func BenchmarkTurtle(b *testing.B) {
	var s solver.Solver
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := s.Solve(b.Context(), mahjong.Shuffle(mahjong.Turtle(), seed)); err != nil {
			b.Fatal(err)
		}
	}
}
