package chase

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/lib/atomicfile"
	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// How long a game goes on unless --turns says otherwise.
const (
	pursuitTurns = 300
	mazeTurns    = 3000
	mostTurns    = 1_000_000
)

// gameFlags are the flags that describe a game for the computer to play out.
type gameFlags struct {
	input  mapFlags
	team   teamFlags
	player playerFlag
	turns  int
	maze   bool
}

func (f *gameFlags) add(cmd *cobra.Command) {
	f.input.add(cmd)
	f.team.add(cmd, lineupUsage)
	f.team.addGuards(cmd)
	f.player.add(cmd)
	verb.IntFlag(cmd, &f.turns, "turns", pursuitTurns, 0, mostTurns, "the most turns to play; ten times the default with --maze")
	cmd.Flags().BoolVar(&f.maze, "maze", false, "play the maze game, with pellets and lives; unless --player is given, the player eats")
}

func runVerb() *cobra.Command {
	var (
		f      gameFlags
		record string
	)
	cmd := verb.New(verb.Spec{
		Use:   "run MAP",
		Short: "Play out a chase between enemies and a player",
		Long:  "Play out a chase from the map's starts, and show everyone's trail.\n\n" + kindsHelp + "\n\n" + guardsHelp + "\n\n" + mapHelp + "\n" + mazeHelp,
		Example: "printf '.P.\\n...\\n.#.\\n.E.\\n' | petak chase run - --enemy memory --player still\n" +
			"petak chase run manor --enemy ghost,pack --player flee --record game.txt",
		Args: cobra.ExactArgs(1),
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			if sameFile(args[0], record) {
				return verb.Usagef("--record would overwrite the map")
			}
			level, err := f.input.read(env, args[0])
			if err != nil {
				return err
			}
			game, err := f.play(ctx, env, args[0], level)
			if err != nil {
				return err
			}
			return report(env, game, record)
		},
	})
	f.add(cmd)
	cmd.Flags().StringVar(&record, "record", "", "write the game to `FILE` for review and draw; - writes it in place of the answer")
	return cmd
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func report(env *verb.Env, game *chase.Game, record string) error {
	answer := describeRun(game)
	if record == verb.Stdin {
		answer.Record = game.String()
	} else if record != "" {
		if err := atomicfile.Write(record, []byte(game.String())); err != nil {
			return verb.At(record, 0, err)
		}
	}
	return env.Print(answer)
}

// play plays a game out on a level that was read from a file.
func (f *gameFlags) play(ctx context.Context, env *verb.Env, file string, level *mapfile.Level) (*chase.Game, error) {
	if slices.ContainsFunc(f.team.Speeds, func(speed int) bool { return speed > 100 }) {
		return nil, verb.Usagef("in a game no enemy is faster than the player: keep --speed to 100, or use step")
	}
	ctx, cancel := env.Think(ctx)
	defer cancel()
	game, lineup, err := f.start(file, level)
	if err == nil {
		f.noteLimits(env, file, level, lineup)
		// On the largest maps the level's list of pellets is as large as a team.
		level.Pellets = nil
		runtime.GC()
		err = f.playOut(ctx, env, game, lineup)
	}
	if err != nil {
		return nil, verb.At(file, 0, explainTable(err))
	}
	return game, nil
}

// noteLimits says where a game's rules fall short of what a level asks for.
func (f *gameFlags) noteLimits(env *verb.Env, file string, level *mapfile.Level, lineup []enemy.Enemy) {
	if f.team.hasGuards(level) {
		noteTunnels(env, file, level.Map)
	}
	if i := slices.IndexFunc(lineup, func(e enemy.Enemy) bool { return e.Map != nil && crossesWalls(e.Map, level.Map) }); i >= 0 {
		env.Notef("%snote: a game keeps everyone to the floor, so enemy %d stops at walls that it would cross or break; step has no such rule",
			heading(file), i+1)
	}
}

// crossesWalls reports whether a unit's own map is open on some wall of the level's.
func crossesWalls(own, level *grid.Map) bool {
	for y := range own.Height() {
		if !slices.EqualFunc(own.Row(y), level.Row(y), func(open, floor uint64) bool { return open&^floor == 0 }) {
			return true
		}
	}
	return false
}

