package chase

import (
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
)

const testPace = 100 * time.Millisecond

func inRealTime(t *testing.T, text string) *game {
	t.Helper()
	options := onMap(text, enemy.Shortest)
	options.Pace = int(testPace.Milliseconds())
	return bare(t, options)
}

// press gives commands at a moment, and returns the player's steps among their moves.
func press(t *testing.T, g *game, clock time.Duration, commands string) (steps string) {
	t.Helper()
	for command := range strings.FieldsSeq(commands) {
		moves, err := g.Do(t.Context(), command, clock)
		if err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		for _, move := range moves {
			steps += move[:1]
		}
	}
	return steps
}

func TestSteering(t *testing.T) {
	const maze = "P....#E\n###.###\n......#"
	for name, c := range map[string]struct{ commands, want string }{
		"runs on, and stops at a wall":    {"right tick tick tick tick", "rrrrs"},
		"an early turn is taken":          {"right down tick tick tick", "rrrd"},
		"the last wish replaces the rest": {"right down up tick tick tick", "rrrr"},
		"two keys in one tick both count": {"right tick tick down left tick tick tick", "rrrddl"},
		"a key against a wall waits on":   {"up right", "r"},
		"stay stops":                      {"right stay tick left tick", "rsl"},
	} {
		if got := press(t, inRealTime(t, maze), 0, c.commands); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestTicksKeepTheBeat(t *testing.T) {
	g := inRealTime(t, "P......#E")
	if g.Auto(0) != nil {
		t.Fatal("the game ticks before its first key")
	}
	press(t, g, time.Second, "right")
	for _, c := range []struct{ at, due time.Duration }{{1120, 1200}, {1205, 1300}, {2000, 2100}} {
		press(t, g, c.at*time.Millisecond, tick)
		if due := g.Auto(0).Due; due != c.due*time.Millisecond {
			t.Errorf("after a tick at %d ms the next is due at %v, want %d ms", c.at, due, c.due)
		}
	}
}

func TestALostLifeWaitsForAKey(t *testing.T) {
	g := inRealTime(t, ".P...E")
	press(t, g, 0, "right tick")
	if v := g.View().(View); v.Lives != 2 || !v.Waiting || v.Player != (grid.Cell{X: 1}) || g.Auto(0) != nil {
		t.Fatalf("after the catch: %+v", v)
	}
	if early, late := press(t, g, shock-1, "left"), press(t, g, shock, "left"); early != "" || late != "l" {
		t.Errorf("a key during the shock gave %q, and one after it %q", early, late)
	}
	if _, err := g.Do(t.Context(), "undo", shock); err == nil {
		t.Error("real time has undo")
	}
	if g.Replay("pace 0", shock) != nil || g.Replay("undo 2", shock) != nil || g.View().(View).Lives != 3 {
		t.Error("turn by turn, undo does not give the life back")
	}
}
