package bench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petak/petak/bench/measure"
)

// BenchmarkScaleChess gives each verb ten times the input: more items, or one
// item that is longer.
func BenchmarkScaleChess(b *testing.B) {
	const (
		position = "8/8/8/8/8/2K5/7R/1k6 w - - 0 1\n"
		game     = "[Event \"A\"]\n\n1. e4 {best} e5 2. Nf3 (2. f4 exf4) Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O 1-0\n\n"
	)
	for _, c := range []struct {
		name, args, item string
		count            int
	}{
		{"perft", "perft --depth 3", position, 10_000},
		{"compare", "compare --depth 2", position, 1},
		{"solve", "solve --depth 6", position, 30},
		{"solve-mate", "solve --mate 3", position, 2000},
		{"draw", "draw --json", position, 1000},
		{"pgn", "pgn", game, 10_000},
		{"pgn-json", "pgn --json", game, 10_000},
		{"pgn-check", "pgn --check", game, 30_000},
		{"pgn-one-game", "pgn", "Nf3 Nf6 Ng1 {back} Ng8\n", 15_000},
		{"pgn-one-line", "pgn", "e4 e5 * ", 12_000},
	} {
		b.Run(c.name, func(b *testing.B) {
			measure.Scaling(b, c.count, func(count int) measure.Command {
				file := filepath.Join(b.TempDir(), "input")
				if err := os.WriteFile(file, []byte(strings.Repeat(c.item, count)), 0o600); err != nil {
					b.Fatal(err)
				}
				return measure.Petak(b, append(strings.Fields("chess "+c.args), "--threads", "1", file)...)
			})
		})
	}
}
