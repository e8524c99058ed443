//go:build unix

package bench

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/mahjong"
)

// BenchmarkScaleMahjong gives each batch verb ten times the input.
func BenchmarkScaleMahjong(b *testing.B) {
	type input func(n int) (args []string, stdin string)
	counted := func(verb string) input {
		return func(n int) ([]string, string) { return []string{verb, "--count", strconv.Itoa(n)}, "" }
	}
	// The same hundred deals over and over, so that a rare hard one weighs alike in both runs.
	deals := func(args ...string) input {
		return func(n int) ([]string, string) {
			var lines strings.Builder
			for k := range n {
				fmt.Fprintln(&lines, mahjong.Shuffle(mahjong.Turtle(), uint64(k%100)))
			}
			return args, lines.String()
		}
	}
	for _, c := range []struct {
		name  string
		size  int
		input input
	}{
		{"solve", 1000, deals("solve")},
		{"hint", 100, deals("hint", "--hide", "--playouts", "20")},
		{"draw", 100, deals("draw")},
		{"compare", 3, func(n int) ([]string, string) {
			return []string{"compare", "--memory", "1", "-"}, strings.Repeat(mahjong.Shuffle(mahjong.Turtle(), 1).String()+"\n", n)
		}},
		{"deal", 1000, counted("deal")},
		{"survey", 1000, counted("survey")},
		{"layouts", 100, func(n int) ([]string, string) {
			board := `<map><block left="0" right="11" top="0" bottom="11"/></map>`
			return []string{"layouts", "-"}, "<mahjongg>" + strings.Repeat(board, n) + "</mahjongg>"
		}},
		{"review", 50_000, func(n int) ([]string, string) {
			p := mahjong.Shuffle(mahjong.Turtle(), 42)
			move := p.Moves()[0]
			return []string{"review"}, p.String() + "\n" + strings.Repeat(fmt.Sprintf("%d %d\nundo\n", move[0], move[1]), n)
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			measure.Scaling(b, c.size, func(n int) measure.Command {
				args, stdin := c.input(n)
				command := measure.Petak(b, slices.Concat([]string{"mahjong"}, args, []string{"--json", "--threads", "1", "--seed", "1"})...)
				command.Stdin = stdin
				return command
			})
		})
	}
}
