package chase

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// unaskedTable bounds the table that a verb works out without being asked for
// it: about a second's work.
const unaskedTable = 64e6

type compareFlags struct {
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
			"the player, how soon, and what a step of the whole team costs. --time bounds each kind.\n\n" +
			kindsHelp + "\n\n" + mapHelp + "\n" + mazeHelp,
		Example: "petak chase compare manor --enemies 2\npetak chase compare pond --enemies 2 --player perfect --enemy shortest,pack,perfect",
		Args:    cobra.ExactArgs(1),
		Run:     f.run,
	})
	f.input.add(cmd)
	f.team.add(cmd, "the kinds to compare (default: all, but perfect only if its table is small)")
	f.player.add(cmd)
	verb.IntFlag(cmd, &f.enemies, "enemies", 0, 1, enemy.MaxEnemies, "how many (default: as many as the map has, or 2)")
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
}

func (f *compareFlags) run(ctx context.Context, env *verb.Env, args []string) error {
	level, err := f.input.read(env, args[0])
	if err != nil {
		return err
	}
	c := contest{compareFlags: f, m: level.Map, options: enemy.Options{Solid: f.team.solid, Threads: env.Threads, Seed: env.Seed}}
	kinds, err := c.prepare(ctx, env, level)
	if err != nil {
		return verb.At(args[0], 0, explainTable(err))
	}
	if !env.JSON {
		fmt.Fprintf(env, "%s against the player %q: %s of up to %d turns, seed %d\n\n%-9s %7s %9s %12s\n",
			english.Count(f.enemies, "enemy"), f.player, english.Count(f.games, "game"), f.turns, env.Seed,
			"kind", "caught", "in turns", "time a step")
	}
	items := func(yield func(verb.Item[enemy.Kind]) bool) {
		for _, kind := range kinds {
			if !yield(verb.Item[enemy.Kind]{Value: kind, File: args[0]}) {
				return
			}
		}
	}
	return verb.Each(ctx, env, items, func() verb.Worker[enemy.Kind] { return c.try })
}

// prepare finds the floor to start on and, if anyone needs it, the table.
func (c *contest) prepare(ctx context.Context, env *verb.Env, level *mapfile.Level) ([]enemy.Kind, error) {
	c.enemies = cmp.Or(c.enemies, len(level.Enemies), 2)
	setup, err := mazeSetup("", &mapfile.Level{Map: c.m, Player: level.Player, HasPlayer: level.HasPlayer})
	if err != nil {
		return nil, err
	}
	if c.floor = enemy.Territory(c.m, setup.Player, nil); len(c.floor) <= c.enemies {
		return nil, fmt.Errorf("%d connected cells are too few for the player and %s", len(c.floor), english.Count(c.enemies, "enemy"))
	}
	kinds, needed := c.team.kinds, c.player.PlayerKind == enemy.PerfectPlayer
	if len(kinds) == 0 {
		kinds = enemy.Kinds()
		if !needed && capture.Size(c.m.FloorCount(), min(c.enemies, fewEnemies)) > unaskedTable {
			kinds = kinds[:enemy.Perfect]
			env.Notef("perfect is left out, since its table is large; --enemy perfect asks for it")
		}
	}
	if needed || slices.Contains(kinds, enemy.Perfect) {
		c.options.Table, err = enemy.NewTable(ctx, c.m, c.enemies, c.options)
	}
	return kinds, err
}

type compareAnswer struct {
	Kind   enemy.Kind `json:"kind"`
	Games  int        `json:"games"`
	Caught int        `json:"caught"`
	// Turns is the mean over the games that ended in a catch.
	Turns       *float64 `json:"turns"`
	StepSeconds float64  `json:"stepSeconds"`

	catchTurns, steps int
	spent             time.Duration
	asked             int
}

func (c *contest) try(ctx context.Context, item verb.Item[enemy.Kind]) (verb.Answer, error) {
	team, err := enemy.NewTeam(ctx, c.m, c.team.lineup(c.enemies, []enemy.Kind{item.Value}), c.options)
	if err != nil {
		return nil, err
	}
	player, err := enemy.NewPlayer(ctx, c.m, c.player.PlayerKind, c.enemies, c.options)
	if err != nil {
		return nil, err
	}
	a := compareAnswer{Kind: item.Value, asked: c.games}
	dice, floor := rng.New(rng.Derive(c.options.Seed, 1)), slices.Clone(c.floor)
	for a.Games < c.games && err == nil {
		// The front of a partial shuffle is a start with everyone apart.
		for i := range c.enemies + 1 {
			j := i + dice.IntN(len(floor)-i)
			floor[i], floor[j] = floor[j], floor[i]
		}
		err = c.playOne(ctx, team, player, slices.Clone(floor[:c.enemies+1]), &a)
	}
	if err != nil && (a.Games == 0 || !errors.Is(err, context.DeadlineExceeded)) {
		return nil, fmt.Errorf("%v: %w", item.Value, explainTable(err))
	}
	if a.Caught > 0 {
		a.Turns = new(float64(a.catchTurns) / float64(a.Caught))
	}
	a.StepSeconds = a.spent.Seconds() / float64(a.steps)
	return a, nil
}

// playOne plays from a start, the player's cell first, and adds the game to a.
func (c *contest) playOne(ctx context.Context, team *enemy.Team, player *enemy.Player, start []grid.Cell, a *compareAnswer) error {
	team.Reset()
	at, enemies := start[0], start[1:]
	for turn := 1; turn <= c.turns; turn++ {
		began := time.Now()
		err := team.Step(at, enemies)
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

func (a compareAnswer) WriteText(w io.Writer) {
	turns := "-"
	if a.Turns != nil {
		turns = fmt.Sprintf("%.1f", *a.Turns)
	}
	fmt.Fprintf(w, "%-9v %6.0f%% %9s %9.2f µs", a.Kind, 100*float64(a.Caught)/float64(a.Games), turns, a.StepSeconds*1e6)
	if a.Games < a.asked {
		fmt.Fprintf(w, "  (--time allowed %s)", english.Count(a.Games, "game"))
	}
	fmt.Fprintln(w)
}
