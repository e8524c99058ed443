package chase

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/app/trace"
	"github.com/petak/petak/internal/ui/cli/learnverb"
	"github.com/petak/petak/internal/ui/cli/verb"
)

const traceHelp = `Run an algorithm a step at a time. These search for a route, from the map's first
enemy to its player unless other ends are given, and show each cell they visit:

  bfs, dfs   breadth-first and depth-first search
  dijkstra   the cheapest cell so far comes next
  greedy     the cell nearest to the goal comes next
  astar      the least sum of those two
  jps        A* over jump points only

These chase the player:

  chaser     each direction that the first enemy tries, while the player stands
             still; --enemy is greedy, teeth or memory (the default)
  surround   the cells left to a fleeing player, turn by turn; --enemy is any
  table      the cells that are lost in 1, 2, 3 ... turns of perfect play`

type traceFlags struct {
	learnverb.TraceFlags
	route     routeFlags
	team      teamFlags
	algorithm string
	turns     int
}

func traceVerb() *cobra.Command {
	f := traceFlags{algorithm: string(route.AStar)}
	cmd := verb.New(verb.Spec{
		Use:   "trace MAP",
		Short: "Watch a search or an enemy think, a step at a time",
		Long:  traceHelp + "\n\n" + mapHelp,
		Example: "petak chase trace pond --algorithm astar --svg astar.svg\n" +
			"printf '.P.\\n...\\n.#.\\n.E.\\n' | petak chase trace - --algorithm chaser --enemy memory",
		Args: cobra.ExactArgs(1),
		Run:  f.run,
	})
	var names []string
	for _, algorithm := range route.Algorithms() {
		names = append(names, string(algorithm))
	}
	verb.ChoiceFlag(cmd, &f.algorithm, "algorithm", append(names, "chaser", "surround", "table"), "what to trace")
	f.AddTo(cmd)
	f.route.add(cmd)
	f.team.add(cmd, "the kind of each enemy, for chaser and surround")
	cmd.Flags().Var(&f.route.from, "from", "the start of a route (default: the first enemy)")
	cmd.Flags().Var(&f.route.to, "to", "the goal of a route (default: the player)")
	verb.ChoiceFlag(cmd, &f.route.moves, "moves", []string{"4", "8"}, "directions of a route's steps (default 4)")
	verb.IntFlag(cmd, &f.route.options.Size, "size", 1, 1, route.MaxSize, "find the route of an N×N unit")
	verb.IntFlag(cmd, &f.turns, "turns", pursuitTurns, 1, mostTurns, "the most turns of chaser and surround")
	return cmd
}

func (f *traceFlags) run(ctx context.Context, env *verb.Env, args []string) error {
	run, foreign := f.traceRoute, []string{"enemy", "memory", "priority", "speed", "solid", "turns"}
	if f.algorithm == "chaser" || f.algorithm == "surround" || f.algorithm == "table" {
		run, foreign = f.traceChase, []string{"from", "to", "moves", "size"}
	}
	for _, flag := range foreign {
		if env.Given(flag) {
			return verb.Usagef("--%s does not go with --algorithm %s", flag, f.algorithm)
		}
	}
	if err := f.KeepInputs(args...); err != nil {
		return err
	}
	level, err := f.route.read(env, args[0])
	if err != nil {
		return err
	}
	ctx, cancel := env.Think(ctx)
	defer cancel()
	answer, err := run(ctx, env, level)
	if err != nil || answer == nil {
		return verb.At(args[0], 0, explainTable(err))
	}
	return env.Print(answer)
}

func (f *traceFlags) traceRoute(ctx context.Context, env *verb.Env, level *mapfile.Level) (verb.Answer, error) {
	query, err := f.route.query(level)
	if err != nil {
		return nil, err
	}
	f.route.options.Diagonal = f.route.moves == "8"
	a := &routeAnswer{m: level.Map, from: query.From, to: query.To}
	if level.Water != nil && level.Water.Open(a.from) {
		a.m = level.Water
	}
	if a.searcher, err = route.NewSearcher(a.m, f.route.options); err != nil {
		return nil, err
	}
	algorithm := route.Algorithm(f.algorithm)
	if algorithm == route.JumpPoints && level.Map.Wraps() {
		env.Notef("Jumps need edges that are not joined, so this is A*.")
	}
	t := learnverb.NewTracer[trace.RouteStep](&f.TraceFlags, env)
	if a.Result, err = trace.Route(ctx, a.searcher, algorithm, a.from, a.to, t.Watch); err != nil {
		return nil, err
	}
	return t.Finish(a, func(steps []trace.RouteStep) []byte {
		return trace.RoutePicture(a.m, algorithm, a.from, a.to, steps, slices.Collect(a.searcher.Cells(a.Path)))
	})
}

func (f *traceFlags) traceChase(ctx context.Context, env *verb.Env, level *mapfile.Level) (verb.Answer, error) {
	if !level.HasPlayer || len(level.Enemies) == 0 {
		return nil, errors.New("a chase needs a player and an enemy; mark them with P and E")
	}
	c := trace.Chase{Map: level.Map, Player: level.Player, Enemies: level.Enemies, Turns: f.turns}
	switch f.algorithm {
	case "chaser":
		chaser := f.team.Lineup(1, append(f.team.Kinds, enemy.Memory))[0]
		t := learnverb.NewTracer[trace.ChaserStep](&f.TraceFlags, env)
		end, err := c.Chaser(ctx, chaser, t.Watch)
		if err != nil {
			return nil, err
		}
		return t.Finish(endingAnswer(end), func(steps []trace.ChaserStep) []byte { return c.ChaserPicture(chaser.Kind, steps) })
	case "surround":
		t := learnverb.NewTracer[trace.SurroundStep](&f.TraceFlags, env)
		end, err := c.Surround(ctx, f.team.Lineup(len(c.Enemies), f.team.Kinds), enemy.Options{Solid: f.team.Solid, Threads: env.Threads}, t.Watch)
		if err != nil {
			return nil, err
		}
		return t.Finish(endingAnswer(end), c.SurroundPicture)
	}
	t := learnverb.NewTracer[trace.TableStep](&f.TraceFlags, env)
	verdict, err := c.Table(ctx, capture.Options{Solid: f.team.Solid, Threads: env.Threads}, t.Watch)
	if err != nil {
		return nil, err
	}
	return t.Finish(tableAnswer(verdict), c.TablePicture)
}

type endingAnswer trace.Ending

func (a endingAnswer) WriteText(w io.Writer) {
	switch turns := verb.Plural(a.Turns, "turn", "turns"); {
	case a.Caught:
		fmt.Fprintf(w, "Caught after %s.\n", turns)
	case a.Endless:
		fmt.Fprintf(w, "After %s it stands and remembers as it did before, so it never arrives.\n", turns)
	default:
		fmt.Fprintf(w, "Still free after %s.\n", turns)
	}
}

type tableAnswer trace.TableVerdict

func (a tableAnswer) WriteText(w io.Writer) {
	fmt.Fprintf(w, "No more are lost, which leaves %s to escape from for ever.\n", verb.Plural(len(a.Escapes), "cell", "cells"))
	if a.Catchable {
		fmt.Fprintf(w, "The player is caught in %s.\n", verb.Plural(*a.Turns, "turn", "turns"))
	} else {
		fmt.Fprintln(w, "The player escapes.")
	}
}
