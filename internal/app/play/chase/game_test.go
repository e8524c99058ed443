package chase

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/play/chase/tables"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/app/words"
)

func onMap(text string, kinds ...enemy.Kind) Options {
	return Options{File: []byte(strings.TrimSpace(text)), Enemies: kinds}
}

func newLibrary(t *testing.T) *play.Library {
	l := playtest.Library(t, Kind)
	play.Provide(l, tables.New())
	return l
}

func begin(t *testing.T, options Options) *play.Session {
	t.Helper()
	return playtest.Start(t, newLibrary(t), "chase", options)
}

func viewOf(session *play.Session) View { return session.State().View.(View) }

// bare returns a game without a session, so that the test is its clock.
func bare(t testing.TB, options Options) *game {
	t.Helper()
	l := play.NewLibrary(nil)
	play.Provide(l, tables.New())
	opening, err := newGame(t.Context(), l, options)
	if err != nil {
		t.Fatal(err)
	}
	text, _ := json.Marshal(opening.Start)
	g, err := open(l, text)
	if err != nil {
		t.Fatal(err)
	}
	return g.(*game)
}

func TestConforms(t *testing.T) {
	for _, options := range []Options{{}, {Maze: "Warren"}, {Maze: "hedges"}, onMap("P....\n.#.#.\n....E", enemy.Guard), {Maze: "manor", Rules: Pursuit}, onMap("P....\n.#.#.\n....E", enemy.Perfect)} {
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
	library := newLibrary(t)
	session := playtest.Start(t, library, "chase", Options{Enemies: []enemy.Kind{enemy.Greedy}})
	for turn := 0; viewOf(session).Status == chase.Ongoing && turn < 1000; turn++ {
		playtest.Do(t, session, playtest.AskText[Hint](t, session, "hint").Direction.String())
	}
	won := viewOf(session)
	if won.Next.String() != "Pond" || won.Lives != 3 || session.State().Over {
		t.Fatalf("the hints led to %+v", won)
	}
	playtest.Do(t, session, "next", "stay")
	next := viewOf(playtest.Open(t, library, session.ID()))
	if next.Name.String() != "Pond" || next.Number != 2 || next.Score != won.Score || next.Lives != 4 || next.Enemies[0].Kind != enemy.Greedy {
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
		"row 2":                   {Sketch: &sketch.Sketch{Rows: []string{"...", ".."}, Enemies: make([]sketch.Placed, 1)}},
	} {
		if _, err := newGame(t.Context(), newLibrary(t), options); err == nil || !strings.Contains(err.Error(), want) {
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

func TestAMoveNeverWaitsForATable(t *testing.T) {
	g := bare(t, onMap(lasso, enemy.Perfect))
	err := g.cache.Alone(t.Context(), func() {
		g.cache.Clear()
		if steps := press(t, g, 0, "up up"); steps != "uu" {
			t.Errorf("the steps are %q", steps)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAPerfectEnemyAmongOthersHasItsOwnTable(t *testing.T) {
	if p := bare(t, onMap("EE.P.E", enemy.Perfect, enemy.Greedy)).maze.problem(); p.Enemies() != 1 {
		t.Errorf("one perfect enemy has a table for %d", p.Enemies())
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

func TestPlayAgainKeepsThePaceOfALostGame(t *testing.T) {
	options := onMap("#P...E#", enemy.Greedy)
	options.Pace, options.Rules = 105, Pursuit
	g := bare(t, options)
	press(t, g, 0, "right tick")
	if v := g.View().(View); v.Status != chase.Caught || !v.Ranked {
		t.Fatalf("%+v", v)
	}
	if g.Replay("pace 0", 0) != nil || g.Replay("undo", 0) != nil {
		t.Fatal("the game cannot be studied")
	}
	if v, again := g.View().(View), bare(t, g.again()).View().(View); v.Ranked || v.RealPace != 105 || again.Pace != 105 || again.Lives != 1 {
		t.Errorf("it stands as %+v, and starts again as %+v", v, again)
	}
}

func TestAGuardKeepsItsPatrolInTheMazeGame(t *testing.T) {
	s := sketch.Sketch{Rows: []string{"..  ..."}, Enemies: []sketch.Placed{{Cell: grid.Cell{X: 3}, Kind: enemy.Guard, Patrol: []grid.Cell{{X: 6}}}}}
	s.Enemies[0].Radius = 1
	g := bare(t, bare(t, Options{Sketch: &s}).again())
	press(t, g, 0, "stay stay")
	if at := g.View().(View).Enemies[0].Cell; at.X != 6 || g.Format() != 2 {
		t.Errorf("the guard is at %v", at)
	}
}

func TestEveryNameHasItsWords(t *testing.T) {
	all, _ := catalogue(t.Context(), nil, play.None{})
	var terms []words.Phrase
	for _, maze := range append(all.Mazes, all.Stealth...) {
		terms = append(terms, maze.Title)
	}
	for _, s := range all.Species {
		terms = append(terms, s.Label, s.Creature)
	}
	for d := grid.Stay; d <= grid.DownRight; d++ {
		terms = append(terms, Way(d))
	}
	for _, term := range terms {
		if term.Key == "" {
			t.Errorf("%s is not in the catalogue", term)
		}
	}
}
