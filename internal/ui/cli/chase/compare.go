package chase

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/app/art/diagram"
	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/internal/ui/cli/learnverb"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// unaskedTable bounds the table that a verb works out without being asked for
// it: about a second's work.
const unaskedTable = 64e6

// chartedEnemies is the largest team of a chart, unless --enemies says otherwise.
const chartedEnemies = 16

type compareFlags struct {
	with                  learnverb.With
	report                learnverb.Report
	input                 mapFlags
	team                  teamFlags
	player                playerFlag
	enemies, games, turns int
}

func compareVerb() *cobra.Command {
	var f compareFlags
	cmd := verb.New(verb.Spec{
		Use:   "compare MAP",
		Short: "Set the kinds of enemy side by side",
		Long: "Play the same random starts with each kind of enemy, and show how often it catches\n" +
			"the player, how soon, and what a step of the whole team costs. --time bounds each kind.\n" +
			"A program given by --with plays last, as \"own\". The first line of each game tells it\n" +
			"\"new\", the \"rows\" of a map of up to 512×512 cells, and whether its edges \"wrap\".\n\n" +
			kindsHelp + "\n\n" + mapHelp + "\n" + mazeHelp,
		Example: "petak chase compare manor --enemies 2\npetak chase compare pond --enemies 2 --player perfect --enemy shortest,pack,perfect\n" +
			"petak chase compare manor --with 'petak chase step manor --enemy teeth --json' --csv",
		Args: cobra.ExactArgs(1),
		Run:  f.run,
	})
	f.input.add(cmd)
	f.team.add(cmd, "the kinds to compare (default: all, but perfect only if its table is small)")
	f.player.add(cmd)
	f.with.AddTo(cmd, "step")
	f.report.AddTo(cmd, "the time of a step against the number of enemies")
	verb.IntFlag(cmd, &f.enemies, "enemies", 0, 1, enemy.MaxEnemies, "how many (default: as many as the map has, or 2; 16 with --chart)")
	verb.IntFlag(cmd, &f.games, "games", 50, 1, 1_000_000, "starts to play with each kind")
	verb.IntFlag(cmd, &f.turns, "turns", pursuitTurns, 1, mostTurns, "the most turns in a game")
	return cmd
}

// contest is what the kinds have in common.
type contest struct {
	*compareFlags
	m       *grid.Map
	floor   []grid.Cell // connected
	options enemy.Options
	enemies int
}

// A stepFunc moves the enemies, who forget the last game on the first turn of the next.
type stepFunc func(ctx context.Context, first bool, player grid.Cell, enemies []grid.Cell) error

func (f *compareFlags) run(ctx context.Context, env *verb.Env, args []string) error {
	if err := cmp.Or(f.with.Check(env), f.report.KeepInputs(args...)); err != nil {
		return err
	}
	if env.Given("with") && env.Given("speed") {
		return verb.Usagef("your program takes a step in every turn, so --speed does not go with --with")
	}
	level, err := f.input.read(env, args[0])
	if err != nil {
		return err
	}
	if f.report.Charts() && !env.Given("threads") {
		env.Threads = 1 // so that nothing disturbs the timing
	}
	chart := diagram.Chart{Title: "The cost of a step, by kind of enemy", Size: "enemies", Cost: "microseconds"}
	return f.report.Write(env, chart, []any{"kind", "enemies", "games", "caught", "turns", "step_seconds"}, func() error {
		for _, enemies := range f.sizes(level) {
			c := contest{compareFlags: f, m: level.Map, enemies: enemies, options: enemy.Options{Solid: f.team.Solid, Threads: env.Threads, Seed: env.Seed}}
			if err := c.hold(ctx, env, args[0], level); err != nil {
				return err
			}
		}
		return nil
	})
}

// sizes returns the numbers of enemies to play with: one, or for a chart a doubling series.
func (f *compareFlags) sizes(level *mapfile.Level) (sizes []int) {
	if !f.report.Charts() {
		return []int{cmp.Or(f.enemies, len(level.Enemies), 2)}
	}
	most := cmp.Or(f.enemies, max(min(chartedEnemies, level.Map.FloorCount()/4), 1))
	for n := 1; n < most; n *= 2 {
		sizes = append(sizes, n)
	}
	return append(sizes, most)
}

// hold writes a row for each kind, and then one for the student's program.
func (c *contest) hold(ctx context.Context, env *verb.Env, file string, level *mapfile.Level) error {
	kinds, err := c.prepare(ctx, env, level)
	if err != nil {
		return verb.At(file, 0, explainTable(err))
	}
	if c.report.ForPeople(env) {
		fmt.Fprintf(env, "%s against the player %q: %s of up to %d turns, seed %d\n\n%-9s %7s %9s %12s\n",
			verb.Plural(c.enemies, "enemy", "enemies"), c.player, verb.Plural(c.games, "game", "games"), c.turns, env.Seed,
			"kind", "caught", "in turns", "time a step")
	}
	items := func(yield func(verb.Item[enemy.Kind]) bool) {
		for _, kind := range kinds {
			if !yield(verb.Item[enemy.Kind]{Value: kind, File: file}) {
				return
			}
		}
	}
	err = verb.Each(ctx, env, items, func() verb.Worker[enemy.Kind] { return c.tryKind })
	if err == nil && env.Given("with") {
		err = verb.At(file, 0, c.tryOwn(ctx, env))
	}
	if err == nil && c.report.Charts() && c.report.ForPeople(env) {
		fmt.Fprintln(env)
	}
	return err
}

