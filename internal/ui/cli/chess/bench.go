package chess

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// benchGame is a game of the engine against itself, from the opening to an ending.
const benchGame = `
d4 d6 Nf3 Bd7 e3 e6 Nc3 Nc6 Be2 d5 Bd2 Nf6 Ne5 Bd6 Nxd7 Qxd7 O-O O-O a3 e5 dxe5 Bxe5 Kh1 Bxc3 Bxc3
Ne4 Qd3 Rae8 Rad1 Qe7 Qxd5 Nxc3 bxc3 Qxa3 Qb3 Qxb3 cxb3 Ne5 Ra1 a6 b4 Nd7 Rfd1 Rd8 g3 Rfe8 h4 Nf6 c4
c5 bxc5 Rxd1+ Rxd1 Ne4 Kg2 Nxc5 Rd5 b6 Rd1 Rb8 Bf3 a5 Rb1 a4 Ra1 g6 h5 Kg7 hxg6 hxg6 Bc6 Rc8 Bf3 Rc7
Bd1 Ra7 Ra3 g5 f4 Kg6 Kf2 Ne4+ Ke1 Nc5 Bf3 f5 Bc6 Kh5 Kd2 Kg4 Kc3 Kxg3 fxg5 Kh4 g6 Kg5`

// benchEvery is the number of plies between searches. It is odd, so both sides get some.
const benchEvery = 5

func benchVerb() *cobra.Command {
	var depth int
	var without string
	cmd := verb.New(verb.Spec{
		Use:   "bench",
		Short: "Count the engine's nodes on fixed positions, and time them",
		Long: "Search the same positions to the same depth. The node count is the same on every machine,\n" +
			"and changes only when the search or the evaluation does. It uses one thread unless\n" +
			"--threads is given; with more, the count varies.",
		Example: "petak chess bench\npetak chess bench --depth 9 --without null-move,reductions",
		Args:    cobra.NoArgs,
		Run: func(ctx context.Context, env *verb.Env, _ []string) error {
			steps, err := engine.ParseSteps(without)
			if err != nil {
				return verb.Usagef("--without: %v", err)
			}
			options := engine.Options{Without: steps}
			if env.Given("threads") {
				options.Threads = env.Threads
			}
			ctx, cancel := env.Think(ctx)
			defer cancel()
			answer, err := runBench(ctx, engine.NewSearcher(options), depth)
			if err != nil {
				return err
			}
			return env.Print(answer)
		},
	})
	verb.IntFlag(cmd, &depth, "depth", 13, 1, 40, "plies to search")
	cmd.Flags().StringVar(&without, "without", "", "`STEPS` to leave out: "+strings.ReplaceAll((^engine.Steps(0)).String(), ",", ", "))
	return cmd
}

type benchAnswer struct {
	Positions      int     `json:"positions"`
	Depth          int     `json:"depth"`
	Nodes          int64   `json:"nodes"`
	Seconds        float64 `json:"seconds"`
	NodesPerSecond int64   `json:"nodes_per_second"`
}

func runBench(ctx context.Context, searcher *engine.Searcher, depth int) (benchAnswer, error) {
	a, game, began := benchAnswer{Depth: depth}, chess.NewGame(), time.Now()
	for ply, move := range strings.Fields(benchGame) {
		if ply%benchEvery == 0 {
			found, err := searcher.SearchGame(ctx, game, engine.Limits{Depth: depth})
			if err != nil {
				return a, err
			}
			if halt.Err(ctx) != nil {
				return a, fmt.Errorf("--time ran out after %d positions", a.Positions)
			}
			a.Positions++
			a.Nodes += found.Nodes
		}
		if err := game.Play(move); err != nil {
			return a, err
		}
	}
	a.Seconds = max(time.Since(began), time.Microsecond).Seconds()
	a.NodesPerSecond = int64(float64(a.Nodes) / a.Seconds)
	return a, nil
}

func (a benchAnswer) WriteText(w io.Writer) {
	// The last line is in the form that engine-testing frameworks look for.
	fmt.Fprintf(w, "%d positions to depth %d in %.2f s\n%d nodes %d nps\n", a.Positions, a.Depth, a.Seconds, a.Nodes, a.NodesPerSecond)
}
