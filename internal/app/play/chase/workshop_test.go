package chase

import (
	"bytes"
	"context"
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
)

func use[In, Out any](t *testing.T, tool func(context.Context, In) (any, error), request In, answer *Out) {
	t.Helper()
	value, err := tool(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	*answer = value.(Out)
}

func sketched(t *testing.T, text string) (s Sketch) {
	t.Helper()
	use(t, sketch, onMap(text), &s)
	return s
}

func TestVerdicts(t *testing.T) {
	var v Verdict
	use(t, verdict, sketched(t, lasso), &v)
	if v.Catchable || v.Fewest != 2 || !slices.Contains(v.Safe, grid.Cell{X: 4, Y: 2}) || slices.Contains(v.Safe, grid.Cell{X: 8, Y: 2}) {
		t.Errorf("the lasso: %+v", v)
	}
	use(t, verdict, sketched(t, "E..P."), &v)
	if !v.Catchable || v.Turns != 4 || len(v.Safe) != 0 || v.Fewest != 1 {
		t.Errorf("a corridor: %+v", v)
	}
	use(t, verdict, sketched(t, strings.Repeat(strings.Repeat(".", 100)+"\n", 100)), &v)
	if v.Table != 1 || !strings.Contains(v.TooLarge, "would fit") {
		t.Errorf("a large room: %+v", v)
	}
}

func TestPerfectPlayBearsTheVerdictOut(t *testing.T) {
	s := sketched(t, "EE...\n.###.\n.###.\n..P..")
	var v Verdict
	var run Run
	use(t, verdict, s, &v)
	use(t, watch, Trial{s, []enemy.Kind{enemy.Perfect}, "perfect"}, &run)
	if !v.Catchable || !run.Caught || len(run.Frames) != v.Turns+1 {
		t.Errorf("the verdict is %+v, and the run has %d frames", v, len(run.Frames))
	}
	use(t, watch, Trial{s, []enemy.Kind{enemy.Memory, enemy.Shortest}, "still"}, &run)
	if minds := run.Frames[1].Enemies; !slices.Equal(minds[0].Remembered, []grid.Cell{{}}) || len(minds[1].Route) == 0 {
		t.Errorf("after a turn: %+v", minds)
	}
	use(t, watch, Trial{sketched(t, lasso), nil, "perfect"}, &run)
	if run.Caught || len(run.Frames) != runTurns+1 || !slices.Contains(run.Frames[runTurns].Safe, run.Frames[runTurns].Player) {
		t.Errorf("an escape ends after %d frames", len(run.Frames))
	}
}

func TestAMoveNeverWaitsForATable(t *testing.T) {
	g := bare(t, onMap(lasso, enemy.Perfect))
	err := tables.alone(t.Context(), func() {
		tables.clear()
		if steps := press(t, g, 0, "up up"); steps != "uu" {
			t.Errorf("the steps are %q", steps)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheShelfKeepsOneTable(t *testing.T) {
	s := newShelf()
	first, second := bare(t, onMap(lasso)).maze.problem(), bare(t, onMap("E..P.")).maze.problem()
	table, _ := s.get(t.Context(), first)
	if table == nil || s.want(second) != nil || s.want(first) != table {
		t.Error("a table in use was not kept")
	}
	if other, _ := s.get(t.Context(), second); other == nil || s.want(first) != nil {
		t.Error("the second table did not replace the first")
	}
	citadel, _ := chase.Maze("citadel")
	if enemies := problemOf(citadel, 3).key.enemies; enemies != 2 {
		t.Errorf("the largest maze has a table for %d enemies", enemies)
	}
}

func TestAPerfectEnemyAmongOthersHasItsOwnTable(t *testing.T) {
	if p := bare(t, onMap("EE.P.E", enemy.Perfect, enemy.Greedy)).maze.problem(); p.key.enemies != 1 {
		t.Errorf("one perfect enemy has a table for %d", p.key.enemies)
	}
}

func TestArtIsWellFormed(t *testing.T) {
	for name, draw := range art {
		var picture bytes.Buffer
		if err := draw(&picture); err != nil || xml.Unmarshal(picture.Bytes(), new(struct{})) != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
