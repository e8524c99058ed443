package bench

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
)

var (
	hintGames    = flag.Int("hint-games", 1000, "the shuffles that each player plays")
	hintPlayouts = flag.Int("hint-playouts", 0, "playouts for a move in place of 10 ms, for the same result on any machine")
)

// BenchmarkMahjongHint gives the share of shuffles won by following the hint at
// 10 ms a move on one core, beside the simpler players on the same deals, and how
// true its odds are. No training or tuning has used these shuffles, which are those
// of the seeds from 1 up, and training has not seen the layouts of "untrained".
// The 10 ms are on the clock, so a busy machine lowers the share.
func BenchmarkMahjongHint(b *testing.B) {
	b.Run("turtle", func(b *testing.B) { playShuffles(b, "turtle") })
	b.Run("untrained", func(b *testing.B) { playShuffles(b, "causeway", "terraces", "volcano", "key", "owl", "butterfly") })
}

// A fifth tallies the hints whose odds lay in one fifth of the scale.
type fifth struct{ hints, said, won float64 }

// playShuffles has the layouts take turns.
func playShuffles(b *testing.B, layouts ...string) {
	for b.Loop() {
		var fifths [5]fifth
		wins := map[string]int{}
		adviser := hint.Adviser{Playouts: cmp.Or(*hintPlayouts, math.MaxInt)}
		for n := range *hintGames {
			layout, _ := mahjong.LayoutNamed(layouts[n%len(layouts)])
			p := mahjong.Shuffle(layout, uint64(1+n/len(layouts)))
			for player := range hint.Learned + 1 {
				won, err := hint.Wins(b.Context(), p, player, 1, uint64(n))
				if err != nil {
					b.Fatal(err)
				}
				wins[player.String()] += won
			}
			odds, won := followHints(b, &adviser, p)
			wins["hint"] += won
			for _, said := range odds {
				f := &fifths[min(int(5*said), 4)]
				f.hints, f.said, f.won = f.hints+1, f.said+said, f.won+float64(won)
			}
		}
		for player, won := range wins {
			b.ReportMetric(100*float64(won)/float64(*hintGames), "%"+player)
		}
		for _, f := range fifths {
			b.ReportMetric(100*f.won/f.hints, fmt.Sprintf("%%won-when-told-%02.0f", 100*f.said/f.hints))
		}
	}
}

// followHints plays a game to its end. It returns the odds that were given, and 1 for a win.
func followHints(b *testing.B, adviser *hint.Adviser, p mahjong.Position) (odds []float64, won int) {
	for p.Remaining() > 0 {
		ctx, cancel := b.Context(), func() {}
		if *hintPlayouts == 0 {
			ctx, cancel = context.WithTimeout(ctx, 10*time.Millisecond)
		}
		advice, err := adviser.Advise(ctx, p.View())
		cancel()
		if err != nil {
			b.Fatal(err)
		}
		if !advice.Found {
			return odds, 0
		}
		if err := p.Play(advice.Move); err != nil {
			b.Fatal(err)
		}
		odds = append(odds, advice.Win)
	}
	return odds, 1
}
