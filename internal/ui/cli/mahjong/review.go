package mahjong

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/app/mahjongfile"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/review"
)

func reviewVerb() *cobra.Command {
	var layout layoutFlag
	cmd := verb.New(verb.Spec{
		Use:   "review [FILE...]",
		Short: "Find the move that lost a game: blunder or bad luck?",
		Long: `Find the move after which a game could no longer be won. That looks at every
face. Then judge it from the faces seen at the time: it was a blunder if a fair
player had a clearly better move, and otherwise bad luck.

A file holds one game: a record, or simply a position with all its faces and
then two slot numbers on a line for each move, or a matrix file and then
lines such as "move 12 92". The JSON of deal, solve and hint serves as well.`,
		Example: "(petak mahjong deal --seed 10; echo 12 92) | petak mahjong review",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			fallback, err := layout.load(env)
			if err != nil {
				return err
			}
			games := verb.Whole(env, args, func(_ string, r io.Reader) (*mahjong.Game, error) { return mahjongfile.Game(r, fallback) })
			return verb.Each(ctx, env, games, func() verb.Worker[*mahjong.Game] { return reviewGame })
		},
	})
	layout.addTo(cmd)
	return cmd
}

type reviewAnswer struct {
	Outcome string      `json:"outcome"`
	Steps   int         `json:"steps"`
	Step    *int        `json:"step,omitempty"`
	Played  *optionJSON `json:"played,omitempty"`
	Instead *optionJSON `json:"instead,omitempty"`
	Locked  []int       `json:"locked,omitempty"`
	Peeked  bool        `json:"peeked,omitempty"`

	game   *mahjong.Game
	report *review.Report
}

type optionJSON struct {
	Move mahjong.Move `json:"move"`
	Win  float64      `json:"win"`
}

func reviewGame(ctx context.Context, item verb.Item[*mahjong.Game]) (verb.Answer, error) {
	report, err := review.Game(ctx, item.Value, review.Options{})
	if err != nil {
		return nil, err
	}
	answer := reviewAnswer{
		Outcome: report.Outcome.String(), Steps: len(item.Value.History()), Locked: report.Proof.Slots,
		Peeked: report.Peeked, game: item.Value, report: report,
	}
	switch report.Outcome {
	case review.BadLuck, review.Blunder:
		answer.Step, answer.Played, answer.Instead = &report.Step, new(optionJSON(report.Played)), new(optionJSON(report.Instead))
	case review.BadDeal:
		answer.Step = &report.Step
	}
	return answer, nil
}

func (a reviewAnswer) WriteText(w io.Writer) {
	switch r := a.report; {
	case r.Outcome == review.Won:
		fmt.Fprintf(w, "Won, with %d points.\n", a.game.Score().Total())
	case r.Outcome == review.Winnable:
		fmt.Fprintf(w, "This game can still be won, with %d tiles left.\n", a.game.Position().Remaining())
	case r.Outcome == review.BadDeal && r.Step == 0:
		fmt.Fprintf(w, "No move lost this game: the deal could never be won.\n%v\n", r.Proof)
	case r.Outcome == review.BadDeal:
		fmt.Fprintf(w, "No move lost this game: the reshuffle at move %d left no way to win.\n%v\n", r.Step, r.Proof)
	default:
		a.writeLosingMove(w)
	}
	fmt.Fprintln(w)
}

func (a reviewAnswer) writeLosingMove(w io.Writer) {
	r := a.report
	before := a.game.PositionAt(r.Step - 1)
	writeBoard(w, before.View(), r.Played.Move[:]...)
	fmt.Fprintf(w, "Move %d of %d, %s, lost the game.\n%v\n", r.Step, a.Steps, describeMove(before, r.Played.Move), r.Proof)
	judgement := "Bad luck"
	if r.Outcome == review.Blunder {
		judgement = "A blunder"
	}
	basis := "from the faces seen"
	if r.Peeked {
		basis = "with every face known (these tiles are no standard set)"
	}
	fmt.Fprintf(w, "%s: %s, its odds were %.0f%%, against %.0f%% for %s, which kept the win.\n",
		judgement, basis, 100*r.Played.Win, 100*r.Instead.Win, describeMove(before, r.Instead.Move))
}
