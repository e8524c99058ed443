package chase

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
)

func onMap(text string, kinds ...enemy.Kind) Options {
	return Options{File: []byte(strings.TrimSpace(text)), Enemies: kinds}
}

func begin(t *testing.T, options Options) *play.Session {
	t.Helper()
	return playtest.Start(t, playtest.Library(t, Kind), "chase", options)
}

func viewOf(session *play.Session) View { return session.State().View.(View) }

// bare returns a game without a session, so that the test is its clock.
func bare(t testing.TB, options Options) *game {
	t.Helper()
	opening, err := newGame(t.Context(), nil, options)
	if err != nil {
		t.Fatal(err)
	}
	text, _ := json.Marshal(opening.Start)
	g, err := open(nil, text)
	if err != nil {
		t.Fatal(err)
	}
	return g.(*game)
}

func TestConforms(t *testing.T) {
	for _, options := range []Options{{}, {Maze: "Warren"}, {Maze: "manor", Rules: Pursuit}, onMap("P....\n.#.#.\n....E", enemy.Perfect)} {
		playtest.Conform(t, Kind, options, 80, func(play.State) []string {
			return []string{"Right", "LEFT", "u", " down ", "stay", "undo", "undo 3", "redo", "next", "tick", "pace 1"}
		})
	}
}

func TestEndings(t *testing.T) {
	for text, want := range map[string]string{"#P...E#": "Caught, 10 points", "#E#P..#": "You win, 20 points"} {
		session := begin(t, onMap(text, enemy.Greedy))
		playtest.Do(t, session, "right", "right")
		if state := session.State(); !state.Over || state.Status.String() != want {
			t.Errorf("%s ends as %+v, want %s", text, state.Summary, want)
		}
		if err := session.Do(t.Context(), play.AnyRevision, "left"); err == nil {
			t.Error("a step after the end was taken")
		}
		if playtest.Do(t, session, "undo"); session.State().Over {
			t.Error("undo did not take back the end")
		}
	}
}

func TestHintsClearAMazeAndTheNextFollows(t *testing.T) {
	library := playtest.Library(t, Kind)
	session := playtest.Start(t, library, "chase", Options{Enemies: []enemy.Kind{enemy.Greedy}})
	for turn := 0; viewOf(session).Status == chase.Ongoing && turn < 1000; turn++ {
		playtest.Do(t, session, playtest.AskText[Hint](t, session, "hint").Direction.String())
	}
	won := viewOf(session)
	if won.Next != "Pond" || won.Lives != 3 || session.State().Over {
		t.Fatalf("the hints led to %+v", won)
	}
	playtest.Do(t, session, "next", "stay")
	next := viewOf(playtest.Open(t, library, session.ID()))
	if next.Name != "Pond" || next.Number != 2 || next.Score != won.Score || next.Lives != 4 || next.Enemies[0].Kind != enemy.Greedy {
		t.Errorf("the next maze is %+v", next)
	}
}

func TestRefusedOptions(t *testing.T) {
	for want, options := range map[string]Options{
		"there are orchard, pond": {Maze: "moon"},
		"from 40 to 2000":         {Pace: 3},
		"arcade or pursuit":       {Rules: "none"},
		"unknown character":       onMap("#P.?.E#"),
		"at most 64":              onMap("P." + strings.Repeat("E", 65)),
		"at most 262144 cells":    onMap(strings.Repeat(strings.Repeat(".", 600)+"\n", 600)),
		"version":                 onMap("petak chase 9"),
		"row 2":                   {Sketch: &Sketch{Rows: []string{"...", ".."}, Enemies: make([]Placed, 1)}},
	} {
		if _, err := newGame(t.Context(), nil, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzReplay(f *testing.F) {
	for _, moves := range []string{"r L|undo|redo", "r", "undo 0", "pace 100|undo", "r S|r|next petak chase 1\nplayer: 0,0\nmap:\n..\nmoves: -|r"} {
		f.Add(moves)
	}
	f.Fuzz(func(t *testing.T, moves string) {
		g := bare(t, onMap("P..#E "))
		for move := range strings.SplitSeq(moves, "|") {
			if g.Replay(move, 0) != nil {
				return
			}
			if v := g.View().(View); g.maze.owesAnswer() || v.Turn < 0 {
				t.Fatalf("%q leaves %+v", move, v)
			}
		}
	})
}
