package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/petak/petak/bench/measure"
)

// BenchmarkScaleChase gives each batch verb ten times the input.
func BenchmarkScaleChase(b *testing.B) {
	write := func(name, text string) string {
		file := filepath.Join(b.TempDir(), name)
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			b.Fatal(err)
		}
		return file
	}
	rows := func(n int) string { return strings.Repeat(strings.Repeat("...#", 250)+"\n", n) }
	room := write("room.txt", "E..........E\n"+strings.Repeat(".#.#.#.#.#..\n............\n", 4)+".....P......\n")
	record := func(turns int) string {
		return write("game.txt", "petak chase 1\nplayer: 2,2\nenemies: 0,0\nmap:\n___\n_#_\n___\nmoves:\n"+strings.Repeat("R s L s\n", turns/2))
	}
	for _, c := range []struct {
		name  string
		size  int
		input func(n int) (args []string, stdin string)
	}{
		{"map", 1000, func(n int) ([]string, string) { return []string{"map", "-"}, rows(n) }},
		{"route", 20_000, func(n int) ([]string, string) {
			return []string{"route", room, "--scen", "-"}, "version 1\n" + strings.Repeat("0 room 12 10 0 0 11 9 0\n", n)
		}},
		{"solve", 20, func(n int) ([]string, string) {
			return append([]string{"solve"}, slices.Repeat([]string{room}, n)...), ""
		}},
		{"step", 10_000, func(n int) ([]string, string) {
			return []string{"step", room, "--enemy", "shortest"}, strings.Repeat(`{"player":[5,9],"enemies":[[0,0],[11,0]]}`+"\n", n)
		}},
		{"run", 20_000, func(n int) ([]string, string) {
			return []string{"run", "-", "--enemy", "greedy", "--turns", strconv.Itoa(n)}, "E#P.\n"
		}},
		{"compare", 100, func(n int) ([]string, string) {
			return []string{"compare", room, "--enemy", "shortest", "--games", strconv.Itoa(n)}, ""
		}},
		{"review", 50_000, func(n int) ([]string, string) { return []string{"review", record(n)}, "" }},
		{"draw", 20_000, func(n int) ([]string, string) { return []string{"draw", record(n)}, "" }},
	} {
		b.Run(fmt.Sprintf("%s-%d", c.name, c.size), func(b *testing.B) {
			measure.Scaling(b, c.size, func(n int) measure.Command {
				args, stdin := c.input(n)
				command := measure.Petak(b, slices.Concat([]string{"chase"}, args, []string{"--json", "--threads", "1"})...)
				command.Stdin = stdin
				return command
			})
		})
	}
}
