package mahjong

import (
	"context"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	answers "github.com/petak/petak/internal/app/answer/mahjong"
	playmahjong "github.com/petak/petak/internal/app/play/mahjong"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
	"github.com/petak/petak/mahjong/solver"
)

func hintVerb() *cobra.Command {
	var (
		layout   layoutFlag
		playouts int
		hide     bool
	)
	cmd := verb.New(verb.Spec{
		Use:   "hint [FILE...]",
		Short: "Advise the best move from the faces given, with its reason and odds",
		Long: `Advise the best move from the faces given, and nothing else, with the chance of
winning by following the hints. Write ?? for a face that you cannot see, or let
--hide do it. With --time the hint thinks for that long; without, it tries a
fixed number of games, and --seed repeats it exactly.`,
		Example: "petak mahjong deal --seed 42 | petak mahjong hint --hide",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			items, err := layout.positions(env, args)
			if err != nil {
				return err
			}
			return verb.Each(ctx, env, items, func() verb.Worker[source] {
				adviser := hint.Adviser{Playouts: playoutBudget(env, playouts)}
				return func(ctx context.Context, item verb.Item[source]) (verb.Answer, error) {
					view, err := item.Value.position()
					if err != nil {
						return nil, err
					}
					if hide {
						view = view.View()
					}
					answer, err := answers.Advise(ctx, &adviser, view, env.Seed, item.Index)
					return hintAnswer{answer, view}, err
				}
			})
		},
	})
	layout.addTo(cmd)
	verb.IntFlag(cmd, &playouts, "playouts", hint.DefaultPlayouts, 1, math.MaxInt32, "games to try for each hint, unless --time is given alone")
	cmd.Flags().BoolVar(&hide, "hide", false, "first hide the faces that a player cannot see")
	return cmd
}

// playoutBudget lets --time alone decide how long a hint thinks.
func playoutBudget(env *verb.Env, playouts int) int {
	if env.Time > 0 && !env.Given("playouts") {
		return math.MaxInt32
	}
	return playouts
}

type hintAnswer struct {
	answers.Hint
	view mahjong.Position
}

func (a hintAnswer) WriteText(w io.Writer) {
	text := playmahjong.DescribeHint(a.view, a.Advice, solver.Unknown)
	switch {
	case a.Move == nil && hidesFreeTile(a.view):
		writeBoard(w, a.view)
		fmt.Fprintln(w, "No pair is free among the faces given. Give those of the free tiles marked [??].")
	case a.Move == nil:
		writeBoard(w, a.view)
		fmt.Fprintln(w, text)
	default:
		writeBoard(w, a.view, a.Move[:]...)
		fmt.Fprintf(w, "Slots %d and %d. %s\n", a.Move[0], a.Move[1], text)
		if showsHiddenFaces(a.view) {
			fmt.Fprintln(w, "This used faces that a player cannot see; --hide leaves them out.")
		}
	}
	fmt.Fprintln(w)
}

func hidesFreeTile(p mahjong.Position) bool {
	for i, t := range p.Tiles {
		if t == mahjong.Unseen && p.Free(i) {
			return true
		}
	}
	return false
}

func showsHiddenFaces(p mahjong.Position) bool {
	for i, t := range p.Tiles {
		if t.Present() && t != mahjong.Unseen && !p.Seen(i) {
			return true
		}
	}
	return false
}
