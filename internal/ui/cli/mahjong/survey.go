package mahjong

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/solver"
)

func surveyVerb() *cobra.Command {
	var layout layoutFlag
	var count int
	cmd := verb.New(verb.Spec{
		Use:   "survey",
		Short: "Find the share of a layout's shuffles that cannot be won",
		Long: `Solve the shuffles of seeds N, N+1 and so on, which are those of deal --any, and
give the share that cannot be won with its 95% confidence interval. The counts of
surveys over different seeds can be added up. Ctrl-C gives the count so far.`,
		Example: "petak mahjong survey --layout crab --seed 1 --count 20000",
		Args:    cobra.NoArgs,
		Run: func(ctx context.Context, env *verb.Env, _ []string) error {
			loaded, err := layout.load(env)
			if err != nil {
				return err
			}
			return survey(ctx, env, loaded, count)
		},
	})
	layout.addTo(cmd)
	verb.IntFlag(cmd, &count, "count", 10_000, 1, math.MaxInt, "deals to solve")
	return cmd
}

func survey(ctx context.Context, env *verb.Env, layout *mahjong.Layout, count int) error {
	var total deal.Survey
	_, err := verb.Fold(ctx, env, verb.Count(env, count),
		func() func(context.Context, verb.Item[uint64]) (solver.Verdict, error) {
			var s solver.Solver
			return func(ctx context.Context, seed verb.Item[uint64]) (solver.Verdict, error) {
				result, err := s.Solve(ctx, mahjong.Shuffle(layout, seed.Value))
				return result.Verdict, err
			}
		},
		func(verdict solver.Verdict) error {
			total.Add(verdict)
			return nil
		})
	stopped := ctx.Err() != nil // by Ctrl-C; the deals counted are still those of the first seeds
	if err != nil && (!stopped || total.Deals == 0) {
		return err
	}
	low, high := total.Interval()
	answer := surveyAnswer{total.Deals, total.Unwinnable, total.Unknown, [2]float64{low, high}, layout.Name(), env.Seed, total.Deals < count}
	return cmp.Or(env.Print(answer), err)
}

type surveyAnswer struct {
	Deals      int        `json:"deals"`
	Unwinnable int        `json:"unwinnable"`
	Unknown    int        `json:"unknown"`
	Interval   [2]float64 `json:"interval"`
	Layout     string     `json:"layout"`
	Seed       uint64     `json:"seed"`
	Stopped    bool       `json:"stopped,omitempty"`
}

func (a surveyAnswer) WriteText(w io.Writer) {
	if a.Stopped {
		fmt.Fprint(w, "Stopped early. ")
	}
	fmt.Fprintf(w, "Of %d shuffled deals of %s from seed %d, %d cannot be won: %.2f%%.\n",
		a.Deals, a.Layout, a.Seed, a.Unwinnable, 100*float64(a.Unwinnable)/float64(a.Deals))
	if a.Unknown > 0 {
		fmt.Fprintf(w, "%d more ran out of time or memory; the interval allows for either verdict on them.\n", a.Unknown)
	}
	fmt.Fprintf(w, "With 95%% confidence the layout's share is between %.2f%% and %.2f%%.\n", 100*a.Interval[0], 100*a.Interval[1])
	if a.Unwinnable == a.Deals {
		fmt.Fprintln(w, "deal says whether the layout can be cleared at all, and constructs a deal if it can.")
	}
}
