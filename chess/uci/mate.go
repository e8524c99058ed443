package uci

import (
	"context"
	"time"

	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/mate"
)

const (
	// provedMoves is the longest mate that is left to the exact solver.
	provedMoves = 4
	// mateSlack is how many plies past a mate's length the engine looks for it,
	// since it shortens the lines that look bad.
	mateSlack = 12
)

// search is the Searcher's, but for a "go mate" with no other limit, which must
// find what a problem hides and must end when there is nothing to find.
func (b *brain) search(ctx context.Context, g *game, limits engine.Limits) (engine.Result, error) {
	if limits.Mate == 0 || !unbounded(&limits) {
		return b.Search(ctx, g.start, g.moves, limits)
	}
	limits.Depth = 2*limits.Mate + mateSlack
	const claimPlies = 100 // the solver knows no fifty-move rule
	if g.now.HasMoves() && len(limits.Only) == 0 && limits.Lines <= 1 && g.now.HalfmoveClock()+2*provedMoves <= claimPlies {
		began := time.Now()
		// Without a proof, for whatever reason, the engine still owes a move.
		if proof, _ := mate.Solve(ctx, g.now, min(limits.Mate, provedMoves)); proof.Length > 0 {
			plies := len(proof.Line)
			line := engine.Line{Score: engine.MateIn(proof.Length), Moves: proof.Line}
			return engine.Result{Lines: []engine.Line{line}, Depth: plies, SelDepth: plies, Nodes: proof.Nodes, Time: time.Since(began)}, nil
		}
	}
	return b.Search(ctx, g.start, g.moves, limits)
}