func (f *gameFlags) start(file string, level *mapfile.Level) (*chase.Game, []enemy.Enemy, error) {
	setup, err := pursuitSetup(level)
	if f.maze {
		setup, err = mazeSetup(file, level)
	}
	if err != nil {
		return nil, nil, err
	}
	kinds := f.team.Kinds
	if len(kinds) == 0 && f.maze && len(level.Spawns) == 0 {
		kinds, _ = enemy.ParseKinds(strings.Join(setup.Kinds, ",")) // a maze names kinds of our own
	}
	lineup, err := f.team.ForLevel(level, len(setup.Enemies), kinds)
	if err == nil {
		err = f.team.CheckPatrols(lineup)
	}
	if err != nil {
		return nil, nil, err
	}
	setup.Solid, setup.Kinds = setup.Solid || f.team.Solid, nil
	for _, e := range lineup {
		setup.Kinds = append(setup.Kinds, e.Kind.String())
	}
	game, err := chase.NewGame(setup)
	return game, lineup, err
}

func (f *gameFlags) playOut(ctx context.Context, env *verb.Env, game *chase.Game, lineup []enemy.Enemy) (err error) {
	setup := game.Setup()
	options := enemy.Options{Solid: setup.Solid, Threads: env.Threads, Seed: env.Seed}
	if f.player.PlayerKind == enemy.PerfectPlayer {
		// One table serves both sides, if enough of the enemies are perfect.
		if options.Table, err = enemy.NewTable(ctx, setup.Map, len(lineup), options); err != nil {
			return err
		}
	}
	opponent, err := enemy.NewOpponent(ctx, game, options, lineup...)
	if err != nil {
		return err
	}
	player, err := enemy.NewPlayer(ctx, setup.Map, f.player.PlayerKind, len(lineup), options)
	if err != nil {
		return err
	}
	state, turns := game.State(), f.turns
	choose := func() grid.Direction { return player.Step(state.Player(), state.EnemyCells()) }
	if f.maze && !env.Given("player") {
		choose = opponent.Hint
	}
	if f.maze && !env.Given("turns") {
		turns = mazeTurns
	}
	for err == nil && state.Status() == chase.Ongoing && (state.Turns() < turns || state.PlayerToMove()) {
		if state.PlayerToMove() {
			err = game.StepPlayer(choose())
		} else if halt.Err(ctx) != nil {
			break // the turns played so far are the answer
		} else {
			err = opponent.Move()
		}
	}
	return err
}

type runAnswer struct {
	Caught  bool          `json:"caught"`
	Turns   int           `json:"turns"`
	Player  []grid.Cell   `json:"player"`
	Enemies [][]grid.Cell `json:"enemies"`
	Won     bool          `json:"won,omitempty"`
	Score   int           `json:"score,omitempty"`
	Record  string        `json:"record,omitempty"`

	game *chase.Game
}

func describeRun(game *chase.Game) runAnswer {
	end := game.State()
	a := runAnswer{
		Caught: end.Status() == chase.Caught, Won: end.Status() == chase.Won, Turns: end.Turns(), Score: end.Score(),
		Enemies: make([][]grid.Cell, len(end.Enemies())), game: game,
	}
	for state := range game.Replay() {
		if !state.PlayerToMove() {
			a.Player = append(a.Player, state.Player())
		}
		if state.PlayerToMove() || state.Turns() == 0 {
			for i, c := range state.EnemyCells() {
				a.Enemies[i] = append(a.Enemies[i], c)
			}
		}
	}
	return a
}

func (a runAnswer) WriteText(w io.Writer) {
	if a.Record != "" {
		fmt.Fprint(w, a.Record)
		return
	}
	setup, end := a.game.Setup(), a.game.State()
	p := newPicture(setup.Map)
	for _, trail := range a.Enemies {
		p.mark('e', trail...)
	}
	p.mark('p', a.Player...)
	p.mark('E', end.EnemyCells()...)
	p.mark('P', end.Player())
	legend := "P and E are where the player and the enemies ended; p and e are their trails."
	if a.Caught {
		p.mark('X', end.Player())
		legend = "X is the catch; p and e are the trails of the player and the enemies."
	}
	p.write(w)
	fmt.Fprintf(w, "%s\n%s", legend, outcome(a.game))
	if len(setup.Pellets)+len(setup.PowerPellets) > 0 {
		fmt.Fprintf(w, " Score %d; %s and %s left.", a.Score, verb.Plural(end.PelletsLeft(), "pellet", "pellets"), verb.Plural(end.Lives(), "life", "lives"))
	}
	fmt.Fprintln(w)
}

// outcome says in a sentence how a game stands.
func outcome(game *chase.Game) string {
	end := game.State()
	turns := verb.Plural(end.Turns(), "turn", "turns")
	switch end.Status() {
	case chase.Caught:
		events := end.Events()
		catch := events[len(events)-1]
		return fmt.Sprintf("Caught at %v by enemy %d after %s.", catch.Cell, catch.Enemy+1, turns)
	case chase.Won:
		return fmt.Sprintf("The player cleared the maze in %s.", turns)
	}
	return fmt.Sprintf("Still free after %s.", turns)
}
