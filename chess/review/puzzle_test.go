package review

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/engine"
)

// sharpening is a scripted engine whose scores change in a long search.
type sharpening struct {
	short, long scripted
	nodes       map[int]int64 // the most that each ply was given
}

func (s sharpening) Search(ctx context.Context, p chess.Position, moves []chess.Move, l engine.Limits) (engine.Result, error) {
	ply := 2*(p.MoveNumber()-1) + int(p.Turn()) + len(moves)
	s.nodes[ply] = max(s.nodes[ply], l.Nodes)
	if l.Nodes < DefaultNodes {
		return s.short.Search(ctx, p, moves, l)
	}
	return s.long.Search(ctx, p, moves, l)
}

func TestNodesGoWhereTheVerdictIsInDoubt(t *testing.T) {
	e := sharpening{scripted{0, 0, 0, 0, 130, 130, 130}, scripted{0, 0, 0, -50, 135, 135, 135}, map[int]int64{}}
	_, r := reviewed(t, sixPlies, Options{Engine: e})
	if got, want := fmt.Sprint(e.nodes), "map[0:16000 1:16000 2:50000 3:150000 4:150000 5:16000 6:16000]"; got != want {
		t.Errorf("the nodes went to %s, want %s", got, want)
	}
	if r.Moves[3].Judgement != Blunder {
		t.Errorf("the long search makes a blunder of %v", r.Moves[3])
	}
}

func TestEndingsAreJudgedExactly(t *testing.T) {
	// White gives up the opposition, which a search of one ply cannot see.
	options := Options{Limits: engine.Limits{Depth: 1}, Tables: endgame.Open(endgame.Options{})}
	g, r := reviewed(t, `[FEN "8/4k3/8/8/4K3/4P3/8/8 w - - 0 1"] 1. Kd4 Kd6 2. e4`, options)
	if m := r.Moves[0]; !m.Exact || m.Judgement != Blunder || m.After != 0 || r.Moves[1].Loss != 0 {
		t.Errorf("got %+v", r.Moves)
	}
	if err := r.Annotate(g); err != nil || strings.Count(g.String(), "exact") != 1 {
		t.Errorf("got %v, %v", g, err)
	}
	puzzles, err := r.Puzzles(t.Context(), options)
	if err != nil || len(puzzles) == 0 {
		t.Fatal(puzzles, err)
	}
	if p := puzzles[0]; p.Ply != 1 || fmt.Sprint(p.Solution) != "[e7d6]" || p.Wins || p.Missed || !p.Allowed {
		t.Errorf("got %+v", p)
	}
}

func TestPuzzlesHaveOneAnswer(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#": "[6 [h5f7] false true]",
		"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3":   "[6 [h5f7] true true]",
		// Either rook mates, so there is no one answer.
		`[FEN "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - - 0 1"] 1. Rb7`: "[]",
	} {
		_, r := reviewed(t, text, Options{Limits: engine.Limits{Depth: 5}})
		puzzles, err := r.Puzzles(t.Context(), Options{})
		got := []any{}
		for _, p := range puzzles {
			got = append(got, p.Ply, p.Solution, p.Missed, p.Allowed)
		}
		if err != nil || fmt.Sprint(got) != want {
			t.Errorf("%s: got %v, %v, want %s", text, got, err, want)
		}
	}
}
