package chase

import (
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/lib/rng"
)

// lasso has a loop to run round for ever, and a dead end to the right.
const lasso = `
.....####
.###.####
.E..P....`

func TestTheLightNamesTheLosingStep(t *testing.T) {
	for _, kind := range []enemy.Kind{enemy.Shortest, enemy.Perfect} {
		session := begin(t, onMap(lasso, kind))
		if o := playtest.AskText[Outlook](t, session, "escape"); o.Light != ForEver {
			t.Fatalf("%v, at the start: %+v", kind, o)
		}
		if hint := playtest.AskText[Hint](t, session, "Hint"); hint.Text.String() != "Go up." {
			t.Errorf("%v: the hint is %+v", kind, hint)
		}
		playtest.Do(t, session, "right", "right")
		o := playtest.AskText[Outlook](t, session, "escape")
		want := Slip{1, 2, grid.Cell{X: 4, Y: 2}, Step{grid.Right, grid.Cell{X: 5, Y: 2}}, Step{grid.Stay, grid.Cell{X: 4, Y: 2}}}
		if o.Light != Shut || o.Turns != 4 || o.Lost == nil || *o.Lost != want {
			t.Fatalf("%v, in the dead end: %+v, %+v", kind, o, o.Lost)
		}
		playtest.Do(t, session, "left")
		if o := playtest.AskText[Outlook](t, session, "escape"); o.Turns != 0 || o.Lost == nil || o.Lost.Undo != 3 {
			t.Errorf("%v, once caught: %+v", kind, o)
		}
	}
}

func TestTheLightKnowsTheEnemies(t *testing.T) {
	for text, want := range map[string]Light{
		"E   P#\n  ####\n.#####": Shut,
		"E   P..":                Open, // the pellets are eaten first
	} {
		if o := playtest.AskText[Outlook](t, begin(t, onMap(text, enemy.Perfect)), "escape"); o.Light != want || o.Lost != nil {
			t.Errorf("%q: %+v, want %s", text, o, want)
		}
	}
	const hook = "E#P\n.#.\n..."
	if o := playtest.AskText[Outlook](t, begin(t, onMap(hook, enemy.Greedy)), "escape"); o.Light != Open {
		t.Errorf("a greedy enemy behind a wall: %+v", o)
	}
}

// plainLasts tries every line, each on a game and an opponent of its own.
func plainLasts(t *testing.T, m *maze, turns int) (most int) {
	for _, step := range m.State().Steps() {
		next := m.clone()
		if _, err := next.turn(t.Context(), step); err != nil {
			t.Fatal(err)
		}
		switch {
		case next.justCaught():
		case turns == 1 || !next.ongoing():
			return turns
		default:
			most = max(most, 1+plainLasts(t, next, turns-1))
		}
		if most == turns {
			break
		}
	}
	return most
}

func TestLookaheadAgreesWithTryingEveryLine(t *testing.T) {
	const turns = 7
	dice, doomed := rng.New(1), 0
	for _, kind := range enemy.Kinds()[:enemy.Perfect] {
		for _, rules := range []string{Arcade, Pursuit} {
			options := onMap("E...#.o\n.#.###.\n.#.P...\n.###.##\n......E", kind)
			options.Rules = rules
			m := bare(t, options).maze
			for turn := 0; turn < 40 && m.State().Status() == chase.Ongoing; turn++ {
				twin := m.clone()
				opponent, _ := twin.opponent(t.Context())
				got, _, err := (&lookahead{twin, opponent, map[string]int{}}).search(t.Context(), turns)
				if want := plainLasts(t, m, turns); got != want || err != nil {
					t.Fatalf("lasts %d (%v), want %d, in\n%v", got, err, want, m)
				}
				if got < turns {
					doomed++
				}
				steps := m.State().Steps()
				if _, err := m.turn(t.Context(), steps[dice.IntN(len(steps))]); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if doomed < 10 {
		t.Errorf("only %d positions had no escape", doomed)
	}
}
