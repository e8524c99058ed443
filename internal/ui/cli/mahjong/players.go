package mahjong

import (
	"context"
	"fmt"
	"io"
	"math"
	"text/tabwriter"
	"time"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
)

// comparedPlayouts is the hint's thought for a move when --time gives none:
// about what 10 ms buys, but the same on every machine.
const comparedPlayouts = 600

// quickPlayers come before the hint in the comparison.
var quickPlayers = [...]hint.Strategy{hint.Random, hint.Rules, hint.Learned}

// A playedDeal has each quick player's result on one deal, and then the hint's.
type playedDeal [len(quickPlayers) + 1]struct {
	wins int
	took time.Duration
}

// comparePlayers has each player play the same shuffled deals, from --seed
// upwards, and prints their shares of wins. --time bounds each move of the hint.
func comparePlayers(ctx context.Context, env *verb.Env, layout *mahjong.Layout, count int) error {
	perMove := env.Time
	env.Time = 0
	var total playedDeal
	bad, err := verb.Fold(ctx, env, verb.Count(env, count),
		func() func(context.Context, verb.Item[uint64]) (playedDeal, error) {
			adviser := hint.Adviser{Playouts: comparedPlayouts}
			if perMove > 0 {
				adviser.Playouts = math.MaxInt32
			}
			return func(ctx context.Context, seed verb.Item[uint64]) (playedDeal, error) {
				adviser.Seed = rng.Derive(seed.Value, 1)
				return playDeal(ctx, mahjong.Shuffle(layout, seed.Value), &adviser, perMove)
			}
		},
		func(played playedDeal) error {
			for i, result := range played {
				total[i].wins += result.wins
				total[i].took += result.took
			}
			return nil
		})
	if err != nil || bad == count {
		return err
	}
	return env.Print(newPlayersAnswer(layout, env.Seed, count-bad, total))
}

func playDeal(ctx context.Context, deal mahjong.Position, adviser *hint.Adviser, perMove time.Duration) (played playedDeal, err error) {
	for i := 0; i < len(played) && err == nil; i++ {
		start := time.Now()
		if i < len(quickPlayers) {
			played[i].wins, err = hint.Wins(ctx, deal, quickPlayers[i], 1, adviser.Seed)
		} else {
			played[i].wins, err = followHints(ctx, deal, adviser, perMove)
		}
		played[i].took = time.Since(start)
	}
	return played, err
}

// followHints plays a deal to its end, and returns 1 for a win.
func followHints(ctx context.Context, p mahjong.Position, adviser *hint.Adviser, perMove time.Duration) (int, error) {
	for p.Remaining() > 0 {
		thought, cancel := ctx, func() {}
		if perMove > 0 {
			thought, cancel = context.WithTimeout(ctx, perMove)
		}
		advice, err := adviser.Advise(thought, p.View())
		cancel()
		if err != nil || !advice.Found {
			return 0, err
		}
		if err := p.Play(advice.Move); err != nil {
			return 0, err
		}
	}
	return 1, nil
}

type playersAnswer struct {
	Layout  string         `json:"layout"`
	Seed    uint64         `json:"seed"`
	Deals   int            `json:"deals"`
	Players []playerResult `json:"players"`
}

type playerResult struct {
	Player  string  `json:"player"`
	Wins    int     `json:"wins"`
	Seconds float64 `json:"seconds"`
}

func newPlayersAnswer(layout *mahjong.Layout, seed uint64, deals int, total playedDeal) playersAnswer {
	answer := playersAnswer{Layout: layout.Name(), Seed: seed, Deals: deals}
	for i, result := range total {
		name := "hint"
		if i < len(quickPlayers) {
			name = quickPlayers[i].String()
		}
		answer.Players = append(answer.Players, playerResult{name, result.wins, result.took.Seconds()})
	}
	return answer
}

func (a playersAnswer) WriteText(w io.Writer) {
	fmt.Fprintf(w, "%d shuffled deals of %s from seed %d, played without peeking\n\n", a.Deals, a.Layout, a.Seed)
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "player\twins\tshare\tstandard error\tms a game")
	for _, p := range a.Players {
		deals := float64(a.Deals)
		share := float64(p.Wins) / deals
		fmt.Fprintf(table, "%s\t%d\t%.1f%%\t%.1f\t%.3g\n", p.Player, p.Wins, 100*share, 100*math.Sqrt(share*(1-share)/deals), 1000*p.Seconds/deals)
	}
	table.Flush()
}
