package bench

import (
	"encoding/json"
	"flag"
	"math"
	"strconv"
	"testing"

	"github.com/petak/petak/bench/measure"
)

var hintGames = flag.Int("hint-games", 1000, "the shuffled Turtles that each player plays")

// BenchmarkMahjongHint gives the share of shuffled Turtles won by following the
// hint at 10 ms a move on one core, beside the simpler players on the same
// deals. The 10 ms are on the clock, so a busy machine lowers the share.
func BenchmarkMahjongHint(b *testing.B) {
	compare := measure.Petak(b, "mahjong", "compare", "--players", "--json",
		"--count", strconv.Itoa(*hintGames), "--seed", "1", "--time", "10ms", "--threads", "1")
	for b.Loop() {
		run := compare.Run(b)
		var answer struct {
			Deals   float64
			Players []struct {
				Player string
				Wins   float64
			}
		}
		if err := json.Unmarshal([]byte(run.Stdout), &answer); err != nil {
			b.Fatal(err)
		}
		for _, p := range answer.Players {
			share := p.Wins / answer.Deals
			b.ReportMetric(100*share, "%"+p.Player)
			if p.Player == "hint" {
				b.ReportMetric(100*math.Sqrt(share*(1-share)/answer.Deals), "%hint-error")
			}
		}
		b.ReportMetric(100*run.CPU.Seconds()/run.Wall.Seconds(), "%core")
	}
}
