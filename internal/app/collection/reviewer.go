package collection

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/store"
)

// QuickTables is the most men for which a table takes under a second to build.
// One of five men takes as long as ten games' reviews, and a collection meets dozens.
const QuickTables = 4

// Reviewer reviews games one after another, and keeps each review, so that a run
// that was stopped takes up where it was. Each goroutine needs its own.
type Reviewer struct {
	Store *store.Store
	// Method tells apart the reviews of other engines and limits; "" is the usual one.
	Method string
	// Afresh reviews a game even if a review of it is kept.
	Afresh bool
	// Engine returns one that has forgotten earlier games; nil means Petak's own.
	Engine func(context.Context) (review.Engine, error)
	Limits engine.Limits
	// Tables may be nil. Those that it has are used, and those of up to BuildMen men built.
	Tables   review.Tables
	BuildMen int
	// Progress, unless nil, follows the review of one game.
	Progress func(done, total int)
	// Warn, unless nil, hears of a review that cannot be kept or read back. The work goes on without.
	Warn func(error)

	searcher *engine.Searcher
}

// Verdict is a game's review.
type Verdict struct {
	*review.Report
	Puzzles []review.Puzzle // nil until they have been looked for
}

// Kept returns the review that is kept of a game, and false if there is none.
func (r *Reviewer) Kept(g *pgn.Game) (v Verdict, ok bool) {
	moves := g.History()
	kept, ok, err := reviews.Get(r.Store, keyOf(g.Start, moves).document(r.Method))
	if ok {
		v.Report, v.Puzzles, err = kept.restore(g.Start, moves)
	}
	if err != nil {
		r.warn(err)
	}
	return v, ok && err == nil
}

// Review returns a game's review, with its puzzles if they are wanted.
func (r *Reviewer) Review(ctx context.Context, g *pgn.Game, withPuzzles bool) (v Verdict, err error) {
	if err := g.Tags.CheckRules(); err != nil {
		return v, err
	}
	moves := g.History()
	if slices.Contains(moves, chess.NoMove) {
		return v, errors.New(`a game with a pass ("--") cannot be reviewed`)
	}
	v, ok := r.Kept(g)
	if !ok || r.Afresh || r.Tables != nil && InexactMen(v.Report) <= r.BuildMen {
		options, err := r.options(ctx)
		if err != nil {
			return v, err
		}
		report, err := review.Moves(ctx, g.Start, moves, options)
		if err != nil {
			return v, err
		}
		v = Verdict{Report: report}
		r.keep(v, moves)
	}
	if !withPuzzles || v.Puzzles != nil {
		return v, nil
	}
	options, err := r.options(ctx)
	if err != nil {
		return v, err
	}
	found, err := v.Report.Puzzles(ctx, options)
	if err != nil {
		return v, err
	}
	v.Puzzles = append([]review.Puzzle{}, found...)
	r.keep(v, moves)
	return v, nil
}

func (r *Reviewer) keep(v Verdict, moves []chess.Move) {
	if err := reviews.Put(r.Store, keyOf(v.Start, moves).document(r.Method), keep(v.Report, v.Puzzles)); err != nil {
		r.warn(fmt.Errorf("a review is not kept: %w", err))
	}
}

func (r *Reviewer) warn(err error) {
	if r.Warn != nil {
		r.Warn(err)
	}
}

// options has an engine that knows no other game, so that neither the number of
// threads nor a pause changes a verdict.
func (r *Reviewer) options(ctx context.Context) (o review.Options, err error) {
	o.Limits, o.Progress = r.Limits, r.Progress
	if r.Tables != nil {
		o.Tables = boundedTables{r.Tables, r.BuildMen}
	}
	if r.Engine != nil {
		o.Engine, err = r.Engine(ctx)
		return o, err
	}
	if r.searcher == nil {
		r.searcher = engine.NewSearcher(engine.Options{})
	}
	r.searcher.Reset()
	o.Engine = r.searcher
	return o, nil
}

// boundedTables builds no table of more than so many men.
type boundedTables struct {
	review.Tables
	men int
}

func (t boundedTables) Build(ctx context.Context, m endgame.Material) error {
	if m.Men() > t.men {
		return nil
	}
	return t.Tables.Build(ctx, m)
}

// InexactMen returns the fewest men with which a move was judged by the engine,
// where a table could have done it; or 32.
func InexactMen(r *review.Report) int {
	fewest, pos := 32, r.Start
	for _, m := range r.Moves {
		if !m.Exact && endgame.Check(&pos, endgame.MaxMen) == nil {
			fewest = min(fewest, pos.Occupied().Count())
		}
		pos.Make(m.Move)
	}
	return fewest
}
