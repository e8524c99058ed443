package mahjong

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	playmahjong "github.com/petak/petak/internal/app/play/mahjong"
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
lines such as "move 12 92". The JSON of deal, solve and hint serves as well, and
so does a game that "petak games export" wrote.`,
		Example: "(petak mahjong deal --seed 10; echo 12 92) | petak mahjong review",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			fallback, err := layout.load(env)
			if err != nil {
				return err
			}
			games := verb.Whole(env, args, func(_ string, r io.Reader) (*mahjong.Game, error) { return playmahjong.ReadGame(r, fallback) })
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
	r := a.report
	before := a.game.PositionAt(r.Step - 1)
	if a.Played != nil {
		writeBoard(w, before.View(), r.Played.Move[:]...)
	}
	fmt.Fprintln(w, playmahjong.DescribeReview(a.game, r))
	if a.Played != nil {
		fmt.Fprintf(w, "Played: %s, with odds of %.0f%%. Instead: %s, with %.0f%%.\n",
			describeMove(before, r.Played.Move), 100*r.Played.Win, describeMove(before, r.Instead.Move), 100*r.Instead.Win)
	}
	if r.Proof.Kinds != nil {
		fmt.Fprintln(w, r.Proof)
	}
	fmt.Fprintln(w)
}
