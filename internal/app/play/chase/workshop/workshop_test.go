package workshop

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/play/playtest"
)

// lasso has a loop to run round for ever, and a dead end to the right.
const lasso = ".....####\n.###.####\n.E..P...."

func use[In, Out any](t *testing.T, tool func(context.Context, *play.Library, In) (Out, error), request In, answer *Out) {
	t.Helper()
	var err error
	if *answer, err = tool(t.Context(), playtest.Library(t), request); err != nil {
		t.Fatal(err)
	}
}

func sketched(t *testing.T, text string) sketch.Sketch {
	t.Helper()
	var o Opened
	if use(t, open, MapFile{Files: []NamedFile{{Data: []byte(text)}}}, &o); o.Sketch == nil {
		t.Fatal(o.Problem)
	}
	return *o.Sketch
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

func TestAMazeIsKeptAndWrittenWhole(t *testing.T) {
	s := sketch.StealthLevels()[3]
	s.Name, s.Wrap, s.Solid = "petak chase <1>/ü", true, true
	s.Rows = slices.Concat([]string{"o. " + s.Rows[0][3:]}, s.Rows[1:])
	s.Enemies = append(s.Enemies, sketch.Placed{Cell: grid.Cell{}, Kind: enemy.Pack, Speed: 50})
	s.Enemies[0].Patrol = []grid.Cell{{X: 5}} // unfinished: that is a wall
	var text string
	if use(t, file, s, &text); !reflect.DeepEqual(sketched(t, text), s) {
		t.Errorf("%s opens as %+v", text, sketched(t, text))
	}
	l := playtest.Library(t)
	_, err := keep(t.Context(), l, s)
	if back, _ := kept(t.Context(), l, s.Name); err != nil || !reflect.DeepEqual(back, s) {
		t.Errorf("it is kept as %+v (%v)", back, err)
	}
}

func TestOpeningOffersWhatThereIsToPick(t *testing.T) {
	f := MapFile{Files: []NamedFile{{Data: []byte(`{"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "layers": [
		{"type": "tilelayer", "name": "grass", "width": 3, "height": 2, "data": [1,1,1, 1,1,1]},
		{"type": "tilelayer", "name": "hedge", "width": 3, "height": 2, "data": [0,2,0, 0,0,0]}]}`)}}}
	var o Opened
	if use(t, open, f, &o); o.Sketch != nil || !slices.Equal(o.Layers, []string{"grass", "hedge"}) {
		t.Errorf("%+v", o)
	}
	f.Layers = o.Layers[1:]
	if use(t, open, f, &o); o.Settled || o.Sketch.Rows[0][1] != sketch.Wall || len(o.Layers) != 2 {
		t.Errorf("%+v", o)
	}
}

func TestSneakVerdicts(t *testing.T) {
	s := sketch.StealthLevels()[0]
	var a Sneak
	if use(t, sneak, s, &a); a.Tone != "good" || len(a.Run.Frames) != len(a.Path) || len(a.Lit) != 4 || len(a.Walks[0]) < 12 {
		t.Errorf("%+v", a)
	}
	s.Enemies[0].Patrol = nil
	if use(t, sneak, s, &a); !strings.HasPrefix(a.Detail.String(), "Guard 1 closes the way. The rabbit can get to the 4 cells") {
		t.Errorf("%v", a.Detail)
	}
	s.Enemies[0].Patrol = []grid.Cell{{X: 4, Y: 2}}
	if _, err := sneak(t.Context(), nil, s); err == nil || err.Error() != "the patrol of guard 1 goes through the wall at column 5, row 3" {
		t.Errorf("got %v", err)
	}
}

func TestAMapNamesTheFilesThatItLacks(t *testing.T) {
	for _, test := range []struct{ name, text, other, otherText string }{
		{
			"yard.json", `{"layers": [{"type": "tilelayer", "width": 3, "height": 2, "data": [1,2,1, 1,1,1]}], "tilesets": [{"firstgid": 1, "source": "../../art/Set.json"}]}`,
			"Set.json", `{"tiles": [{"id": 1, "properties": [{"name": "solid", "value": true}]}]}`,
		},
		{
			"world.ldtk", `{"levels": [{"identifier": "A", "externalRelPath": "world/A.ldtkl"}]}`,
			"A.ldtkl", `{"layerInstances": [{"__type": "IntGrid", "__cWid": 3, "__cHei": 2, "intGridCsv": [0,1,0, 0,0,0]}]}`,
		},
	} {
		f := MapFile{Files: []NamedFile{{test.name, []byte(test.text)}}}
		var o Opened
		if use(t, open, f, &o); o.Settled || !slices.Equal(o.Missing, []string{test.other}) {
			t.Errorf("alone: %+v", o)
		}
		f.Files = slices.Insert(f.Files, 0, NamedFile{test.other, []byte(test.otherText)})
		if use(t, open, f, &o); o.Missing != nil || o.Name != test.name || o.Sketch == nil || strings.Count(strings.Join(o.Sketch.Rows, ""), "#") != 1 {
			t.Errorf("together: %+v", o)
		}
	}
}

func TestATextMapSaysWhatItLeavesOut(t *testing.T) {
	const maze = "#####\n#Po.#\n# #E#\n"
	s := sketched(t, maze)
	var m TextMap
	if use(t, textMap, s, &m); m.Text != maze || m.LeftOut.String() != "" {
		t.Errorf("got %+v", m)
	}
	s.Rows, s.Wrap = []string{"#  . ", "#  . ", "#    "}, true
	if use(t, textMap, s, &m); m.Text != "#....\n#P...\n#..E.\n" || !strings.Contains(m.LeftOut.String(), "tunnels or blocking. Its bare floor") {
		t.Errorf("got %+v", m)
	}
	s.Enemies[0].Cell = s.Player
	for _, unfit := range []sketch.Sketch{s, sketch.StealthLevels()[0]} {
		if m, err := textMap(t.Context(), nil, unfit); err == nil {
			t.Errorf("got %+v", m)
		}
	}
}

func TestAVerdictOwnsUpToTunnels(t *testing.T) {
	s := sketch.Sketch{Rows: []string{"    "}, Wrap: true, Exits: []grid.Cell{{X: 3}}}
	var a Sneak
	if use(t, sneak, s, &a); !strings.HasSuffix(a.Detail.String(), "Guards do not see through tunnels.") {
		t.Errorf("%v", a.Detail)
	}
}
