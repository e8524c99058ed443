package chess

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/syzygy"
	answers "github.com/petak/petak/internal/app/answer/chess"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type endgameFlags struct {
	input         positionFlags
	syzygy, limit string
	tables        bool
}

func endgameVerb() *cobra.Command {
	var f endgameFlags
	cmd := verb.New(verb.Spec{
		Use:   "endgame [FILE... | MATERIAL...]",
		Short: "Give the exact result of a position with few men",
		Long: `Give the exact result of each position, in FEN or EPD, and of each of its moves.
For a material such as KRvKB, give the shares won and drawn and the longest win.

Tables of up to five men are worked out when first needed, and kept: four men
take under a second, five from seconds to minutes. --syzygy reads Syzygy files
of up to seven men instead, and builds nothing.

DTZ counts the plies to the next capture, pawn move or mate. The position's own
halfmove clock counts towards the fifty-move rule.`,
		Example: "petak chess endgame --fen '8/8/8/8/8/2k5/1r6/K2Q4 w'\n" +
			"petak chess endgame KRvKB\n" +
			"petak chess endgame --tables",
		Run: f.run,
	})
	f.input.addTo(cmd)
	cmd.Flags().StringVar(&f.syzygy, "syzygy", "", "read the Syzygy files in this `FOLDER`, or in several as in $PATH")
	cmd.Flags().BoolVar(&f.tables, "tables", false, "list the tables that are kept, with their sizes")
	cmd.Flags().StringVar(&f.limit, "limit", "", "from now on keep the tables within this `SIZE`, such as 500MB")
	return cmd
}

func (f *endgameFlags) run(ctx context.Context, env *verb.Env, args []string) error {
	materials := materialsAmong(args)
	switch {
	case f.tables || env.Given("limit"):
		if len(args) > 0 || env.Given("fen") || env.Given("syzygy") {
			return verb.Usagef("--tables and --limit take no position, material or --syzygy")
		}
		return listTables(env, f.limit)
	case len(materials) > 0 && (len(materials) < len(args) || env.Given("fen") || env.Given("syzygy")):
		return verb.Usagef("a material such as %v goes with no file, --fen or --syzygy", materials[0])
	case env.Given("syzygy"):
		files, err := syzygy.Open(f.syzygy)
		if err != nil {
			return err
		}
		defer files.Close()
		return f.answerEach(ctx, env, args, func(_ context.Context, p *chess.Position) (*answers.Ending, error) {
			return answers.LookUp(files, p)
		})
	}
	tables := keptTables(env)
	defer tables.Close()
	if len(materials) > 0 {
		return summariseEach(ctx, env, tables, materials)
	}
	return f.answerEach(ctx, env, args, func(ctx context.Context, p *chess.Position) (*answers.Ending, error) {
		ending, err := answers.BuildAndLookUp(ctx, tables, p)
		if errors.Is(err, endgame.ErrTooManyMen) {
			err = fmt.Errorf("%w; --syzygy reads files of up to 7", err)
		}
		return ending, err
	})
}

func (f *endgameFlags) answerEach(ctx context.Context, env *verb.Env, files []string,
	answer func(context.Context, *chess.Position) (*answers.Ending, error),
) error {
	positions, err := f.input.positions(env, files)
	if err != nil {
		return err
	}
	return verb.Each(ctx, env, positions, func() verb.Worker[chess.Position] {
		return func(ctx context.Context, item verb.Item[chess.Position]) (verb.Answer, error) {
			ending, err := answer(ctx, &item.Value)
			return endgameAnswer{ending}, err
		}
	})
}

// keptTables returns the user's tables, which say on standard error what they are doing.
func keptTables(env *verb.Env) *endgame.Tables {
	return endgame.Open(endgame.Options{
		Folder:   endgame.DefaultFolder(),
		Threads:  env.Threads,
		Progress: (&buildNews{env: env, under: map[endgame.Material]string{}}).note,
		Warn:     func(err error) { env.Notef("%v", err) },
	})
}

// buildNews names, in the line of progress, a table that some thread is building.
type buildNews struct {
	env   *verb.Env
	mu    sync.Mutex
	under map[endgame.Material]string
}

func (n *buildNews) note(p endgame.Progress) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.under[p.Wanted] = fmt.Sprintf("building %v, table %d of %d", p.Building, p.Done+1, p.Total)
	if p.Done == p.Total {
		delete(n.under, p.Wanted)
	}
	shown := ""
	for _, news := range n.under {
		shown = max(shown, news)
	}
	n.env.Doing(shown)
}
