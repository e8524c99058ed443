package chess

import (
	"context"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// maxPGNThreads is about as many as the one goroutine that reads can keep busy.
// More would only hold memory.
const maxPGNThreads = 32

func pgnVerb() *cobra.Command {
	var (
		check bool
		form  gameForm
		tests []string
	)
	cmd := verb.New(verb.Spec{
		Use:   "pgn [FILE...]",
		Short: "Check, clean and filter games in PGN",
		Long: `Read games in PGN, replay every move, and write them again as clean PGN. Files
may be compressed by gzip, zstd or bzip2. A bad game is reported with its line,
and the others are still read.

--tag keeps the games that pass a test, and may be repeated. A test is a tag's
name, one of = != ~ < <= > >= and a value; ~ means "contains". Case does not
matter, numbers compare as numbers, and Player stands for White or Black.`,
		Example: "echo '1. f3 e5 2. g4 Qh4' | petak chess pgn\n" +
			"petak chess pgn --check games.pgn.zst\n" +
			"petak chess pgn --list --tag Player~tal --tag 'Date>=1960' games.pgn",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			filter, err := parseTagFilter(tests)
			if err != nil {
				return err
			}
			env.Threads = min(env.Threads, maxPGNThreads)
			if check {
				return checkGames(ctx, env, args, filter)
			}
			form.json = env.JSON
			return verb.Each(ctx, env, readGames(env, args), func() verb.Worker[pgn.Entry] {
				answer := &gameAnswer{form: form}
				return func(_ context.Context, item verb.Item[pgn.Entry]) (verb.Answer, error) {
					if !filter.passes(item.Value) {
						return nil, nil
					}
					return answer, answer.read(item.Value)
				}
			})
		},
	})
	flags := cmd.Flags()
	flags.BoolVar(&check, "check", false, "only count the games, plies and errors")
	flags.BoolVar(&form.list, "list", false, "write a line for each game")
	flags.BoolVar(&form.bare, "bare", false, "leave out comments, glyphs and variations")
	flags.StringArrayVar(&tests, "tag", nil, "keep the games that pass a `TEST`, such as Result=1-0")
	cmd.MarkFlagsMutuallyExclusive("check", "list", "bare")
	return cmd
}

// readGames lets the games that wait hold the same memory however many threads
// there are. Each thread brings an allowance, so a game claims its size from all.
func readGames(env *verb.Env, files []string) iter.Seq[verb.Item[pgn.Entry]] {
	const overhead = 1 << 10 // of a game's place in the queue, and of its answer
	return func(yield func(verb.Item[pgn.Entry]) bool) {
		for item := range verb.Read(env, files, splitGames) {
			if item.Size = (2*item.Size + overhead) * env.Threads; !yield(item) {
				return
			}
		}
	}
}

func splitGames(_ string, r io.Reader) iter.Seq[verb.Item[pgn.Entry]] {
	return func(yield func(verb.Item[pgn.Entry]) bool) {
		for entry, err := range pgn.Scan(r) {
			if !yield(verb.Item[pgn.Entry]{Value: entry, Err: err, Line: entry.Line(), Size: entry.Len()}) {
				return
			}
		}
	}
}
