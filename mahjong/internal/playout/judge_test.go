package playout

import (
	"testing"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/value"
	"github.com/petak/petak/mahjong/solver"
)

// eachMove calls f with every legal move of random games.
func eachMove(t *testing.T, seed uint64, f func(p mahjong.Position, m mahjong.Move)) {
	t.Helper()
	random := rng.New(seed)
	for i, p := range someDeals(t, &random) {
		for moves := p.Moves(); i%2 == 0 && len(moves) > 0; moves = p.Moves() {
			m := moves[random.IntN(len(moves))]
			f(p, m)
			if err := p.Play(m); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAChanceIgnoresHiddenFaces(t *testing.T) {
	judge, b, random := &Judge{Network: value.Learned()}, new(Board), rng.New(5)
	eachMove(t, 5, func(p mahjong.Position, m mahjong.Move) {
		var unseen []int
		for slot, tile := range p.View().Tiles {
			if tile == mahjong.Unseen {
				unseen = append(unseen, slot)
			}
		}
		b.Start(p)
		chance := judge.Chance(b, m)
		b.Shuffle(unseen, &random)
		if other := judge.Chance(b, m); other != chance {
			t.Fatalf("%v in %v has the chance %d, and with other hidden faces %d", m, p, chance, other)
		}
	})
}

func TestNoChanceMeansALostGame(t *testing.T) {
	judge, b, lost := &Judge{Network: value.Learned()}, new(Board), 0
	eachMove(t, 6, func(p mahjong.Position, m mahjong.Move) {
		b.Start(p)
		if judge.Chance(b, m) > 0 {
			return
		}
		after := p.Clone()
		_ = after.Play(m)
		if result, err := solver.Solve(t.Context(), after); err != nil || result.Verdict != solver.Unwinnable {
			t.Fatalf("%v is %v, %v", after, result.Verdict, err)
		}
		lost++
	})
	if lost == 0 {
		t.Error("no position was given up")
	}
}
