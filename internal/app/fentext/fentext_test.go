package fentext

import (
	"testing"

	"github.com/petak/petak/chess"
)

var pasted = []string{
	"startpos", "position startpos", chess.StartFEN + " ;D1 20", `[FEN "` + chess.StartFEN + `"]`,
	"FEN: " + chess.StartFEN, "position fen " + chess.StartFEN, `"` + chess.StartFEN + `",`, "12) " + chess.StartFEN,
}

func TestParseAsPasted(t *testing.T) {
	for _, text := range pasted {
		if p, err := Parse(text, false); err != nil || p != chess.Start() {
			t.Errorf("%s: got %v, %v", text, p, err)
		}
	}
}

func TestHasBoard(t *testing.T) {
	for line, want := range map[string]bool{
		chess.StartFEN: true, "rnbqkbnr/pppppppp w": true, "1/2/24": false, "White/Black endings": false, "Rank 1": false,
	} {
		if HasBoard(line) != want {
			t.Errorf("%s: want %v", line, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range pasted {
		f.Add(text, false)
	}
	f.Fuzz(func(t *testing.T, text string, chess960 bool) {
		p, err := Parse(text, chess960)
		if err != nil {
			return
		}
		if again, err := Parse(p.FEN(), p.Chess960()); err != nil || again != p {
			t.Fatalf("%v reads back as %v, %v", p, again, err)
		}
	})
}
