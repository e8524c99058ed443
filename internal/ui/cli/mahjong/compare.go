package mahjong

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/app/art/diagram"
	"github.com/petak/petak/internal/ui/cli/learnverb"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

// The deals that compare uses unless --count says otherwise: a few seconds' work either way.
const (
	comparedEndings = 3
	comparedGames   = 100
)

// comparedMemory is the default of --memory, in MiB. The textbook solver fills
// it in about a second; with more it would only take longer to give up.
const comparedMemory = 32

// endingSizes are the tiles left in the endings that compare makes, from where
// the textbook solver is at ease to where it runs out of memory.
var endingSizes = [...]int{48, 96, 144}

// chartedSizes returns the tiles left in the positions of a chart: some even
// steps up to the whole layout.
func chartedSizes(layout *mahjong.Layout, steps int) (sizes []int) {
	for step := 1; step <= steps; step++ {
		sizes = append(sizes, max(layout.Len()/2*step/steps*2, 2))
	}
	return slices.Compact(sizes)
}

// compareOptions are the flags of compare.
type compareOptions struct {
	layout  layoutFlag
	memory  memoryFlag
	players bool
	count   int
	with    learnverb.With
	report  learnverb.Report
}

func compareVerb() *cobra.Command {
	var options compareOptions
	cmd := verb.New(verb.Spec{
		Use:   "compare [FILE...]",
		Short: "Set the solvers, or the players, side by side",
		Long: `Run both solvers on each position, and show their nodes, time and memory.
Without a file (- is standard input) they are endings of shuffled deals, of
growing size.
--time and --memory bound each solver, which then answers unknown.

With --players, have the players that do not peek (random, rules, hint) play the
same shuffled deals, and show how often each wins. --time bounds each hint.
A program given by --with plays last, as "own". It gets a line for each position
that has a move, with ?? for the faces it cannot see. PETAK_LAYOUT in its
environment holds the slots, as "layouts --json" writes them.`,
		Example: "petak mahjong compare --seed 1\npetak mahjong compare --players --count 20\n" +
			"petak mahjong compare --players --count 5 --with 'petak mahjong hint --playouts 50 --json' --csv",
		Run: options.run,
	})
	options.layout.addTo(cmd)
	options.memory.addTo(cmd, comparedMemory)
	options.with.AddTo(cmd, "hint")
	options.report.AddTo(cmd, "the solvers' nodes or the players' time against the tiles left")
	cmd.Flags().BoolVar(&options.players, "players", false, "compare the players instead of the solvers")
	verb.IntFlag(cmd, &options.count, "count", 0, 1, math.MaxInt,
		fmt.Sprintf("deals to use without a file (default %d, or %d with --players)", comparedEndings, comparedGames))
	return cmd
}

func (o *compareOptions) run(ctx context.Context, env *verb.Env, files []string) error {
	if env.Given("with") && !o.players {
		return verb.Usagef("--with adds a player, so it needs --players")
	}
	if err := cmp.Or(o.with.Check(env), o.report.KeepInputs(append([]string{string(o.layout)}, files...)...)); err != nil {
		return err
	}
	if len(files) > 0 {
		if o.players || o.count > 0 {
			return verb.Usagef("--players and --count shuffle their own deals, so they cannot go with a file")
		}
		items, err := o.layout.positions(env, files)
		if err != nil {
			return err
		}
		return o.compareSolvers(ctx, env, items)
	}
	layout, err := o.layout.load(env)
	if err != nil {
		return err
	}
	if o.players {
		return o.comparePlayers(ctx, env, layout)
	}
	sizes, count := endingSizes[:], comparedEndings
	if o.report.Charts() {
		const steps, dealsOfEach = 12, 2
		sizes = chartedSizes(layout, steps)
		count = dealsOfEach * len(sizes)
	}
	return o.compareSolvers(ctx, env, endings(ctx, env, layout, cmp.Or(o.count, count), sizes))
}

// endings yields shuffled deals, cut down to each of the sizes in turn.
func endings(ctx context.Context, env *verb.Env, layout *mahjong.Layout, count int, sizes []int) iter.Seq[verb.Item[source]] {
	thought := *env // with --time as it was given
	return func(yield func(verb.Item[source]) bool) {
		for seed := range verb.Count(env, count) {
			bounded, cancel := thought.Think(ctx)
			p, err := ending(bounded, layout, seed.Value, sizes[(seed.Value-env.Seed)%uint64(len(sizes))])
			cancel()
			if !yield(verb.Item[source]{Value: source{matrix: p}, Err: err}) {
				return
			}
		}
	}
}

