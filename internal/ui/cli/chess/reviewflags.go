package chess

import (
	"context"
	"fmt"
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/collection"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/store/disk"
	"github.com/petak/petak/internal/ui/cli/chess/match"
	"github.com/petak/petak/internal/ui/cli/verb"
)

const keptReviewsHelp = "Each finished review is kept, so a run that was stopped takes up where it was, and\n" +
	"review, report, puzzles and the page share the work."

// reviewFlags say how games are reviewed, in every verb that does so.
type reviewFlags struct {
	spec                   match.Spec
	nodes, depth, buildMen int
	afresh                 bool
}

func (f *reviewFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	verb.IntFlag(cmd, &f.nodes, "nodes", 0, 1, math.MaxInt32, "nodes for each position (default: more where a verdict is in doubt)")
	verb.IntFlag(cmd, &f.depth, "depth", 0, 0, 100, "plies for each position")
	flags.StringVar(&f.spec.Command, "engine", match.Own, "the `COMMAND` of a UCI engine")
	flags.StringArrayVar(&f.spec.Options, "option", nil, "a UCI option of the engine, as `NAME=VALUE`; may be repeated")
	verb.IntFlag(cmd, &f.buildMen, "build-men", 0, 0, endgame.MaxMen,
		"build the endgame tables of up to this many men (default: 5 for one game, and 4 for several or with --time)")
	flags.BoolVar(&f.afresh, "afresh", false, "review again the games whose reviews are kept")
}

func (f *reviewFlags) external() bool { return f.spec.Command != match.Own || len(f.spec.Options) > 0 }

// A reviewRun is the reviewers of all threads, and what they share.
type reviewRun struct {
	*reviewFlags
	env     *verb.Env
	games   int // 0 if they cannot be counted beforehand
	perGame time.Duration
	method  string
	store   *store.Store
	tables  *endgame.Tables
	warning sync.Once
	inexact atomic.Int64 // games that a table of five men would have judged better

	mu        sync.Mutex
	reviewers []*reviewer
}

// start begins a run, which the caller must end.
func (f *reviewFlags) start(ctx context.Context, env *verb.Env, games int) (*reviewRun, error) {
	run := &reviewRun{reviewFlags: f, env: env, games: games, perGame: env.Time, store: disk.Default()}
	env.Time = 0
	var engineName string
	if f.external() { // a wrong command or option is reported once
		trial, err := f.spec.Start(ctx)
		if err != nil {
			return nil, err
		}
		engineName = strings.Join(append([]string{trial.Name()}, f.spec.Options...), " ")
		trial.End()
	}
	run.method = engineName
	if f.nodes > 0 || f.depth > 0 || run.perGame > 0 {
		run.method += fmt.Sprint("\n", f.nodes, f.depth, run.perGame)
	}
	run.tables = keptTables(env)
	env.Expect(games)
	return run, nil
}

func (run *reviewRun) end() {
	for _, r := range run.reviewers {
		r.process.End()
	}
	run.tables.Close()
	if n := run.inexact.Load(); n > 0 && !run.env.Given("build-men") {
		run.env.Notef("Games with an ending of five men that the engine judged: %d. --build-men 5 makes those exact.", n)
	}
}

// reviewer is one thread's engine, which is made when its first game comes.
type reviewer struct {
	collection.Reviewer
	run     *reviewRun
	process *match.Process
}

func (run *reviewRun) newReviewer() *reviewer {
	r := &reviewer{run: run, Reviewer: collection.Reviewer{
		Store: run.store, Method: run.method, Afresh: run.afresh, Tables: run.tables,
		Warn: func(err error) { run.warning.Do(func() { run.env.Notef("%v", err) }) },
	}}
	if run.external() {
		r.Engine = func(ctx context.Context) (_ review.Engine, err error) {
			r.process, err = run.spec.Renew(ctx, r.process)
			return r.process, err
		}
	}
	run.mu.Lock()
	defer run.mu.Unlock()
	run.reviewers = append(run.reviewers, r)
	return r
}

// review reviews the game that has an index among the run's.
func (r *reviewer) review(ctx context.Context, index int, g *pgn.Game, withPuzzles bool) (collection.Verdict, error) {
	run := r.run
	r.Limits = engine.Limits{Nodes: int64(run.nodes), Depth: run.depth}
	if run.perGame > 0 {
		r.Limits.Time = max(run.perGame/time.Duration(len(g.Main.Moves)+1), 1)
	}
	switch {
	case run.env.Given("build-men"):
		r.BuildMen = run.buildMen
	case run.games <= 1 && index == 0 && run.perGame == 0:
		r.BuildMen = endgame.MaxMen
	default:
		r.BuildMen = collection.QuickTables
	}
	verdict, err := r.Review(ctx, g, withPuzzles)
	if err == nil && collection.InexactMen(verdict.Report) == endgame.MaxMen {
		run.inexact.Add(1)
	}
	return verdict, err
}
