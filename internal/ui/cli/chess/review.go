package chess

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/ui/cli/chess/match"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type reviewFlags struct {
	spec         match.Spec
	nodes, depth int
	summary      bool
	perGame      time.Duration
}

func reviewVerb() *cobra.Command {
	var f reviewFlags
	cmd := verb.New(verb.Spec{
		Use:   "review [FILE...]",
		Short: "Find a game's mistakes, and the move that decided it",
		Long: "Write each game of a PGN file again with its inaccuracies (?!), mistakes (?) and blunders (??),\n" +
			"the better line for each, every move's score and each side's accuracy, on Lichess's scale.\n" +
			"--time is shared among the positions of a game.",
		Example: `echo '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#' | petak chess review
petak chess review --summary games.pgn
petak chess review --engine stockfish --depth 16 games.pgn > reviewed.pgn`,
		Run: f.run,
	})
	flags := cmd.Flags()
	flags.BoolVar(&f.summary, "summary", false, "list the errors in place of writing PGN")
	verb.IntFlag(cmd, &f.nodes, "nodes", review.DefaultNodes, 1, math.MaxInt32, "nodes for each position, unless another limit is given")
	verb.IntFlag(cmd, &f.depth, "depth", 0, 0, 100, "plies for each position")
	flags.StringVar(&f.spec.Command, "engine", match.Own, "the `COMMAND` of a UCI engine")
	flags.StringArrayVar(&f.spec.Options, "option", nil, "a UCI option of the engine, as `NAME=VALUE`; may be repeated")
	return cmd
}

func (f *reviewFlags) run(ctx context.Context, env *verb.Env, files []string) error {
	if !env.Given("nodes") && (f.depth > 0 || env.Time > 0) {
		f.nodes = 0
	}
	f.perGame, env.Time = env.Time, 0
	if f.external() { // a wrong command or option is reported once
		trial, err := f.spec.Start(ctx)
		if trial.End(); err != nil {
			return err
		}
	}
	var reviewers []*reviewer
	var adding sync.Mutex
	err := verb.Each(ctx, env, verb.Read(env, files, splitGames), func() verb.Worker[pgn.Entry] {
		adding.Lock()
		defer adding.Unlock()
		reviewers = append(reviewers, &reviewer{reviewFlags: f})
		return reviewers[len(reviewers)-1].answer
	})
	for _, r := range reviewers {
		r.process.End()
	}
	return err
}

func (f *reviewFlags) external() bool { return f.spec.Command != match.Own || len(f.spec.Options) > 0 }

// reviewer is one thread's engine, which is made when its first game comes.
type reviewer struct {
	*reviewFlags
	searcher *engine.Searcher
	process  *match.Process
}

// freshEngine has forgotten earlier games, so that --threads changes no verdict.
func (r *reviewer) freshEngine(ctx context.Context) (_ review.Engine, err error) {
	if !r.external() {
		if r.searcher == nil {
			r.searcher = engine.NewSearcher(engine.Options{})
		}
		r.searcher.Reset()
		return r.searcher, nil
	}
	r.process, err = r.spec.Renew(ctx, r.process)
	return r.process, err
}

func (r *reviewer) answer(ctx context.Context, item verb.Item[pgn.Entry]) (verb.Answer, error) {
	g, err := item.Value.Parse()
	if err != nil {
		return nil, err
	}
	var moves []chess.Move
	for _, m := range g.Main.Moves {
		moves = append(moves, m.Move)
	}
	if slices.Contains(moves, chess.NoMove) {
		return nil, errors.New(`a game with a pass ("--") cannot be reviewed`)
	}
	options := review.Options{Limits: engine.Limits{Nodes: int64(r.nodes), Depth: r.depth}}
	if r.perGame > 0 {
		options.Limits.Time = max(r.perGame/time.Duration(len(moves)+1), 1)
	}
	if options.Engine, err = r.freshEngine(ctx); err != nil {
		return nil, err
	}
	found, err := review.Moves(ctx, g.Start, moves, options)
	if err != nil {
		return nil, err
	}
	return newReviewAnswer(g, found, r.summary)
}
