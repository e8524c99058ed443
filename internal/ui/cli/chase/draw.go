package chase

import (
	"bufio"
	"context"
	"errors"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/app/art/creatures"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// drawnRoutes is how many enemies get their route drawn.
const drawnRoutes = 64

type drawFlags struct {
	gameFlags
	routes, safe, animate bool
}

func drawVerb() *cobra.Command {
	var f drawFlags
	cmd := verb.New(verb.Spec{
		Use:   "draw MAP|RECORD",
		Short: "Draw a map or a game as SVG",
		Long: "Write SVG to standard output. A map is drawn with each enemy's shortest route, and with\n" +
			"green squares on the cells from which the player escapes these enemies for ever.\n" +
			"A record is drawn in motion, and so is the game that --run plays with the flags of run.\n\n" + mapHelp + "\n" + mazeHelp,
		Example: "printf 'E....#...\\n.###...#.\\n.###.#.#.\\n..P..#.#.\\n' | petak chase draw - > map.svg\n" +
			"petak chase draw citadel --run --maze > game.svg",
		Args: cobra.ExactArgs(1),
		Run:  f.run,
	})
	f.add(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&f.routes, "routes", true, "draw the enemies' routes; --routes=false leaves them out")
	flags.BoolVar(&f.safe, "safe", false, "mark the safe cells even if that takes long; --safe=false leaves them out (default: if quick)")
	flags.BoolVar(&f.animate, "run", false, "play a game out, and draw it in motion; --player and --turns imply this")
	return cmd
}

type drawAnswer struct {
	SVG string `json:"svg"`
}

func (a drawAnswer) WriteText(w io.Writer) { _, _ = io.WriteString(w, a.SVG) }

func (f *drawFlags) run(ctx context.Context, env *verb.Env, args []string) error {
	file, title := args[0], "Maze chase"
	if file != verb.Stdin {
		title = filepath.Base(file)
	}
	level, game, err := f.read(env, file)
	if err == nil && game == nil && (f.animate || env.Given("player") || env.Given("turns")) {
		game, err = f.play(ctx, env, file, level)
	}
	if err != nil {
		return err
	}
	if game != nil {
		return env.Print(drawAnswer{string(creatures.Animation(game, title+". "+outcome(game)))})
	}
	scene, err := f.scene(ctx, env, file, level)
	if err != nil {
		return verb.At(file, 0, err)
	}
	scene.Title = title
	return env.Print(drawAnswer{string(scene.SVG())})
}

// read returns the map or the record in a file, told apart by how it starts.
func (f *drawFlags) read(env *verb.Env, file string) (level *mapfile.Level, game *chase.Game, err error) {
	if level, ok := f.input.builtIn(env, file); ok {
		return level, nil, nil
	}
	level, err = verb.ReadFile(env, file, func(r io.Reader) (level *mapfile.Level, err error) {
		text := bufio.NewReader(textfile.Decode(r))
		head, _ := text.Peek(256) // a fault comes up again in the reading
		if _, err = chase.ParseGame(string(head)); errors.Is(err, chase.ErrNotRecord) {
			return f.input.parse(env, file, text)
		}
		game, err = chase.ReadGame(text)
		return nil, err
	})
	return level, game, err
}

func (f *drawFlags) scene(ctx context.Context, env *verb.Env, file string, level *mapfile.Level) (creatures.Scene, error) {
	f.team.Solid = f.team.Solid || sketch.Solid(level)
	scene, kinds, starts := creatures.Scene{Map: level.Map}, f.team.Kinds, level.Enemies
	if level.HasPlayer {
		scene.Player = &level.Player
	}
	if f.maze {
		game, lineup, err := f.start(file, level)
		if err != nil {
			return scene, err
		}
		setup := game.Setup()
		scene.Player, scene.Pellets, scene.PowerPellets, starts = &setup.Player, setup.Pellets, setup.PowerPellets, setup.Enemies
		if len(kinds) == 0 {
			kinds = []enemy.Kind{lineup[0].Kind}
		}
	}
	lineup, err := f.team.ForLevel(level, len(starts), kinds)
	if err != nil {
		return scene, err
	}
	for i, e := range lineup {
		scene.Enemies = append(scene.Enemies, creatures.Figure{Cell: starts[i], Kind: e.Kind})
	}
	if f.routes && scene.Player != nil && (!f.maze || env.Given("routes")) {
		addRoutes(&scene)
	}
	if len(starts) > 0 && (f.safe || !env.Given("safe") && !f.maze) {
		scene.Safe, err = f.safeCells(ctx, env, level.Map, starts)
	}
	return scene, err
}

func addRoutes(scene *creatures.Scene) {
	field := route.NewField(scene.Map)
	field.Fill(*scene.Player)
	for i := range scene.Enemies[:min(len(scene.Enemies), drawnRoutes)] {
		e := &scene.Enemies[i]
		e.Route = []grid.Cell{e.Cell}
		for c := e.Cell; field.Next(c) != c; {
			c = field.Next(c)
			e.Route = append(e.Route, c)
		}
	}
}

func (f *drawFlags) safeCells(ctx context.Context, env *verb.Env, m *grid.Map, enemies []grid.Cell) ([]grid.Cell, error) {
	ctx, cancel := env.Think(ctx)
	defer cancel()
	if !f.safe && (len(enemies) > capture.MaxEnemies || capture.Size(m.FloorCount(), len(enemies)) > unaskedTable) {
		env.Notef("the safe cells are left out, since their table is large; --safe asks for them")
		return nil, nil
	}
	table, err := capture.Solve(ctx, m, capture.Options{Enemies: len(enemies), Solid: f.team.Solid, Threads: env.Threads})
	if err != nil {
		return nil, err
	}
	return table.Escapes(enemies), nil
}
