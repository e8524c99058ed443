package inspect_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/inspect"
	"github.com/petak/petak/mahjong/solver"
)

func ExampleLayout() {
	tower, err := mahjong.NewLayout("tower", []mahjong.Slot{{Z: 0}, {Z: 1}, {Z: 2}, {X: 4, Z: 1}})
	if err != nil {
		panic(err)
	}
	findings, err := inspect.Layout(context.Background(), tower, inspect.Options{})
	fmt.Println(findings.Clearable, findings.Floating, err)
	// Output: false [2] <nil>
}

func TestLossesAreLaidAtTheTower(t *testing.T) {
	var slots []mahjong.Slot
	for i := range 6 {
		slots = append(slots, mahjong.Slot{Z: i}, mahjong.Slot{X: 4 + 4*i})
	}
	layout, _ := mahjong.NewLayout("", slots)
	f, err := inspect.Layout(t.Context(), layout, inspect.Options{Shuffles: 200, Seed: 7})
	var want deal.Survey
	for seed := range uint64(200) {
		result, _ := solver.Brute{}.Solve(t.Context(), mahjong.Shuffle(layout, 7+seed))
		want.Add(result.Verdict)
	}
	if err != nil || !f.Clearable || f.Survey != want || f.Fair() > f.Winnable() || f.FairWins == 0 {
		t.Fatalf("%+v, %v; want %+v", f, err, want)
	}
	worst := f.Worst(layout.Len())
	if len(worst) == 0 || slices.ContainsFunc(worst, func(slot int) bool { return layout.Slots()[slot].X != 0 }) {
		t.Errorf("the slots %v are blamed", worst)
	}
}
