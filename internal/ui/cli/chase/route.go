package chase

import (
	"context"
	"errors"
	"io"
	"iter"
	"sync"

	"github.com/spf13/cobra"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type routeFlags struct {
	mapFlags
	from, to         cellFlag
	scenario         string
	moves, algorithm string
	prepare          bool
	options          route.Options
}

func routeVerb() *cobra.Command {
	f := routeFlags{algorithm: "jps"}
	cmd := verb.New(verb.Spec{
		Use:   "route MAP",
		Short: "Find a cheapest route",
		Long: "Find a cheapest route, from the map's first enemy to its player unless other ends\n" +
			"are given. A diagonal step costs √2, and needs both cells beside it open.\n\n" + mapHelp,
		Example: "printf 'E..#....\\n.#.#.##.\\n.#....#P\\n' | petak chase route -\n" +
			"petak chase route arena.map --from 1,11 --to 40,30 --moves 8 --size 2\n" +
			"petak chase route arena.map --scen arena.map.scen --json",
		Args: cobra.ExactArgs(1),
		Run:  f.run,
	})
	f.add(cmd)
	flags := cmd.Flags()
	flags.Var(&f.from, "from", "the start (default: the first enemy)")
	flags.Var(&f.to, "to", "the goal (default: the player)")
	flags.StringVar(&f.scenario, "scen", "", "find every route of a Moving AI scenario `FILE`")
	flags.BoolVar(&f.options.Nearest, "nearest", false, "if the goal cannot be reached, go as near to it as possible")
	flags.BoolVar(&f.options.Smooth, "smooth", false, "go at any angle, in legs that are clear lines")
	flags.BoolVar(&f.prepare, "prepare", false, "study the map first, for up to a few seconds, to find many routes faster")
	verb.ChoiceFlag(cmd, &f.moves, "moves", []string{"4", "8"}, "directions of a step (default 4, or 8 with --scen)")
	verb.ChoiceFlag(cmd, &f.algorithm, "algorithm", []string{"jps", "astar"}, "jump point search where it applies, or always A*")
	verb.IntFlag(cmd, &f.options.Size, "size", 1, 1, route.MaxSize, "move an N×N unit, placed by its top left cell")
	return cmd
}

// cellFlag is a cell that may be left out.
type cellFlag struct {
	cell  grid.Cell
	given bool
}

func (c *cellFlag) Type() string { return "X,Y" }

func (c *cellFlag) String() string {
	if !c.given {
		return ""
	}
	return c.cell.String()
}

func (c *cellFlag) Set(text string) (err error) {
	c.cell, err = grid.ParseCell(text)
	c.given = err == nil
	return err
}

func (f *routeFlags) run(ctx context.Context, env *verb.Env, args []string) error {
	file, many := args[0], env.Given("scen")
	switch {
	case many && (f.from.given || f.to.given):
		return verb.Usagef("--scen gives the ends of its routes, so leave out --from and --to")
	case f.options.Smooth && f.moves == "4":
		return verb.Usagef("--smooth goes at any angle, so leave out --moves 4")
	case file == verb.Stdin && f.scenario == verb.Stdin:
		return verb.Usagef("the map and the scenario cannot both be standard input")
	}
	f.options.Diagonal = f.moves == "8" || f.moves == "" && many
	f.options.AStar = f.algorithm == "astar"
	level, err := f.read(env, file)
	if err != nil {
		return err
	}
	queries := scenarioQueries(env, f.scenario, level.Map)
	if !many {
		query, err := f.query(level)
		if err != nil {
			return verb.At(file, 0, err)
		}
		env.Threads, queries = 1, verb.One(file, query)
	}
	land := f.workers(ctx, level.Map, many)
	if level.Water == nil {
		return verb.Each(ctx, env, queries, land)
	}
	water := f.workers(ctx, level.Water, many)
	return verb.Each(ctx, env, queries, func() verb.Worker[mapfile.Scenario] {
		onLand, afloat := land(), water()
		return func(ctx context.Context, item verb.Item[mapfile.Scenario]) (verb.Answer, error) {
			if level.Water.Open(item.Value.From) {
				return afloat(ctx, item)
			}
			return onLand(ctx, item)
		}
	})
}

// worthPreparing is the number of routes over terrain after which many more are likely.
const worthPreparing = 32

// workers returns the maker of each thread's worker on a map. They share one
// preparation, which starts at a fixed query so that threads change no route.
func (f *routeFlags) workers(ctx context.Context, m *grid.Map, brief bool) func() verb.Worker[mapfile.Scenario] {
	prepared := sync.OnceValues(func() (*route.Prepared, error) { return route.Prepare(ctx, m, f.options) })
	return func() verb.Worker[mapfile.Scenario] {
		answer, ready := &routeAnswer{m: m, options: f.options, brief: brief}, false
		return func(ctx context.Context, item verb.Item[mapfile.Scenario]) (verb.Answer, error) {
			if !ready && (f.prepare || m.Weighted() && item.Index >= worthPreparing) {
				p, err := prepared()
				if err != nil {
					return nil, err
				}
				answer.searcher, ready = p.NewSearcher(), true
			}
			return answer.find(ctx, item)
		}
	}
}

// query returns the ends that the flags give, or else the map.
func (f *routeFlags) query(level *mapfile.Level) (mapfile.Scenario, error) {
	query := mapfile.Scenario{From: f.from.cell, To: f.to.cell}
	if !f.from.given {
		if len(level.Enemies) == 0 {
			return query, errors.New("the map has no enemy to start from; mark one with E, or give --from X,Y")
		}
		query.From = level.Enemies[0]
	}
	if !f.to.given {
		if !level.HasPlayer {
			return query, errors.New("the map has no player to go to; mark one with P, or give --to X,Y")
		}
		query.To = level.Player
	}
	return query, nil
}

func scenarioQueries(env *verb.Env, file string, m *grid.Map) iter.Seq[verb.Item[mapfile.Scenario]] {
	return verb.Read(env, []string{file}, func(_ string, r io.Reader) iter.Seq[verb.Item[mapfile.Scenario]] {
		return func(yield func(verb.Item[mapfile.Scenario]) bool) {
			warned := false
			for s, err := range mapfile.Scenarios(r) {
				if err == nil && !warned && (s.Width != m.Width() || s.Height != m.Height()) {
					env.Notef("%s:%d: note: made for a map of %d×%d, but this one is %d×%d", file, s.Line, s.Width, s.Height, m.Width(), m.Height())
					warned = true
				}
				if !yield(verb.Item[mapfile.Scenario]{Value: s, Line: s.Line, Err: err}) {
					return
				}
			}
		}
	})
}
