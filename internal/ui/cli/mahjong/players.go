package mahjong

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"text/tabwriter"
	"time"

	"github.com/petak/petak/internal/app/art/diagram"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/internal/ui/cli/learnverb"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
)

// comparedPlayouts is the hint's thought for a move when --time gives none:
// about what 10 ms buys, but the same on every machine.
const comparedPlayouts = 600

// quickPlayers come before the hint in the comparison.
var quickPlayers = [...]hint.Strategy{hint.Random, hint.Rules, hint.Learned}

// A playedDeal has each quick player's result on one deal, then the hint's, and then the student's.
type playedDeal struct {
	seed    uint64
	deal    mahjong.Position
	results [len(quickPlayers) + 2]playerResult
}

// playersContest is the comparison of the players on one layout.
type playersContest struct {
	*compareOptions
	layout  *mahjong.Layout
	perMove time.Duration      // for the hint; 0 is a fixed number of playouts
	own     *learnverb.Program // nil without --with
}

// comparePlayers has each player play the same shuffled deals, from --seed
// upwards, and prints their shares of wins. --time bounds each move of the hint.
func (o *compareOptions) comparePlayers(ctx context.Context, env *verb.Env, layout *mahjong.Layout) (err error) {
	c := playersContest{compareOptions: o, layout: layout, perMove: env.Time}
	env.Time = 0
	if env.Given("with") {
		if c.own, err = startOwn(&o.with, layout); err != nil {
			return err
		}
		defer c.own.End()
	}
	sizes := []int{layout.Len()}
	if o.report.Charts() {
		sizes = chartedSizes(layout, 4)
	}
	chart := diagram.Chart{Title: "The cost of a game, by player", Size: "tiles left", Cost: "milliseconds"}
	return o.report.Write(env, chart, []any{"player", "tiles", "deals", "wins", "seconds"}, func() error {
		for _, size := range sizes {
			if err := c.hold(ctx, env, size); err != nil {
				return err
			}
		}
		return nil
	})
}

// hold plays deals with so many tiles left. However it ends, it prints the count so far.
func (c *playersContest) hold(ctx context.Context, env *verb.Env, tiles int) error {
	answer := playersAnswer{Layout: c.layout.Name(), Seed: env.Seed, Tiles: tiles, asked: cmp.Or(c.count, comparedGames), ending: tiles < c.layout.Len()}
	for _, player := range quickPlayers {
		answer.Players = append(answer.Players, playerResult{Player: player.String()})
	}
	answer.Players = append(answer.Players, playerResult{Player: "hint"})
	if c.own != nil {
		answer.Players = append(answer.Players, playerResult{Player: learnverb.Own})
	}
	_, err := verb.Fold(ctx, env, verb.Count(env, answer.asked),
		func() func(context.Context, verb.Item[uint64]) (playedDeal, error) {
			adviser := hint.Adviser{Playouts: comparedPlayouts}
			if c.perMove > 0 {
				adviser.Playouts = math.MaxInt32
			}
			return func(ctx context.Context, seed verb.Item[uint64]) (playedDeal, error) {
				return c.playDeal(ctx, seed.Value, tiles, &adviser)
			}
		},
		func(played playedDeal) error { return c.add(ctx, &answer, played) })
	if answer.Deals > 0 {
		err = cmp.Or(err, env.Print(c.report.Add(answer)))
	}
	return err
}

func (c *playersContest) playDeal(ctx context.Context, seed uint64, tiles int, adviser *hint.Adviser) (played playedDeal, err error) {
	played.seed, adviser.Seed = seed, rng.Derive(seed, 1)
	played.deal, err = ending(ctx, c.layout, seed, tiles)
	for i := 0; i <= len(quickPlayers) && err == nil; i++ {
		start, result := time.Now(), &played.results[i]
		if i < len(quickPlayers) {
			result.Wins, err = hint.Wins(ctx, played.deal, quickPlayers[i], 1, adviser.Seed)
		} else {
			result.Wins, err = followHints(ctx, played.deal.Clone(), adviser, c.perMove)
		}
		result.Seconds = time.Since(start).Seconds()
	}
	return played, err
}

// add counts a deal, once the student's program has played it too. There is one
// of those, so it plays here, where the deals come one at a time and in order.
func (c *playersContest) add(ctx context.Context, answer *playersAnswer, played playedDeal) error {
	if c.own != nil {
		start := time.Now()
		wins, err := playOwn(ctx, c.own, played.deal, played.seed)
		if err != nil {
			return err
		}
		played.results[len(played.results)-1] = playerResult{Wins: wins, Seconds: time.Since(start).Seconds()}
	}
	answer.Deals++
	for i := range answer.Players {
		answer.Players[i].Wins += played.results[i].Wins
		answer.Players[i].Seconds += played.results[i].Seconds
	}
	return nil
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
	Tiles   int            `json:"tiles"`

	asked  int
	ending bool // the deals were played down to Tiles
}

type playerResult struct {
	Player  string  `json:"player"`
	Wins    int     `json:"wins"`
	Seconds float64 `json:"seconds"`
}

func (a playersAnswer) Rows() (rows [][]any) {
	for _, p := range a.Players {
		rows = append(rows, []any{p.Player, a.Tiles, a.Deals, p.Wins, p.Seconds})
	}
	return rows
}

func (a playersAnswer) Points() (points []diagram.Point) {
	for _, p := range a.Players {
		points = append(points, diagram.Point{Series: p.Player, Size: a.Tiles, Cost: 1000 * p.Seconds / float64(a.Deals)})
	}
	return points
}

func (a playersAnswer) WriteText(w io.Writer) {
	fmt.Fprintf(w, "%s of %s from seed %d, played without peeking", verb.Plural(a.Deals, "shuffled deal", "shuffled deals"), a.Layout, a.Seed)
	if a.ending {
		fmt.Fprintf(w, " from %d tiles left", a.Tiles)
	}
	if a.Deals < a.asked {
		fmt.Fprintf(w, " (stopped short of %d)", a.asked)
	}
	fmt.Fprint(w, "\n\n")
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "player\twins\tshare\tstandard error\tms a game")
	for _, p := range a.Players {
		deals := float64(a.Deals)
		share := float64(p.Wins) / deals
		fmt.Fprintf(table, "%s\t%d\t%.1f%%\t%.1f\t%.3f\n", p.Player, p.Wins, 100*share, 100*math.Sqrt(share*(1-share)/deals), 1000*p.Seconds/deals)
	}
	table.Flush()
	if a.ending {
		fmt.Fprintln(w)
	}
}
