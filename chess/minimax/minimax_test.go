package minimax_test

import (
	"slices"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/minimax"
	"github.com/petak/petak/internal/lib/rng"
)

func run(t *testing.T, search minimax.Search, p chess.Position) minimax.Result {
	t.Helper()
	result, err := search.Run(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAlphaBetaKeepsTheValueInAnyOrder(t *testing.T) {
	dice, p := rng.New(1), chess.Start()
	for ply := 0; ply < 120 && p.HasMoves(); ply++ {
		moves := p.Moves()
		p.Make(moves[dice.IntN(len(moves))])
		if ply%15 != 0 {
			continue
		}
		full := run(t, minimax.Search{Depth: 3}, p)
		for _, order := range []minimax.Order{minimax.AsListed, minimax.BestFirst, minimax.WorstFirst} {
			var visits int64
			pruned := run(t, minimax.Search{Depth: 3, AlphaBeta: true, Order: order, Watch: func(s minimax.Step) {
				if s.Event == minimax.Entered || s.Event == minimax.Judged {
					visits++
				}
			}}, p)
			if pruned.Value != full.Value || pruned.Nodes > full.Nodes || visits != pruned.Nodes {
				t.Errorf("%v, %s: %+v in %d visits, and minimax %+v", p, order, pruned, visits, full)
			}
			if order == minimax.AsListed && !slices.Equal(pruned.Line, full.Line) {
				t.Errorf("%v: the line is %v, and minimax has %v", p, pruned.Line, full.Line)
			}
		}
	}
}

func TestMates(t *testing.T) {
	for fen, want := range map[string]int{
		"k7/8/2K5/8/8/8/8/1R6 w - - 0 1": 2,
		"K7/8/2k5/8/8/8/8/1r6 b - - 0 1": -2,
		"k7/2K5/8/8/8/8/8/1R6 b - - 0 1": 1,
		"R1k5/8/2K5/8/8/8/8/8 b - - 0 1": 0,
	} {
		p, err := chess.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		if moves, ok := minimax.MateIn(run(t, minimax.Search{Depth: 3, AlphaBeta: true}, p).Value); !ok || moves != want {
			t.Errorf("%s: mate in %d (%v), want %d", fen, moves, ok, want)
		}
	}
}
