package games

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/app/store"
)

// The files in testdata were saved by the format in their names. They are
// never edited: each must open in every later release, and play on.
func TestReleasedSavesOpen(t *testing.T) {
	for file, want := range map[string]struct {
		moves        int
		status, view string
		next         string
	}{
		"mahjong-1.petak": {7, "1 pair left", `"moves":[[3,4]]`, "3 4"},
		"chess-1.petak":   {9, "Draw by agreement", "rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3", "undo"},
		"chase-1.petak":   {6, "117 pellets left, 20 points", `"player":[10,11]`, "left"},
	} {
		t.Run(file, func(t *testing.T) {
			saved, err := os.Open(filepath.Join("testdata", file))
			if err != nil {
				t.Fatal(err)
			}
			defer saved.Close()
			library := Library(store.Memory())
			id, _, err := library.Import(saved)
			if err != nil {
				t.Fatal(err)
			}
			session := playtest.Open(t, library, id)
			state := session.State()
			view, err := json.Marshal(state.View)
			if err != nil || state.Revision != want.moves || state.Status.String() != want.status || !strings.Contains(string(view), want.view) {
				t.Errorf("it opens after %d moves as %q, %v:\n%s", state.Revision, state.Status.String(), err, view)
			}
			playtest.Do(t, session, want.next)
		})
	}
}
