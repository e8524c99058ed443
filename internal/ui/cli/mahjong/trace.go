package mahjong

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/app/trace"
	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/ui/cli/learnverb"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong/solver"
)

type traceOptions struct {
	learnverb.TraceFlags
	solve solveOptions
}

func traceVerb() *cobra.Command {
	o := traceOptions{solve: solveOptions{solver: bruteSolver}}
	cmd := verb.New(verb.Spec{
		Use:   "trace [FILE...]",
		Short: "Watch a solver think, a step at a time",
		Long: `Run a solver a step at a time, and then answer as solve does.

brute grows a breadth-first tree of positions, and suits small boards and endings.
learning guesses which tiles leave together, tests the guesses with a scan, and
learns from each failure. Its steps are those of the fast solver's plain twin,
which makes one scan where that makes 64. A tile is written face(slot).`,
		Example: "petak mahjong deal --seed 42 | petak mahjong trace --algorithm learning --svg guesses.svg\n" +
			"petak mahjong deal --seed 42 | petak mahjong trace --algorithm brute --steps 30 --memory 8",
		Run: o.run,
	})
	verb.ChoiceFlag(cmd, &o.solve.solver, "algorithm", []string{bruteSolver, learningSolver}, "the solver to trace")
	o.AddTo(cmd)
	o.solve.layout.addTo(cmd)
	o.solve.memory.addTo(cmd, solver.DefaultMaxBytes>>20)
	return cmd
}

func (o *traceOptions) run(ctx context.Context, env *verb.Env, files []string) error {
	if err := o.KeepInputs(append([]string{string(o.solve.layout)}, files...)...); err != nil {
		return err
	}
	items, err := o.solve.layout.positions(env, files)
	if err != nil {
		return err
	}
	env.Threads = 1 // the steps are written as they come
	o.solve.proof = !env.JSON
	traceOne := o.traceTree
	if o.solve.solver == learningSolver {
		traceOne = o.tracePairings
	}
	return verb.Each(ctx, env, items, func() verb.Worker[source] {
		return func(ctx context.Context, item verb.Item[source]) (verb.Answer, error) {
			return traceOne(ctx, env, item)
		}
	})
}

func (o *traceOptions) traceTree(ctx context.Context, env *verb.Env, item verb.Item[source]) (_ verb.Answer, err error) {
	answer := &solveAnswer{options: &o.solve}
	if answer.Position, answer.Drawn, err = completePosition(item, env.Seed); err != nil {
		return nil, err
	}
	t := learnverb.NewTracer[trace.TreeStep](&o.TraceFlags, env)
	if answer.Result, err = trace.Tree(ctx, solver.Brute{MaxBytes: o.solve.memory.bytes()}, answer.Position, t.Watch); err != nil {
		return nil, err
	}
	answer.Late = answer.Verdict == solver.Unknown && halt.Err(ctx) != nil
	return t.Finish(answer, trace.TreePicture)
}

// tracePairings has the fast solver answer first, since its twin may use up --time.
func (o *traceOptions) tracePairings(ctx context.Context, env *verb.Env, item verb.Item[source]) (verb.Answer, error) {
	p, _, err := completePosition(item, env.Seed)
	if err != nil {
		return nil, err
	}
	answer, err := o.solve.newWorker(env.Seed)(ctx, item)
	if err != nil {
		return nil, err
	}
	t := learnverb.NewTracer[trace.PairingStep](&o.TraceFlags, env)
	plain, err := trace.Pairings(ctx, p, t.Watch)
	if err != nil {
		return nil, err
	}
	if plain.Verdict == solver.Unknown {
		env.Notef("The plain search stopped after %d scans; the answer is the fast solver's.", plain.Nodes)
	}
	return t.Finish(answer, trace.PairingsPicture)
}
