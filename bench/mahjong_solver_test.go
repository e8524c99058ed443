//go:build unix

package bench

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/layoutfile"
	"github.com/petak/petak/mahjong/solver"
)

// Michiel de Bondt's solver, built by g++ 12 with -O3, on the deals of deBondtInput.
const (
	deBondtDeals      = 2000
	deBondtUnwinnable = 64
	deBondtYardsticks = 25.27
)

// deBondtInput returns the Turtle deals on which his solver was timed: shuffles
// of the ordered set, all from the stream of seed 1.
func deBondtInput() string {
	var set []string
	for face := mahjong.Tile(1); face <= mahjong.NumFaces; face++ {
		copies := 4
		if face >= mahjong.Flowers {
			copies = 1
		}
		set = append(set, slices.Repeat([]string{face.String()}, copies)...)
	}
	random := rng.New(1)
	var input strings.Builder
	for range deBondtDeals {
		faces := slices.Clone(set)
		for i := len(faces) - 1; i > 0; i-- {
			j := random.Uint64() % uint64(i+1)
			faces[i], faces[j] = faces[j], faces[i]
		}
		input.WriteString(strings.Join(faces, " ") + "\n")
	}
	return input.String()
}

// BenchmarkMahjongSolve times the whole program on one core, with its reading and its JSON.
//
// With -peer debondt=PATH the ratio is direct. PATH is his mjsolver.cpp, built
// without its "#define DLL". That program makes its own shuffles, so the two solve
// the same number of Turtles but not the same ones.
func BenchmarkMahjongSolve(b *testing.B) {
	solve := measure.Petak(b, "mahjong", "solve", "--threads", "1", "--json")
	solve.Stdin = deBondtInput()
	for b.Loop() {
		run := solve.Best(b, 5)
		lost, won := strings.Count(run.Stdout, `"unwinnable"`), strings.Count(run.Stdout, `"winnable"`)
		if lost != deBondtUnwinnable || won+lost != deBondtDeals {
			b.Fatalf("%d deals are winnable and %d are not; de Bondt finds %d that are not", won, lost, deBondtUnwinnable)
		}
		b.ReportMetric(deBondtDeals/run.CPU.Seconds(), "deals/s")
		if his, ok := measure.Given("debondt", turtleFile(b), "1", strconv.Itoa(deBondtDeals)); ok {
			theirs := his.Run(b)
			if solved := strings.Count(theirs.Stdout, "Game "); solved != deBondtDeals {
				b.Fatalf("de Bondt's program solved %d deals", solved)
			}
			b.ReportMetric(theirs.CPU.Seconds()/run.CPU.Seconds(), "×deBondt")
		} else {
			b.ReportMetric(deBondtYardsticks*measure.Yardstick(b).Seconds()/run.CPU.Seconds(), "×deBondt-estimated")
		}
	}
}

// turtleFile writes the Turtle in xmahjongg's format, which his program reads.
func turtleFile(b *testing.B) string {
	var text bytes.Buffer
	path := filepath.Join(b.TempDir(), "turtle")
	if err := errors.Join(layoutfile.Write(&text, layoutfile.XMahjongg, mahjong.Turtle()), os.WriteFile(path, text.Bytes(), 0o644)); err != nil {
		b.Fatal(err)
	}
	return path
}

var largeLayout = flag.String("mahjong-layout", "", "the file of a layout of more than 144 tiles, for BenchmarkMahjongLarge")

// BenchmarkMahjongLarge gives the share of a layout's shuffles that are solved within 100 ms each.
func BenchmarkMahjongLarge(b *testing.B) {
	if *largeLayout == "" {
		b.Skip("name a layout with -mahjong-layout")
	}
	const deals = 1000
	survey := measure.Petak(b, "mahjong", "survey", "--layout", *largeLayout, "--count", strconv.Itoa(deals),
		"--seed", "10000", "--time", "100ms", "--threads", "1", "--json")
	for b.Loop() {
		var answer struct{ Unknown float64 }
		if err := json.Unmarshal([]byte(survey.Run(b).Stdout), &answer); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(100-100*answer.Unknown/deals, "%in-100ms")
	}
}

// BenchmarkMahjongSlowestDeal times 100,000 Turtles together, and then the hundred with the most nodes alone.
func BenchmarkMahjongSlowestDeal(b *testing.B) {
	const deals, suspects = 100_000, 100
	var s solver.Solver
	solve := func(seed int) int64 {
		result, err := s.Solve(b.Context(), mahjong.Shuffle(mahjong.Turtle(), uint64(seed)))
		if err != nil || result.Verdict == solver.Unknown {
			b.Fatalf("deal %d: %v, %v", seed, result.Verdict, err)
		}
		return result.Nodes
	}
	for b.Loop() {
		seeds, nodes := make([]int, deals), make([]int64, deals)
		mean := measure.CPU(1, func() {
			for seed := range seeds {
				seeds[seed], nodes[seed] = seed, solve(seed)
			}
		}).Seconds() / deals
		slices.SortFunc(seeds, func(x, y int) int { return cmp.Compare(nodes[y], nodes[x]) })
		slowest := 0.0
		for _, seed := range seeds[:suspects] {
			slowest = max(slowest, measure.CPU(2, func() { solve(seed) }).Seconds())
		}
		b.ReportMetric(1e6*mean, "µs/deal")
		b.ReportMetric(1e3*slowest, "ms-slowest")
		b.ReportMetric(slowest/mean, "slowest/mean")
	}
}

// BenchmarkMahjongThreads compares wall clocks, so it needs two idle cores.
func BenchmarkMahjongThreads(b *testing.B) {
	deals := measure.Petak(b, "mahjong", "deal", "--any", "--line", "--seed", "1", "--count", "20000").Run(b).Stdout
	seconds := func(threads string) float64 {
		solve := measure.Petak(b, "mahjong", "solve", "--json", "--threads", threads)
		solve.Stdin, solve.Stdout = deals, io.Discard
		return min(solve.Run(b).Wall, solve.Run(b).Wall).Seconds()
	}
	for b.Loop() {
		b.ReportMetric(seconds("1")/seconds("2"), "two/one")
	}
}

// BenchmarkMahjongMemory surveys a million deals, which takes a minute or two of CPU time.
func BenchmarkMahjongMemory(b *testing.B) {
	for b.Loop() {
		run := measure.Petak(b, "mahjong", "survey", "--seed", "1", "--count", "1000000").Run(b)
		b.Log(run.Stdout)
		b.ReportMetric(float64(run.Memory)/1e6, "MB")
	}
}
