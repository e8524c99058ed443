package chase

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/review"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// shownSlips is how many of a game's slips are worded; --json has them all.
const shownSlips = 5

func reviewVerb() *cobra.Command {
	return verb.New(verb.Spec{
		Use:   "review [RECORD...]",
		Short: "Name the step at which the player's escape was lost",
		Long: "Judge every step of a recorded game by the exact table, and name the one after which\n" +
			"the player could no longer escape for ever. \"petak chase run --record\" writes a record.",
		Example: "printf 'E....\\n.###.\\n.###.\\n..P..\\n' | petak chase run - --player still --record - | petak chase review",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			// One game at a time gets all the cores, and all the memory.
			threads := env.Threads
			env.Threads = 1
			return verb.Each(ctx, env, verb.Whole(env, args, readRecord), func() verb.Worker[*chase.Game] {
				return func(ctx context.Context, item verb.Item[*chase.Game]) (verb.Answer, error) {
					return reviewGame(ctx, item, threads)
				}
			})
		},
	})
}

func readRecord(_ string, r io.Reader) (*chase.Game, error) {
	game, err := chase.ReadGame(r)
	if fault, ok := errors.AsType[*chase.ParseError](err); ok && errors.Is(err, chase.ErrNotRecord) {
		fault.Err = fmt.Errorf(`%w; "petak chase run MAP --record FILE" makes one`, fault.Err)
	}
	return game, err
}

type reviewAnswer struct {
	Status chase.Status `json:"status"`
	Turns  int          `json:"turns"`
	Exact  bool         `json:"exact"`
	// Lost is the slip that the final catch, or the present lack of an escape, goes back to.
	Lost      *slipAnswer  `json:"lost"`
	Slips     []slipAnswer `json:"slips"`
	Reprieves int          `json:"reprieves"`

	file   string
	game   *chase.Game
	report *review.Report
}

type slipAnswer struct {
	Turn   int            `json:"turn"`
	From   grid.Cell      `json:"from"`
	Step   grid.Direction `json:"step"`
	Better grid.Direction `json:"better"`
	Turns  int            `json:"turnsLeft"`
	Fatal  bool           `json:"fatal"`
}

func reviewGame(ctx context.Context, item verb.Item[*chase.Game], threads int) (verb.Answer, error) {
	releaseTables(item.Index > 0)
	game := item.Value
	r, err := review.Game(ctx, game, review.Options{Threads: threads})
	if err != nil {
		return nil, err
	}
	a := reviewAnswer{
		Status: game.State().Status(), Turns: game.State().Turns(), Exact: r.Exact,
		Slips: []slipAnswer{}, Reprieves: r.Reprieves, file: item.File, game: game, report: r,
	}
	for _, slip := range r.Slips {
		a.Slips = append(a.Slips, slipAnswer(slip))
	}
	if r.Decisive >= 0 {
		a.Lost = &a.Slips[r.Decisive]
	}
	return a, nil
}

func (a reviewAnswer) WriteText(w io.Writer) {
	fmt.Fprintf(w, "%s%s\n", heading(a.file), outcome(a.game))
	if start := a.report.Start; start.Escapes {
		fmt.Fprintln(w, "From the start, the player could escape for ever.")
	} else {
		fmt.Fprintf(w, "From the start, perfect enemies catch any player within %s.\n", verb.Plural(start.Turns, "turn", "turns"))
	}
	if a.Reprieves > 0 {
		fmt.Fprintf(w, "The enemies let a forced catch go %s.\n", verb.Plural(a.Reprieves, "time", "times"))
	}
	earlier := max(0, len(a.Slips)-shownSlips)
	if earlier > 0 {
		fmt.Fprintf(w, "After %s:\n", verb.Plural(earlier, "earlier slip", "earlier slips"))
	}
	for i := earlier; i < len(a.Slips); i++ {
		a.Slips[i].write(w, a.Slips[i].Fatal || i == a.report.Decisive)
	}
	if a.Status == chase.Ongoing && a.report.End.Escapes {
		fmt.Fprintln(w, "The player can still escape.")
	} else if a.Status == chase.Ongoing {
		fmt.Fprintf(w, "Perfect enemies would now need %s.\n", verb.Plural(a.report.End.Turns, "turn", "turns"))
	}
	if !a.Exact {
		fmt.Fprintln(w, "This is a guide only: the table knows no pellets, takes the enemies to be awake and at full speed, and may be for only some of them.")
	}
}

func (s slipAnswer) write(w io.Writer, decisive bool) {
	verdict := "risked"
	if decisive {
		verdict = "lost"
	}
	then := "a catch within " + verb.Plural(s.Turns, "turn", "turns")
	if s.Turns == 0 {
		then = "into an enemy"
	}
	fmt.Fprintf(w, "Turn %d %s the escape: %v at %v (%s), where %v would have kept it.\n", s.Turn, verdict, s.Step, s.From, then, s.Better)
}
