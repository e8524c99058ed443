package mahjongfile

import (
	"strings"
	"testing"
)

const row = "row[0.0.0x4]: 1m 2p 2p 1m"

func TestEveryFormGivesThePosition(t *testing.T) {
	for _, text := range []string{
		row,
		"A title\n\n# a comment\n" + row + "\n",
		`{"position":"` + row + `","seed":3}`,
		"{\n  \"position\": \"" + row + "\"\n}\n",
		"[\n  {\n    \"position\": \"" + row + "\"\n  }\n]\n",
		`{"matrix":"1 1 11 11 11 11 1 1\n1 1 11 11 11 11 1 1\n"}`,
		"A title\n1 1 11 11 11 11 1 1\n1 1 11 11 11 11 1 1\n",
		"mahjong-game 1\nslots 0,0,0 2,0,0 4,0,0 6,0,0\ndeal 1m 2p 2p 1m\nmove 0 3\nundo\n",
	} {
		if p, err := First(strings.NewReader(text), nil); err != nil || p.String() != "1m 2p 2p 1m" || p.Layout.Len() != 4 {
			t.Errorf("%q: %v, %v", text, p, err)
		}
	}
}

func TestABadEntrySpoilsNoOther(t *testing.T) {
	text := `{"error":"no time","line":1}` + "\n" + `{"position":"row[0.0` + "\n" + `{"name":"a","slots":[]}` + "\n" + row + "\n"
	want := []string{"an earlier step failed", "cut short", "this is a layout", ""}
	for entry := range Entries(strings.NewReader(text), nil, true) {
		if _, err := entry.Position(); (err == nil) != (want[0] == "") || err != nil && !strings.Contains(err.Error(), want[0]) {
			t.Errorf("line %d: %v, want %q", entry.Line, err, want[0])
		}
		want = want[1:]
	}
	if len(want) > 0 {
		t.Errorf("no entries for %q", want)
	}
}

func TestAGameFromTheVerbsJSON(t *testing.T) {
	start := `{"position":"` + row + `"}` + "\n"
	if game, err := Game(strings.NewReader(start+`{"verdict":"winnable","moves":[[0,3],[1,2]]}`), nil); err != nil || !game.Won() {
		t.Errorf("%v, %v", game, err)
	}
	if _, err := Game(strings.NewReader(start+`{"moves":[[0,3],[1,2]]}`+"\n"+`{"move":[1,2]}`), nil); err == nil || !strings.HasPrefix(err.Error(), "line 3:") {
		t.Errorf("a move too many: %v", err)
	}
}
