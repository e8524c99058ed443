package chess

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/mate"
	answers "github.com/petak/petak/internal/app/answer/chess"
	"github.com/petak/petak/internal/ui/cli/verb"
)

func solveVerb() *cobra.Command {
	var (
		input         positionFlags
		within, depth int
	)
	cmd := verb.New(verb.Spec{
		Use:   "solve [FILE...]",
		Short: "Find the best move, or prove a mate",
		Long: `Find the best move in each position, given in FEN or EPD. The engine thinks for
about a second, unless --depth or --time says otherwise.

--mate N is exact: it finds the shortest mate within N moves, or proves that
there is none. Where it finds none, --depth then asks the engine for a move.`,
		Example: "petak chess solve --mate 3 --fen '8/8/8/8/8/2K5/7R/1k6 w'\n" +
			"petak chess solve --depth 12 --fen startpos",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			positions, err := input.positions(env, args)
			if err != nil {
				return err
			}
			return verb.Each(ctx, env, positions, func() verb.Worker[chess.Position] {
				s := answers.Solver{Depth: depth, Timed: env.Time > 0}
				return func(ctx context.Context, item verb.Item[chess.Position]) (verb.Answer, error) {
					if within == 0 {
						best, err := s.Search(ctx, item.Value)
						return &searchAnswer{best}, err
					}
					proof, err := s.Prove(ctx, item.Value, within)
					return &mateAnswer{proof, within}, err
				}
			})
		},
	})
	input.addTo(cmd)
	verb.IntFlag(cmd, &within, "mate", 0, 1, mate.MaxMoves, "prove or refute a mate within this many moves")
	verb.IntFlag(cmd, &depth, "depth", 0, 1, answers.MaxDepth, "plies for the engine to look ahead")
	return cmd
}

// numberedLine returns a line as people write it: "3... Kh8 4. Qf8#".
func numberedLine(l *answers.Variation) string {
	var b strings.Builder
	for i, san := range l.SAN {
		ply := i + int(l.Position.Turn())
		if number := l.Position.MoveNumber() + ply/2; ply%2 == 0 {
			fmt.Fprintf(&b, " %d.", number)
		} else if i == 0 {
			fmt.Fprintf(&b, " %d...", number)
		}
		b.WriteString(" " + san)
	}
	return strings.TrimSpace(b.String())
}

type searchAnswer struct{ answers.Search }

func (a *searchAnswer) WriteText(w io.Writer) {
	writeBoard(w, &a.Position)
	a.writeFinding(w)
	fmt.Fprintln(w)
}

func (a *searchAnswer) writeFinding(w io.Writer) {
	if a.Move == nil {
		return
	}
	fmt.Fprintf(w, "Best move %s at depth %d: ", a.SAN[0], a.Depth)
	switch mover := a.Position.Turn(); {
	case a.Mate == nil:
		fmt.Fprintf(w, "%v for %v", engine.Score(*a.Centipawns), mover)
	case *a.Mate > 0:
		fmt.Fprintf(w, "%v mates in %d", mover, *a.Mate)
	default:
		fmt.Fprintf(w, "%v is mated in %d", mover, -*a.Mate)
	}
	fmt.Fprintf(w, "\n%s\n", numberedLine(&a.Variation))
}

type mateAnswer struct {
	answers.Proof
	within int
}

func (a *mateAnswer) WriteText(w io.Writer) {
	writeBoard(w, &a.Position)
	switch {
	case !a.Position.HasMoves():
	case a.Mate != nil:
		fmt.Fprintf(w, "Mate in %d: %s\n", *a.Mate, numberedLine(&a.Variation))
	case a.RuledOut == a.within:
		fmt.Fprintf(w, "There is no mate in %d.\n", a.within)
	case a.RuledOut == 0:
		fmt.Fprintln(w, "Time ran out.")
	default:
		fmt.Fprintf(w, "Time ran out. There is no mate in %d, but there may be one in %d.\n", a.RuledOut, a.RuledOut+1)
	}
	if a.Best != nil {
		(&searchAnswer{*a.Best}).writeFinding(w)
	}
	fmt.Fprintln(w)
}