// ending returns a shuffled deal, played along its solution until so many tiles
// are left. A deal for which none is found stays whole.
func ending(ctx context.Context, layout *mahjong.Layout, seed uint64, size int) (mahjong.Position, error) {
	p := mahjong.Shuffle(layout, seed)
	if size >= layout.Len() {
		return p, nil
	}
	result, err := solver.Solve(ctx, p)
	for _, move := range result.Moves {
		if err == nil && p.Remaining() > size {
			err = p.Play(move)
		}
	}
	return p, err
}

func (o *compareOptions) compareSolvers(ctx context.Context, env *verb.Env, items iter.Seq[verb.Item[source]]) error {
	// Each solver gets the whole of --time, and unless told otherwise the whole machine.
	each := *env
	env.Time = 0
	if !env.Given("threads") {
		env.Threads = 1
	}
	newWorker := func() verb.Worker[source] {
		solvers := []namedSolver{
			{bruteSolver, solver.Brute{MaxBytes: o.memory.bytes()}.Solve},
			{learningSolver, (&solver.Solver{MaxBytes: o.memory.bytes()}).Solve},
		}
		return func(ctx context.Context, item verb.Item[source]) (verb.Answer, error) {
			p, _, err := completePosition(item, env.Seed)
			if err != nil {
				return nil, err
			}
			answer := solversAnswer{Position: p.Line(), Tiles: p.Remaining(), number: item.Index + 1}
			for _, s := range solvers {
				run, err := s.run(ctx, &each, p)
				if err != nil {
					return nil, err
				}
				answer.Solvers = append(answer.Solvers, run)
			}
			return o.report.Add(answer), nil
		}
	}
	chart := diagram.Chart{Title: "The cost of solving", Size: "tiles left", Cost: "nodes"}
	columns := []any{"position", "tiles", "solver", "verdict", "nodes", "seconds", "bytes"}
	return o.report.Write(env, chart, columns, func() error { return verb.Each(ctx, env, items, newWorker) })
}

type namedSolver struct {
	name  string
	solve func(context.Context, mahjong.Position) (solver.Result, error)
}

func (s namedSolver) run(ctx context.Context, env *verb.Env, p mahjong.Position) (solverRun, error) {
	ctx, cancel := env.Think(ctx)
	defer cancel()
	start := time.Now()
	result, err := s.solve(ctx, p)
	return solverRun{s.name, result.Verdict.String(), result.Nodes, time.Since(start).Seconds(), result.Bytes}, err
}

type solversAnswer struct {
	Position string      `json:"position"`
	Tiles    int         `json:"tiles"`
	Solvers  []solverRun `json:"solvers"`

	number int
}

type solverRun struct {
	Solver  string  `json:"solver"`
	Verdict string  `json:"verdict"`
	Nodes   int64   `json:"nodes"`
	Seconds float64 `json:"seconds"`
	Bytes   int     `json:"bytes"`
}

func (a solversAnswer) Rows() (rows [][]any) {
	for _, run := range a.Solvers {
		rows = append(rows, []any{a.number, a.Tiles, run.Solver, run.Verdict, run.Nodes, run.Seconds, run.Bytes})
	}
	return rows
}

func (a solversAnswer) Points() (points []diagram.Point) {
	for _, run := range a.Solvers {
		points = append(points, diagram.Point{Series: run.Solver, Size: a.Tiles, Cost: float64(run.Nodes), AtLeast: run.Verdict == solver.Unknown.String()})
	}
	return points
}

func (a solversAnswer) WriteText(w io.Writer) {
	const row = "  %-9s %-11s %10v %12s %12s\n"
	fmt.Fprintf(w, "Position %d: %d tiles\n", a.number, a.Tiles)
	fmt.Fprintf(w, row, "solver", "verdict", "nodes", "time", "memory")
	for _, run := range a.Solvers {
		fmt.Fprintf(w, row, run.Solver, run.Verdict, run.Nodes,
			fmt.Sprintf("%.3f ms", 1000*run.Seconds), fmt.Sprintf("%d KiB", (run.Bytes+1023)>>10))
	}
	fmt.Fprintln(w)
}
