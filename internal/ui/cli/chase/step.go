package chase

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid/route"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/ui/cli/verb"
)

const stepHelp = `Move the enemies of a game written in any language. Each line of standard input is

  {"player": [x, y], "enemies": [[x, y], ...]}

and is answered at once with the enemies' cells one turn later. A line may add:

  "new": true               a new game: the enemies forget, and chase
  "wall": [[x, y], ...]     cells that are walls from now on
  "floor": [[x, y], ...]    cells that are floor from now on
  "modes": ["frightened"]   chasing, scattering, frightened or asleep, for each
                            enemy from now on; the last serves the rest
  "players": [[x, y], ...]  several players; "player" may be null for none
  "targets": [[x, y], null] a cell of its own for each enemy from now on, or null
                            for the players
  "noise": [x, y]           a sound that guards hear
  "progress": true          adds how much of its step each enemy has done, 0 to 1
  "save": true              adds a "state", with the walls that have changed
  "state": "..."            goes on from where that answer left the game

Another number of enemies also starts a new game. With guards, the answer adds each
enemy's "facing", its "states" (patrol, search or hunt), and with --range its "shots".
If the level has an enemy that breaks walls, "blockers" gives the wall that each waits
for you to remove, or null.`

func stepVerb() *cobra.Command {
	var (
		input   mapFlags
		team    teamFlags
		earshot int
	)
	cmd := verb.New(verb.Spec{
		Use:     "step MAP",
		Short:   "Move the enemies of your own game, over a pipe",
		Long:    stepHelp + "\n\n" + kindsHelp + "\n\n" + guardsHelp + "\n\n" + mapHelp,
		Example: `echo '{"player": [9, 11], "enemies": [[1, 1], [17, 1]]}' | petak chase step orchard --enemy pack --json`,
		Args:    cobra.ExactArgs(1),
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			if args[0] == verb.Stdin {
				return verb.Usagef("standard input carries the positions, so the map must be a file")
			}
			level, err := input.read(env, args[0])
			if err != nil {
				return err
			}
			if team.hasGuards(level) {
				noteTunnels(env, args[0], level.Map)
			}
			options := enemy.Options{Diagonal: team.moves == "8", Earshot: earshot, Threads: env.Threads}
			s := answers.NewMap(level).NewStepper(&team.Team, options)
			env.Threads = 1 // each line builds on the one before
			return verb.Each(ctx, env, env.Lines(nil), func() verb.Worker[string] {
				return func(ctx context.Context, line verb.Item[string]) (verb.Answer, error) {
					turn, err := s.Step(ctx, line.Value)
					return stepAnswer{turn}, explainTable(err)
				}
			})
		},
	})
	input.add(cmd)
	team.add(cmd, lineupUsage)
	team.addGuards(cmd)
	team.addMoves(cmd)
	verb.IntFlag(cmd, &team.Size, "size", 0, 1, route.MaxSize, "move N×N enemies, each placed by its top left cell (default 1)")
	verb.IntFlag(cmd, &earshot, "earshot", 0, 1, 1<<30, "how far a noise or a guard's shout carries (default: everywhere)")
	return cmd
}

type stepAnswer struct{ *answers.Turn }

func (a stepAnswer) WriteText(w io.Writer) {
	fmt.Fprint(w, cellList(a.Cells))
	if more := a.More; more != nil {
		for _, part := range []any{more.Facing, more.States, more.Shots, more.Blockers, more.Progress, more.State} {
			if text := fmt.Sprint(part); text != "" && text != "[]" {
				fmt.Fprint(w, " ", text)
			}
		}
	}
	fmt.Fprintln(w)
}
