package mahjong

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/mahjong"
)

// row is a layout file of tiles side by side.
func row(tiles int) []byte {
	var file []byte
	for i := range tiles {
		file = fmt.Appendf(file, "0 %d 0\n", 2*i)
	}
	return file
}

// trap has two tiles stacked in slots 0 and 5, and four apart. Pairing the loose
// 1m with each other leaves the stack for ever.
var trap = Options{
	File: []byte("0 0 0\n0 4 0\n0 8 0\n0 12 0\n0 16 0\n0 0 1\n"), FileName: "maps/trap.txt",
	Position: []byte("1m 1m 1m 2p 2p 1m"),
}

func begin(t *testing.T, options Options) *play.Session {
	t.Helper()
	return playtest.Start(t, playtest.Library(t, Kind), Kind.Name, options)
}

func viewOf(session *play.Session) View { return session.State().View.(View) }

func command(m mahjong.Move) string { return fmt.Sprint(m[0], m[1]) }

func TestConforms(t *testing.T) {
	for _, options := range []Options{{Deal: new(uint64(1))}, {File: row(12), Deal: new(uint64(2))}, trap} {
		playtest.Conform(t, Kind, options, 80, func(state play.State) []string {
			commands := []string{"undo", "undo 3", "redo", "reshuffle", "rewind", "peek", "0 1"}
			for _, m := range state.View.(View).Moves {
				commands = append(commands, command(m), command(m))
			}
			return commands
		})
	}
}

func TestCommandsAsPeopleTypeThem(t *testing.T) {
	session := begin(t, Options{File: row(4), Position: []byte("1m 2p 2p 1m\n")})
	playtest.Do(t, session, " 3,0 ", "UNDO", "Redo", "Shuffle", "undo  2", "0-3", "restart", "0\t3", "1+2")
	if state := session.State(); !state.Over || !strings.HasPrefix(state.Status.String(), "You win") || state.Contest != "" {
		t.Errorf("%+v", state.Summary)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	session := begin(t, trap)
	for text, want := range map[string]string{
		"0 1": "covered", "1 3": "do not match", "1 9": "no slot 9", "-1 2": "not a move", "1": "two slot numbers",
		"undo": "nothing to undo", "restart": "nothing to undo", "undo x": "cannot follow", "undo 0": "not a number", "redo": "nothing to redo",
		"rewind": "peek first", "reshuffle 1m 1m 1m 1m 2p 2p": "cannot follow",
	} {
		if err := session.Do(t.Context(), 0, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
	playtest.Do(t, session, "1 2", "3 4")
	if err := session.Do(t.Context(), 2, "reshuffle"); err == nil || !strings.Contains(err.Error(), "no reshuffle can help") {
		t.Error(err)
	}
}

func TestViewHidesCoveredFaces(t *testing.T) {
	view := viewOf(begin(t, trap))
	if view.Tiles[0].Face != "??" || view.Position.Tiles[0] != mahjong.Unseen || view.Tiles[5].Name.String() != "1 of characters" {
		t.Errorf("%+v", view.Tiles)
	}
}

func TestWhichWinsCount(t *testing.T) {
	for before, counts := range map[string]bool{"": true, "0 1,undo": true, "peek": false, "reshuffle,undo": false} {
		library := playtest.Library(t, Kind)
		session := playtest.Start(t, library, Kind.Name, Options{File: row(2)})
		playtest.Do(t, session, strings.FieldsFunc(before, func(c rune) bool { return c == ',' })...)
		playtest.AskText[Hint](t, session, "hint")
		playtest.Do(t, session, "0 1")
		times, err := library.Store().BestTimes()
		if err != nil || (len(times) == 1) != counts || viewOf(session).Unranked.IsZero() != counts {
			t.Errorf("after %q: %v, %v", before, times, err)
		}
	}
}

// The format is kept for good.
func TestSavedForm(t *testing.T) {
	const saved = `{"layout":"row","deal":7,"difficulty":"easy","slots":"0,0,0 2,0,0 4,0,0 6,0,0","tiles":"1m 2p 1m 2p"}`
	g, err := open(nil, json.RawMessage(saved))
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := json.Marshal(g.(*game).start); string(again) != saved {
		t.Errorf("written as %s", again)
	}
	for _, move := range []string{"reshuffle 2p 1m 1m 2p", "0 3", "undo 2", "redo", "peek", "3 0", "undo", "redo", "1 2"} {
		if err := g.Replay(move, 0); err != nil {
			t.Fatal(move, err)
		}
	}
	if got := g.Summary(); got.Title.String() != "Row, easy deal 7" || !got.Over {
		t.Errorf("%+v", got)
	}
}

func FuzzSavedGame(f *testing.F) {
	f.Add("row", "0,0,0 2,0,0 4,0,0 6,0,0", "1m 2p 2p 1m", "0 3;undo;redo;reshuffle 2p 2p;peek;1 2;undo 3")
	f.Add("turtle", "0,0,0 0,0,1", "1m 1m\nmove 0 1", "reshuffle -1m ??;undo 99999999999999999999; ;-")
	f.Add("\x1b[2J", "0,0,0 2,0,0", "-- --", "")
	f.Fuzz(func(t *testing.T, name, slots, faces, moves string) {
		text, _ := json.Marshal(start{Layout: name, Slots: slots, Tiles: faces})
		g, err := open(nil, text)
		if err != nil {
			return
		}
		for move := range strings.SplitSeq(moves, ";") {
			_ = g.Replay(move, 0)
		}
		if view := g.View().(View); view.Won != g.Summary().Over || strings.ContainsAny(g.Summary().Title.String(), "\x1b\n") {
			t.Errorf("%+v", g.Summary())
		}
	})
}
