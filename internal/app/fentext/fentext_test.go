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

func TestCountersCountWhereverTheyStand(t *testing.T) {
	const board = "7k/8/8/8/8/8/R7/1R4K1 w - - "
	for operations, want := range map[string]string{
		"hmvc 99; fmvn 80;":                  "99 80",
		`bm Ra7; fmvn 80; hmvc 99; id "x";`:  "99 80",
		`id "a; b"; fmvn 80`:                 "0 80",
		`bm Ra7; c0 "no; hmvc 5"; moves two`: "0 1",
	} {
		if p, err := Parse(board+operations, false); err != nil || p.FEN() != board+want {
			t.Errorf("%s: got %s, %v", operations, p.FEN(), err)
		}
	}
}