// prepare finds the floor to start on and, if anyone needs it, the table.
func (c *contest) prepare(ctx context.Context, env *verb.Env, level *mapfile.Level) ([]enemy.Kind, error) {
	setup, err := mazeSetup("", &mapfile.Level{Map: c.m, Player: level.Player, HasPlayer: level.HasPlayer})
	if err != nil {
		return nil, err
	}
	if c.floor = enemy.Territory(c.m, setup.Player, nil); len(c.floor) <= c.enemies {
		return nil, fmt.Errorf("%d connected cells are too few for the player and %s", len(c.floor), verb.Plural(c.enemies, "enemy", "enemies"))
	}
	kinds, needed := c.team.Kinds, c.player.PlayerKind == enemy.PerfectPlayer
	if len(kinds) == 0 {
		kinds = enemy.Kinds()
		if !needed && capture.Size(c.m.FloorCount(), min(c.enemies, answers.FewEnemies)) > unaskedTable {
			kinds = kinds[:enemy.Perfect]
			env.Notef("perfect is left out, since its table for %s is large; --enemy perfect asks for it", verb.Plural(c.enemies, "enemy", "enemies"))
		}
	}
	if needed || slices.Contains(kinds, enemy.Perfect) {
		c.options.Table, err = enemy.NewTable(ctx, c.m, c.enemies, c.options)
	}
	return kinds, err
}

func (c *contest) tryKind(ctx context.Context, item verb.Item[enemy.Kind]) (verb.Answer, error) {
	team, err := enemy.NewTeam(ctx, c.m, c.team.Lineup(c.enemies, []enemy.Kind{item.Value}), c.options)
	if err != nil {
		return nil, err
	}
	return c.try(ctx, item.Value.String(), func(_ context.Context, first bool, player grid.Cell, enemies []grid.Cell) error {
		if first {
			team.Reset()
		}
		return team.Step(player, enemies)
	})
}

func (c *contest) tryOwn(ctx context.Context, env *verb.Env) error {
	program, err := c.with.Start()
	if err != nil {
		return err
	}
	defer program.End()
	ctx, cancel := env.Think(ctx)
	defer cancel()
	team := ownTeam{Program: program, m: c.m, solid: c.team.Solid}
	answer, err := c.try(ctx, learnverb.Own, team.step)
	if err != nil {
		return err
	}
	return env.Print(answer)
}

func (c *contest) try(ctx context.Context, name string, step stepFunc) (verb.Answer, error) {
	player, err := enemy.NewPlayer(ctx, c.m, c.player.PlayerKind, c.enemies, c.options)
	if err != nil {
		return nil, err
	}
	a := compareAnswer{Kind: name, Enemies: c.enemies, asked: c.games}
	dice, floor := rng.New(rng.Derive(c.options.Seed, 1)), slices.Clone(c.floor)
	for a.Games < c.games && err == nil {
		// The front of a partial shuffle is a start with everyone apart.
		for i := range c.enemies + 1 {
			j := i + dice.IntN(len(floor)-i)
			floor[i], floor[j] = floor[j], floor[i]
		}
		err = c.playOne(ctx, step, player, slices.Clone(floor[:c.enemies+1]), &a)
	}
	if late := errors.Is(err, context.DeadlineExceeded); late && a.Games == 0 {
		return nil, fmt.Errorf("%s: %w", name, explainTable(err))
	} else if err != nil && !late {
		return nil, err
	}
	if a.Caught > 0 {
		a.Turns = new(float64(a.catchTurns) / float64(a.Caught))
	}
	a.StepSeconds = a.spent.Seconds() / float64(a.steps)
	return c.report.Add(a), nil
}

// playOne plays from a start, the player's cell first, and adds the game to a.
func (c *contest) playOne(ctx context.Context, step stepFunc, player *enemy.Player, start []grid.Cell, a *compareAnswer) error {
	at, enemies := start[0], start[1:]
	for turn := 1; turn <= c.turns; turn++ {
		began := time.Now()
		err := step(ctx, turn == 1, at, enemies)
		a.spent += time.Since(began)
		a.steps++
		if err := cmp.Or(err, halt.Err(ctx)); err != nil {
			return err
		}
		if !slices.Contains(enemies, at) {
			at, _ = c.m.Step(at, player.Step(at, enemies))
		}
		if slices.Contains(enemies, at) {
			a.Caught++
			a.catchTurns += turn
			break
		}
	}
	a.Games++
	return nil
}
