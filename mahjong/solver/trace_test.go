package solver_test

import (
	"context"
	"slices"
	"testing"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/boardtest"
	"github.com/petak/petak/mahjong/solver"
)

func TestPairingsAgreeWithTheFastSolver(t *testing.T) {
	met := map[solver.Event]bool{}
	for seed := range uint64(408) {
		p := smallPosition(t, seed)
		if seed >= 400 {
			p = mahjong.Shuffle(mahjong.Turtle(), seed)
		}
		var rules [][]mahjong.Move
		ctx, giveUp := context.WithCancel(t.Context())
		plain, err := solver.TracePairings(ctx, p, func(s solver.PairingStep) {
			met[s.Event] = true
			if len(rules) > 20 && seed >= 400 {
				giveUp() // some Turtles take it many seconds
			}
			if s.Event == solver.Blamed || s.Event == solver.Exhausted {
				rules = append(rules, slices.Clone(s.Rule))
			}
		})
		giveUp()
		fast, _ := solver.Solve(t.Context(), p)
		if err == nil && plain.Verdict != fast.Verdict {
			t.Fatalf("%v: %v, and the fast solver says %v", p, plain.Verdict, fast.Verdict)
		}
		if fast.Verdict != solver.Winnable {
			continue
		}
		if err == nil {
			boardtest.Replay(t, p, plain.Moves)
		}
		for _, rule := range rules {
			if !slices.ContainsFunc(rule, func(m mahjong.Move) bool { return !slices.Contains(fast.Moves, m) }) {
				t.Fatalf("%v: the win %v breaks the rule %v", p, fast.Moves, rule)
			}
		}
	}
	if len(met) != 6 {
		t.Errorf("the deals met only %v", met)
	}
}

func TestBruteTraceIsABreadthFirstTree(t *testing.T) {
	for seed := range uint64(100) {
		p := smallPosition(t, seed)
		var tree []mahjong.Position
		taken := -1
		result, err := solver.Brute{}.Trace(t.Context(), p, func(s solver.TreeStep) {
			if s.Event == solver.Taken {
				if taken++; s.Node != taken || slices.ContainsFunc(s.Free, func(slot int) bool { return !tree[taken].Free(slot) }) {
					t.Fatalf("%v: %+v, after node %d", p, s, taken-1)
				}
				return
			}
			child := p.Clone()
			if s.Parent >= 0 {
				child = tree[s.Parent].Clone()
			}
			for _, move := range s.Moves {
				if err := child.Play(move); err != nil {
					t.Fatalf("%v: %+v: %v", p, s, err)
				}
			}
			if s.Parent != taken || s.Event == solver.DeadEnd && len(child.Moves()) > 0 || s.Event == solver.Cleared && child.Remaining() > 0 {
				t.Fatalf("%v: %+v is untrue", p, s)
			}
			if s.Event == solver.Born {
				tree = append(tree, child)
			}
		})
		if err != nil || result.Nodes != int64(len(tree)) {
			t.Fatalf("%v: %d nodes (%v), of which %d were shown", p, result.Nodes, err, len(tree))
		}
	}
}
