package layoutfile

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/mahjong"
)

func TestWrittenLayoutsReadBackTheSame(t *testing.T) {
	odd, err := mahjong.NewLayout(`<Café> "#1" & co: [x]`, []mahjong.Slot{{X: 0, Y: 1}, {X: 3}, {X: 5, Y: 1, Z: 3}, {X: 201, Y: 40, Z: 1}})
	if err != nil {
		t.Fatal(err)
	}
	layouts := append(mahjong.Layouts(), odd)
	for _, format := range Formats() {
		perFile := 1
		if format == GNOME || format == Mah {
			perFile = len(layouts)
		}
		for batch := range slices.Chunk(layouts, perFile) {
			var text bytes.Buffer
			if err := Write(&text, format, batch...); err != nil {
				t.Fatal(err)
			}
			expectLayouts(t, text.String(), batch...)
		}
	}
	line := mahjong.Shuffle(odd, 1).Line()
	expectLayouts(t, "# a deal\n"+line+"\n"+mahjong.Shuffle(odd, 2).Line()+"\n"+mahjong.Shuffle(layouts[2], 1).Line(), odd, layouts[2])
	expectLayouts(t, `{"position":"`+line+`","seed":1}`, odd)

	var text bytes.Buffer
	if Write(&text, KMahjongg, layouts...) == nil || Write(&text, "kyodai", odd) == nil || Write(&text, Mah) == nil || text.Len() > 0 {
		t.Errorf("what no file can hold was written: %q", &text)
	}
}

func expectLayouts(t *testing.T, text string, want ...*mahjong.Layout) {
	t.Helper()
	file, err := Read(strings.NewReader(text), "row")
	if err != nil || len(file.Names()) != len(want) {
		t.Fatalf("%v, reading:\n%s", err, text)
	}
	for i, w := range want {
		if got, err := file.Layout(i); err != nil || got.Name() != w.Name() || !slices.Equal(got.Slots(), w.Slots()) {
			t.Errorf("%s came back as %v, %v from:\n%s", w.Name(), got, err, text)
		}
	}
}

func TestLooselyWrittenFiles(t *testing.T) {
	steps, _ := mahjong.NewLayout("row", []mahjong.Slot{{X: 2}, {Y: 3}, {X: 2, Y: 3}, {X: 2, Y: 3, Z: 1}})
	const heading = "kmahjongg-layout-v1.1\nw4\nh5\nd2\n"
	for _, text := range []string{
		heading + "..12\n..43\n....\n1212\n4343\n....\n....\n....\n..12\n..43\n....\n", // a spare row
		heading + "  12\n..43\n....\n1212\n4343\n\n....\n....\n....\n  12\n  43\n",     // spaces, and a line between layers
		heading + "  12\n  43\n    \n1212\n4343\n    \n    \n    \n  12\n  43\n",       // spaces alone
		heading + "  12\n  43\n\n1212\n4343\n\n\n\n  12\n  43\n\n",                     // the same, trimmed
		heading + "  ..12\n..43\n....\n\t1212\n4343\n....\n....\n....\n..12\n..43\n",   // indented here and there
		`<mahjongg><map><tile x="1"/><row y="1.5" right="1"/><tile x="1" y="1.5" z="1"/></map></mahjongg>`,
		`{"name":"row","slots":[[2,0,0],[0,3,0],[2,3,0],[2,3,1]],"clearable":true}`,
		"[\n {\n  \"slots\": [[2,0,0],[0,3,0],[2,3,0],[2,3,1]]\n }\n]\n",
		"mahjong-game 1\nlayout row\nslots 2,0,0 0,3,0 2,3,0 2,3,1\ndeal 1m 1m 2m 2m\n",
	} {
		expectLayouts(t, text, steps)
	}
	expectLayouts(t, strings.Repeat(`{"slots":[[2,0,0],[0,3,0],[2,3,0],[2,3,1]]}`+"\n", 2), steps, steps)
	if _, err := Read(strings.NewReader(`{"slots":[[0,0,0],[null,2,0]]}`), ""); err == nil || !strings.Contains(err.Error(), "slot 1") {
		t.Errorf("a null for a number: %v", err)
	}
}
