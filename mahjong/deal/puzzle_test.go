package deal

import (
	"testing"
	"time"

	"github.com/petak/petak/mahjong/solver"
)

func TestOneChoiceWinsAPuzzle(t *testing.T) {
	for seed := range uint64(8) {
		puzzle, err := NewPuzzle(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		p := puzzle.Position
		if p.View().HasUnseen() || len(p.Moves()) < leastPuzzleMoves || p.Check(puzzle.Answer) != nil {
			t.Errorf("%v is no puzzle", p)
		}
		for _, m := range p.Moves() {
			after := p.Clone()
			_ = after.Play(m)
			if result, err := (solver.Brute{}).Solve(t.Context(), after); err != nil || (result.Verdict == solver.Winnable) != (m == puzzle.Answer) {
				t.Errorf("%v in %v is %v, %v; the answer is %v", m, p, result.Verdict, err, puzzle.Answer)
			}
		}
	}
}

func TestADateGivesOneDealEverywhere(t *testing.T) {
	for _, hours := range []int{-11, 0, 13} {
		layout, seed := Daily(time.Date(2027, 1, 31, 23, 59, 0, 0, time.FixedZone("", hours*3600)))
		if layout.Name() != "cat" || seed != 20270131 {
			t.Errorf("%d hours east: %s, %d", hours, layout.Name(), seed)
		}
	}
	for day := range dailyLayouts {
		if layout, _ := Daily(time.Date(1969, 12, 25+day, 0, 0, 0, 0, time.UTC)); layout == nil {
			t.Errorf("day %d has no layout", day)
		}
	}
}
