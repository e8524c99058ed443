package chess

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/ui/cli/verb"
)

func reviewVerb() *cobra.Command {
	var (
		f       reviewFlags
		summary bool
	)
	cmd := verb.New(verb.Spec{
		Use:   "review [FILE...]",
		Short: "Find a game's mistakes, and the move that decided it",
		Long: "Write each game of a PGN file again with its inaccuracies (?!), mistakes (?) and blunders (??),\n" +
			"the better line for each, every move's score and each side's accuracy, on Lichess's scale.\n" +
			"Endgame tables give exact results with five men or fewer. --time is shared among the positions of a game.\n\n" +
			keptReviewsHelp,
		Example: `echo '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#' | petak chess review
petak chess review --summary games.pgn
petak chess review --engine stockfish --depth 16 games.pgn > reviewed.pgn`,
		Run: func(ctx context.Context, env *verb.Env, files []string) error {
			return f.answerEach(ctx, env, files, func(ctx context.Context, r *reviewer, item verb.Item[*pgn.Game]) (verb.Answer, error) {
				verdict, err := r.review(ctx, item.Index, item.Value, false)
				if err != nil {
					return nil, err
				}
				return newReviewAnswer(item.Value, verdict.Report, summary)
			})
		},
	})
	cmd.Flags().BoolVar(&summary, "summary", false, "list the errors in place of writing PGN")
	f.addTo(cmd)
	return cmd
}

// answerEach answers every game of some files, on all threads and in order.
func (f *reviewFlags) answerEach(ctx context.Context, env *verb.Env, files []string,
	answer func(context.Context, *reviewer, verb.Item[*pgn.Game]) (verb.Answer, error),
) error {
	run, err := f.start(ctx, env, countGames(files))
	if err != nil {
		return err
	}
	defer run.end()
	return verb.Each(ctx, env, verb.Read(env, files, splitGames), func() verb.Worker[pgn.Entry] {
		r := run.newReviewer()
		return func(ctx context.Context, item verb.Item[pgn.Entry]) (verb.Answer, error) {
			g, err := item.Value.Salvage()
			if err != nil {
				return nil, err
			}
			noteMended(env, item.File, g.Mended)
			return answer(ctx, r, verb.Item[*pgn.Game]{Value: g, File: item.File, Line: item.Line, Index: item.Index})
		}
	})
}

// countGames looks ahead for the sake of progress, in a thousandth of the time
// that the reviews will take. It returns 0 if a file can be read only once.
func countGames(files []string) (games int) {
	for _, name := range files {
		if mayConverse(name) {
			return 0
		}
		file, err := os.Open(name)
		if err != nil {
			return 0
		}
		for range pgn.Scan(file) {
			games++
		}
		file.Close()
	}
	return games
}
