package chase

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type solveFlags struct {
	mapFlags
	options          capture.Options
	megabytes        int
	anyStart, fewest bool
}

func solveVerb() *cobra.Command {
	var f solveFlags
	cmd := verb.New(verb.Spec{
		Use:   "solve [MAP...]",
		Short: "Say whether the enemies can catch a perfect player, and how soon",
		Long: "Say whether the enemies can catch a player who never errs, and in how many turns.\n" +
			"In a turn every enemy steps or stays, and then the player does. Where it is quick\n" +
			"to find, the answer includes the fewest enemies that suffice from any start.\n\n" + mapHelp,
		Example: "printf 'EE...\\n.###.\\n.###.\\n..P..\\n' | petak chase solve -\n" +
			"petak chase solve level1.txt level2.txt --enemies 2 --any-start",
		Run: f.run,
	})
	f.add(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&f.anyStart, "any-start", false, "take the worst case over every placement of the enemies and the player")
	flags.BoolVar(&f.options.Solid, "solid", false, "no two enemies end a turn on one cell or swap places")
	flags.BoolVar(&f.fewest, "fewest", false, "count the fewest enemies that suffice, even if that takes long")
	verb.IntFlag(cmd, &f.options.Enemies, "enemies", 0, 1, grid.MaxCells, "how many; without --any-start, the map's first N (default: all of the map's)")
	verb.IntFlag(cmd, &f.megabytes, "max-memory", capture.DefaultMaxBytes/1e6, 1, 1<<30, "megabytes that a table may take")
	return cmd
}

func (f *solveFlags) run(ctx context.Context, env *verb.Env, args []string) error {
	// One map at a time gets all the cores, and all the memory.
	f.options.Threads, f.options.MaxBytes, env.Threads = env.Threads, int64(f.megabytes)*1e6, 1
	return verb.Each(ctx, env, f.each(env, args), func() verb.Worker[*mapfile.Level] { return f.solve })
}

type solveAnswer struct {
	Catchable bool        `json:"catchable"`
	Turns     *int        `json:"turns"`
	Within    int         `json:"within,omitempty"` // in place of Turns: what a few of the enemies need
	Player    grid.Cell   `json:"player"`
	Enemies   []grid.Cell `json:"enemies"`
	Fewest    *int        `json:"fewest"`

	file     string
	m        *grid.Map
	anyStart bool
	tooFew   int // so many enemies are known not to suffice from every start
}

func (f *solveFlags) solve(ctx context.Context, item verb.Item[*mapfile.Level]) (verb.Answer, error) {
	releaseTables(item.Index > 0)
	f = new(*f) // a maze's file may make its own enemies solid
	f.options.Solid = f.options.Solid || sketch.Solid(item.Value)
	result, err := f.verdict(ctx, item.Value)
	within := 0
	if errors.Is(err, capture.ErrTooLarge) {
		result, within, err = f.bound(ctx, item.Value, err)
	}
	if err != nil {
		return nil, err
	}
	a := &solveAnswer{
		Catchable: result.Catchable, Within: within, Player: result.Player, Enemies: result.Enemies,
		file: item.File, m: item.Value.Map, anyStart: f.anyStart,
	}
	if result.Catchable && within == 0 {
		a.Turns = &result.Turns
	}
	return a, f.countFewest(ctx, a)
}

// releaseTables frees an earlier table, if there may be one, so that it and the
// next do not add up to more than the memory allowed.
func releaseTables(earlier bool) {
	if earlier {
		runtime.GC()
	}
}

func (f *solveFlags) verdict(ctx context.Context, level *mapfile.Level) (capture.Result, error) {
	options := f.options
	if options.Enemies == 0 {
		options.Enemies = len(level.Enemies)
	}
	switch {
	case f.anyStart && options.Enemies == 0:
		return capture.Result{}, errors.New("the map has no enemy; say how many with --enemies K")
	case f.anyStart:
		return capture.Worst(ctx, level.Map, options)
	case !level.HasPlayer:
		return capture.Result{}, errors.New("the map has no player; mark one with P, or give --enemies K --any-start")
	case len(level.Enemies) == 0:
		return capture.Result{}, errors.New("the map has no enemy; mark one with E, or give --enemies K --any-start")
	case options.Enemies > len(level.Enemies):
		return capture.Result{}, fmt.Errorf("the map has only %s; --any-start places %d anywhere", verb.Plural(len(level.Enemies), "enemy", "enemies"), options.Enemies)
	}
	return capture.From(ctx, level.Map, level.Player, level.Enemies[:options.Enemies], options)
}

