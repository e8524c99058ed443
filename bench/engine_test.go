package bench

import (
	"encoding/json"
	"flag"
	"strconv"
	"strings"
	"testing"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/chess/engine"
)

var engineGames = flag.Int("games", 200, "games in each engine match")

// engineMatch plays the engine against another, one game at a time, and reports
// its score and the Elo difference with its 95% interval.
func engineMatch(b *testing.B, opponent string, flags ...string) {
	args := []string{"chess", "match", "petak", opponent, "--json", "--seed", "1", "--threads", "1", "--games", strconv.Itoa(*engineGames)}
	var result struct {
		Score    float64
		Elo      *float64
		Low      *float64 `json:"elo_low"`
		High     *float64 `json:"elo_high"`
		Forfeits [2]int
	}
	for b.Loop() {
		if err := json.Unmarshal([]byte(measure.Petak(b, append(args, flags...)...).Run(b).Stdout), &result); err != nil {
			b.Fatal(err)
		}
	}
	if result.Forfeits[0] > 0 {
		b.Errorf("forfeited %d games", result.Forfeits[0])
	}
	b.ReportMetric(100*result.Score, "%points")
	b.ReportMetric(float64(result.Forfeits[1]), "forfeits-by-opponent")
	for unit, elo := range map[string]*float64{"Elo": result.Elo, "Elo-low": result.Low, "Elo-high": result.High} {
		if elo != nil {
			b.ReportMetric(*elo, unit)
		}
	}
}

// BenchmarkEngineStrength runs on the wall clock, so it needs an idle core. It
// takes a quarter of an hour for each opponent.
func BenchmarkEngineStrength(b *testing.B) {
	for name, options := range map[string][]string{
		"glaurung":       {"Threads=1", "OwnBook=false", "Ponder=false"},
		"toga2":          {"OwnBook=false"},
		"ethereal-chess": {"MoveOverhead=10"},
		"rodent":         {"OwnBook=false"},
	} {
		b.Run(name, func(b *testing.B) {
			flags := []string{"--clock", "2+0.02", "--margin", "1s", "--option2", "Hash=16"}
			for _, option := range options {
				flags = append(flags, "--option2", option)
			}
			engineMatch(b, measure.Peer(b, name).Path, flags...)
		})
	}
}

// BenchmarkEngineSteps plays the engine against itself without one step. The
// small gains need more depth to tell, and a sequential test.
func BenchmarkEngineSteps(b *testing.B) {
	sequential := []string{"--sprt=0,20", "--games=2000", "--seed=11"}
	for step := engine.Quiescence; step <= engine.NeuralNetwork; step <<= 1 {
		limits := []string{"--nodes=2000", "--games=100"}
		switch step {
		case engine.Singular:
			limits = []string{"--nodes=8000", "--games=100"}
		case engine.NullMove, engine.Reductions, engine.Continuation, engine.Correction:
			limits = append([]string{"--nodes=10000"}, sequential...)
		case engine.Pacing:
			limits = append([]string{"--clock=0.5+0.005"}, sequential...)
		}
		b.Run(step.String(), func(b *testing.B) {
			engineMatch(b, "petak", append(limits, "--option2", "Without="+step.String())...)
		})
	}
}

// BenchmarkEngineThreads plays two threads against one. It needs two idle cores.
func BenchmarkEngineThreads(b *testing.B) {
	engineMatch(b, "petak", "--clock=0.5+0.005", "--option1=Threads=2")
}

// BenchmarkEngineLevels plays each level against the one below.
func BenchmarkEngineLevels(b *testing.B) {
	for level := int(engine.MinLevel) + 1; level <= int(engine.MaxLevel); level++ {
		b.Run(strconv.Itoa(level), func(b *testing.B) {
			engineMatch(b, "petak", "--nodes=40000", "--option1=Seed=1", "--option2=Seed=2",
				"--option1=Level="+strconv.Itoa(level), "--option2=Level="+strconv.Itoa(level-1))
		})
	}
}

// BenchmarkEngineFootprint measures the time to the first move, and the memory
// beyond Hash in a session of many searches.
func BenchmarkEngineFootprint(b *testing.B) {
	session := func(commands string) measure.Result {
		cmd := measure.Petak(b, "chess", "uci")
		cmd.Stdin = commands
		return cmd.Run(b)
	}
	for b.Loop() {
		b.ReportMetric(session("uci\nisready\ngo depth 1\n").Wall.Seconds()*1000, "ms-to-start")
		long := session("setoption name Hash value 256\n" + strings.Repeat("go nodes 2000\n", 1000))
		b.ReportMetric(float64(long.Memory)/(1<<20)-256, "MiB-beyond-hash")
	}
}
