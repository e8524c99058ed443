package chess

import (
	"context"
	"sync"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/ui/cli/verb"
)

func pgnVerb() *cobra.Command {
	var (
		check  bool
		form   gameForm
		choice gameChoice
	)
	cmd := verb.New(verb.Spec{
		Use:   "pgn [FILE...]",
		Short: "Check, clean and search games in PGN",
		Long: `Read games in PGN, replay every move, and write them again as clean PGN. Files
may be compressed by gzip, zstd or bzip2. A bad game is reported with its line,
and the others are still read. What can be mended is, and a note says how.

--tag keeps the games that pass a test, and may be repeated. A test is a tag's
name, one of = != ~ < <= > >= and a value; ~ means "contains". Case does not
matter, and Player stands for White or Black. Numbers compare as numbers, and
other values as far as the test's goes: Date<=1960 takes in all of that year.

--position and --material search the main lines. In an ending either colour may
have either side, and a star allows any number of a man: KRP*vKRP*.
A game is read only until it is known not to match, so its faults may go unseen.`,
		Example: "echo '1. f3 e5 2. g4 Qh4' | petak chess pgn\n" +
			"petak chess pgn --check games.pgn.zst\n" +
			"petak chess pgn --list --openings --tag Player~tal --tag 'Date>=1960' games.pgn\n" +
			"petak chess pgn --material KRPvKR games.pgn",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			filter, err := choice.filter(env)
			if err != nil {
				return err
			}
			if check {
				return checkGames(ctx, env, args, filter)
			}
			form.json = env.JSON
			return writeGames(ctx, env, args, filter, form)
		},
	})
	flags := cmd.Flags()
	flags.BoolVar(&check, "check", false, "only count the games, plies and errors")
	flags.BoolVar(&form.list, "list", false, "write a line for each game")
	flags.BoolVar(&form.bare, "bare", false, "leave out comments, glyphs and variations")
	flags.BoolVar(&form.openings, "openings", false, "name each game's opening; in PGN, as the ECO and Opening tags that it lacks")
	choice.addTagFlag(cmd)
	flags.StringVar(&choice.position, "position", "", "keep the games that reach a position in `FEN`, by any order of moves")
	flags.StringVar(&choice.material, "material", "", "keep the games that reach an `ENDING`, such as KRPvKR")
	cmd.MarkFlagsMutuallyExclusive("check", "list", "bare")
	cmd.MarkFlagsMutuallyExclusive("check", "openings")
	return cmd
}

func writeGames(ctx context.Context, env *verb.Env, files []string, filter gameFilter, form gameForm) error {
	buffers := sync.Pool{New: func() any { return new([]byte) }}
	_, err := gamePass[*[]byte]{
		answersEach: true,
		newWorker: func() func(pgn.Entry, **[]byte) ([]*pgn.ParseError, error) {
			w := gameWriter{gameForm: form, cleaner: pgn.Cleaner{Bare: form.bare}}
			return func(entry pgn.Entry, text **[]byte) (mended []*pgn.ParseError, err error) {
				if passes, err := filter.passes(entry); !passes {
					return nil, err
				}
				if *text == nil {
					*text, _ = buffers.Get().(*[]byte)
				}
				**text, mended, err = w.append(**text, entry)
				return mended, err
			}
		},
		add: func(text *[]byte) error {
			if text == nil {
				return nil
			}
			_, err := env.Write(*text)
			*text = (*text)[:0]
			buffers.Put(text)
			return err
		},
	}.run(ctx, env, files)
	return err
}
