package bench

import (
	"context"
	"fmt"
	"math"
	"testing"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/ui/cli/chess/match"
)

// The range of Stockfish 15.1's UCI_Elo.
const stockfishLowest, stockfishHighest = 1350, 2850

// heldStockfish searches only to the depth at which Stockfish 15.1 chooses its move
// under a rating. Searching on would change nothing but the time that it takes.
type heldStockfish struct {
	*match.Process
	elo int
}

func (s heldStockfish) Search(ctx context.Context, start chess.Position, moves []chess.Move, _ engine.Limits) (engine.Result, error) {
	skill := math.Pow((float64(s.elo)-1346.6)/143.4, 1/0.806)
	return s.Process.Search(ctx, start, moves, engine.Limits{Depth: 1 + int(skill)})
}

// BenchmarkEngineRatings plays each level against Stockfish held to the level's
// estimate, or as near to that as it goes. An estimate is right at half the points.
func BenchmarkEngineRatings(b *testing.B) {
	for level := engine.MinLevel; level <= engine.MaxLevel; level++ {
		elo := max(stockfishLowest, min(level.Elo(), stockfishHighest))
		b.Run(fmt.Sprintf("%d-against-%d", level, elo), func(b *testing.B) {
			options := []string{"UCI_LimitStrength=true", fmt.Sprint("UCI_Elo=", elo), "Hash=2"}
			process, err := match.Spec{Command: measure.Peer(b, "stockfish").Path, Options: options}.Start(b.Context())
			if err != nil {
				b.Fatal(err)
			}
			defer process.End()
			var tally match.Tally
			for pair := range uint64(*engineGames / 2) {
				tally.Add(playLevel(b, level, heldStockfish{process, elo}, pair))
			}
			b.ReportMetric(100*tally.Score(), "%points")
		})
	}
}

// playLevel plays an opening with both colours, and returns the level's half points.
func playLevel(b *testing.B, level engine.Level, theirs heldStockfish, seed uint64) [2]int {
	opening, err := match.Opening(b.Context(), engine.NewSearcher(engine.Options{Hash: 1}), seed, false)
	var games [2]match.Game
	for white := range games {
		if err == nil {
			err = theirs.NewGame(b.Context())
		}
		if err == nil {
			both := [2]match.Engine{engine.NewSearcher(engine.Options{Level: level, Seed: 1 + seed}), theirs}
			rules := match.Rules{Limits: engine.Limits{Nodes: 40_000}}
			games[white], err = rules.Play(b.Context(), opening, [2]match.Engine{both[white], both[1-white]})
		}
	}
	if err != nil {
		b.Fatal(err)
	}
	return match.Halves(games)
}
