package chase

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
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

Another number of enemies also starts a new game.`

func stepVerb() *cobra.Command {
	var (
		input mapFlags
		team  teamFlags
	)
	cmd := verb.New(verb.Spec{
		Use:     "step MAP",
		Short:   "Move the enemies of your own game, over a pipe",
		Long:    stepHelp + "\n\n" + kindsHelp + "\n\n" + mapHelp,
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
			s := stepper{m: level.Map, flags: &team, options: enemy.Options{Solid: team.solid, Threads: env.Threads}}
			env.Threads = 1 // each line builds on the one before
			return verb.Each(ctx, env, env.Lines(nil), func() verb.Worker[string] { return s.answer })
		},
	})
	input.add(cmd)
	team.add(cmd, lineupUsage)
	return cmd
}

// stepper is the state of a conversation.
type stepper struct {
	m       *grid.Map
	flags   *teamFlags
	options enemy.Options
	team    *enemy.Team
	edited  bool // a line has put up a wall, perhaps on someone
}

func (s *stepper) answer(ctx context.Context, item verb.Item[string]) (verb.Answer, error) {
	request, err := parseStep(item.Value)
	if err != nil {
		return nil, err
	}
	if err := s.check(request); err != nil {
		return nil, err
	}
	s.edit(request)
	if err := s.muster(ctx, request); err != nil {
		return nil, explainTable(err)
	}
	return stepAnswer(request.Enemies), s.team.Step(*request.Player, request.Enemies)
}

// check comes before any change, so that a bad line has no effect.
func (s *stepper) check(r stepRequest) error {
	for _, c := range slices.Concat(r.Wall, r.Floor) {
		if err := s.m.Check(c); err != nil {
			return err
		}
	}
	stands := func(c grid.Cell) error {
		if s.m.Contains(c) && !s.m.Open(c) && !s.edited && !slices.Contains(r.Floor, c) {
			return fmt.Errorf("%v is a wall", c)
		}
		return s.m.Check(c)
	}
	if err := stands(*r.Player); err != nil {
		return fmt.Errorf("the player: %w", err)
	}
	for i, c := range r.Enemies {
		if err := stands(c); err != nil {
			return fmt.Errorf("enemy %d: %w", i+1, err)
		}
	}
	return nil
}

// edit cannot fail on cells that check has passed.
func (s *stepper) edit(r stepRequest) {
	for _, c := range r.Wall {
		_ = s.m.SetWall(c, true)
		s.edited = true
	}
	for _, c := range r.Floor {
		_ = s.m.SetWall(c, false)
	}
}

// muster readies the team for a line.
func (s *stepper) muster(ctx context.Context, r stepRequest) (err error) {
	if s.team == nil || s.team.Len() != len(r.Enemies) {
		s.team = nil // and its table, before the next is made
		s.team, err = enemy.NewTeam(ctx, s.m, s.flags.lineup(len(r.Enemies), s.flags.kinds), s.options)
	} else if r.New {
		s.team.Reset()
		err = s.team.Refresh(ctx)
	} else if len(r.Wall)+len(r.Floor) > 0 && capture.Size(s.m.FloorCount(), min(len(r.Enemies), fewEnemies)) <= quickMemory {
		err = s.team.Refresh(ctx)
	}
	for i := 0; err == nil && len(r.Modes) > 0 && i < len(r.Enemies); i++ {
		err = s.team.SetMode(i, r.Modes[min(i, len(r.Modes)-1)])
	}
	return err
}

type stepAnswer []grid.Cell

func (a stepAnswer) WriteText(w io.Writer) { fmt.Fprintln(w, cellList(a)) }

// AppendJSON keeps a crowd's answer from costing more than its steps.
func (a stepAnswer) AppendJSON(buf []byte) []byte {
	buf = appendCellsJSON(append(buf, `{"enemies":`...), a)
	return append(buf, '}')
}
