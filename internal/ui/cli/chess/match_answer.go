package chess

import (
	"fmt"
	"io"
	"math"

	"github.com/petak/petak/internal/ui/cli/chess/match"
)

// matchAnswer is a match's result for its first engine. An infinite Elo is null.
type matchAnswer struct {
	Engines  [2]string   `json:"engines"`
	Games    int         `json:"games"`
	Wins     int         `json:"wins"`
	Draws    int         `json:"draws"`
	Losses   int         `json:"losses"`
	Pairs    [5]int      `json:"pairs"`
	Score    float64     `json:"score"`
	Elo      *float64    `json:"elo"`
	EloLow   *float64    `json:"elo_low"`
	EloHigh  *float64    `json:"elo_high"`
	Forfeits [2]int      `json:"forfeits"`
	Seed     uint64      `json:"seed"`
	SPRT     *sprtAnswer `json:"sprt,omitempty"`
}

type sprtAnswer struct {
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
	LLR     float64 `json:"llr"`
	Verdict string  `json:"verdict"` // low, high or undecided
}

func (m *matchRun) answer(seed uint64) matchAnswer {
	t := &m.tally
	elo, low, high := t.Elo()
	a := matchAnswer{
		Engines: m.names, Games: t.Games(), Wins: t.Wins, Draws: t.Draws, Losses: t.Losses, Pairs: t.Pairs, Score: t.Score(),
		Elo: finiteElo(elo), EloLow: finiteElo(low), EloHigh: finiteElo(high), Forfeits: m.forfeits, Seed: seed,
	}
	if m.test != nil {
		a.SPRT = &sprtAnswer{m.test.Low, m.test.High, m.test.Ratio(t), "undecided"}
		if a.SPRT.LLR >= match.Bound {
			a.SPRT.Verdict = "high"
		} else if a.SPRT.LLR <= -match.Bound {
			a.SPRT.Verdict = "low"
		}
	}
	return a
}

func finiteElo(elo float64) *float64 {
	if math.IsInf(elo, 0) {
		return nil
	}
	return new(math.Round(10*elo) / 10)
}

func (a matchAnswer) WriteText(w io.Writer) {
	show := func(elo *float64, good bool) string {
		switch {
		case elo != nil:
			return fmt.Sprintf("%+.0f", *elo)
		case good:
			return "+infinity"
		}
		return "-infinity"
	}
	fmt.Fprintf(w, "%s against %s, --seed %d\n", a.Engines[0], a.Engines[1], a.Seed)
	fmt.Fprintf(w, "%.1f%% of %d games: %d won, %d drawn, %d lost\n", 100*a.Score, a.Games, a.Wins, a.Draws, a.Losses)
	fmt.Fprintf(w, "Elo %s (95%% interval: %s to %s)\n", show(a.Elo, a.Score > 0.5), show(a.EloLow, false), show(a.EloHigh, true))
	for i, n := range a.Forfeits {
		if n > 0 {
			fmt.Fprintf(w, "%s forfeited %d\n", a.Engines[i], n)
		}
	}
	if t := a.SPRT; t != nil {
		verdict := map[string]string{
			"high":      fmt.Sprintf("passed: the difference is nearer %+g than %+g", t.High, t.Low),
			"low":       fmt.Sprintf("failed: the difference is nearer %+g than %+g", t.Low, t.High),
			"undecided": "needs more games",
		}[t.Verdict]
		fmt.Fprintf(w, "The test %s (log-likelihood ratio %.2f; it ends at ±%.2f)\n", verdict, t.LLR, match.Bound)
	}
}