// bound stands in for a verdict that was refused, with the turns that the nearest
// few enemies need: what some of them can force, all of them can.
func (f *solveFlags) bound(ctx context.Context, level *mapfile.Level, refusal error) (all capture.Result, within int, err error) {
	refusal = fmt.Errorf("%w; see --enemies and --max-memory", refusal)
	count := cmp.Or(f.options.Enemies, len(level.Enemies))
	if f.anyStart || count <= answers.FewEnemies {
		return all, 0, refusal
	}
	all = capture.Result{Catchable: true, Player: level.Player, Enemies: level.Enemies[:count]}
	few, err := capture.From(ctx, level.Map, all.Player, nearest(level.Map, all.Player, all.Enemies)[:answers.FewEnemies], f.options)
	if errors.Is(err, capture.ErrTooLarge) || err == nil && !few.Catchable {
		err = refusal
	}
	return all, few.Turns, err
}

// nearest returns the enemies in order of their steps to the player.
func nearest(m *grid.Map, player grid.Cell, enemies []grid.Cell) []grid.Cell {
	field := route.NewField(m)
	field.Fill(player)
	steps := func(c grid.Cell) int {
		if cost, ok := field.Cost(c); ok {
			return cost
		}
		return math.MaxInt
	}
	return slices.SortedStableFunc(slices.Values(enemies), func(a, b grid.Cell) int { return cmp.Compare(steps(a), steps(b)) })
}

// countFewest tries ever more enemies from any start, as far as the memory and
// the time go. It does not work out again what the answer already says.
func (f *solveFlags) countFewest(ctx context.Context, a *solveAnswer) error {
	options, asked := f.options, len(a.Enemies)
	if !f.fewest {
		options.MaxBytes = min(options.MaxBytes, answers.QuickMemory)
	}
	if f.anyStart && !a.Catchable {
		a.tooFew = asked
	}
	for options.Enemies = a.tooFew + 1; options.Enemies <= min(capture.MaxEnemies, a.m.FloorCount()); options.Enemies++ {
		enough := f.anyStart && options.Enemies == asked
		if !enough {
			releaseTables(f.fewest)
			result, err := capture.Worst(ctx, a.m, options)
			if errors.Is(err, capture.ErrTooLarge) || errors.Is(err, context.DeadlineExceeded) {
				return nil
			} else if err != nil {
				return err
			}
			enough = result.Catchable
		}
		if enough {
			a.Fewest = &options.Enemies
			return nil
		}
		a.tooFew = options.Enemies
	}
	return nil
}

func (a *solveAnswer) WriteText(w io.Writer) {
	p := newPicture(a.m)
	p.markStarts(&mapfile.Level{Player: a.Player, HasPlayer: true, Enemies: a.Enemies})
	p.write(w)
	fmt.Fprintf(w, "%s%s\n", heading(a.file), a.verdict())
	switch {
	case a.Fewest != nil:
		fmt.Fprintf(w, "The fewest enemies that catch the player from every start: %d.\n", *a.Fewest)
	case a.tooFew >= min(capture.MaxEnemies, a.m.FloorCount()):
		fmt.Fprintln(w, "The floor is in separate pieces, so more enemies would not catch the player from every start.")
	case a.tooFew > 0:
		fmt.Fprintf(w, "To catch the player from every start takes more than %s; --fewest and --max-memory count further.\n", verb.Plural(a.tooFew, "enemy", "enemies"))
	}
}

func (a *solveAnswer) verdict() string {
	enemies := verb.Plural(len(a.Enemies), "enemy", "enemies")
	start := fmt.Sprintf("the player at %v against %s", a.Player, cellList(a.Enemies))
	switch {
	case a.anyStart && a.Catchable:
		return fmt.Sprintf("From any start, %s can catch the player within %s. The worst case is %s.", enemies, verb.Plural(*a.Turns, "turn", "turns"), start)
	case a.anyStart:
		return fmt.Sprintf("From some starts the player escapes %s for ever, such as %s.", enemies, start)
	case a.Within > 0:
		return fmt.Sprintf("The player is caught within %s, by the nearest %d enemies alone. All %d may be quicker, but their table is past --max-memory.",
			verb.Plural(a.Within, "turn", "turns"), answers.FewEnemies, len(a.Enemies))
	case a.Catchable:
		return fmt.Sprintf("With best play on both sides, the player is caught by %s in %s.", enemies, verb.Plural(*a.Turns, "turn", "turns"))
	}
	return fmt.Sprintf("With best play, the player escapes %s for ever.", enemies)
}
