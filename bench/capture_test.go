package bench

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/petak/petak/bench/measure"
)

var captureMaze = flag.String("capture-maze", "", "the maze `file` for the capture table, such as Berkeley's originalClassic.lay")

// solveAnyStart returns the command that works out a whole table. The default
// maze has 294 floor cells, as originalClassic does.
func solveAnyStart(b *testing.B, enemies string) measure.Command {
	file := *captureMaze
	if file == "" {
		file = filepath.Join(b.TempDir(), "maze.txt")
		if err := os.WriteFile(file, []byte(corridorMap(b, 12, 11, 1, 31).String()), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	return measure.Petak(b, "chase", "solve", file, "--enemies", enemies, "--any-start", "--threads", "1", "--json")
}

func reportTable(b *testing.B, run measure.Result) {
	var answer struct{ Turns int }
	if err := json.Unmarshal([]byte(run.Stdout), &answer); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(run.CPU), "ns/op")
	b.ReportMetric(float64(answer.Turns), "turns")
}

func BenchmarkCaptureTwo(b *testing.B) {
	run := solveAnyStart(b, "2").Best(b, 7)
	reportTable(b, run)
	b.ReportMetric(run.CPU.Seconds()/measure.Yardstick(b).Seconds(), "yardsticks")
}

func BenchmarkCaptureThree(b *testing.B) {
	run := solveAnyStart(b, "3").Run(b)
	reportTable(b, run)
	b.ReportMetric(float64(run.Memory)/1e6, "MB")
}

// BenchmarkCapturePlay makes the three-enemy table that keeps each position's
// turns, and plays a game from it. The default maze is its own mirror image, as
// originalClassic is.
func BenchmarkCapturePlay(b *testing.B) {
	file := *captureMaze
	if file == "" {
		file = "citadel"
	}
	run := measure.Petak(b, "chase", "run", file, "--enemy", "perfect", "--player", "perfect", "--threads", "1", "--json").Run(b)
	reportTable(b, run)
	b.ReportMetric(float64(run.Memory)/1e6, "MB")
}
