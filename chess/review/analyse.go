package review

import (
	"context"
	"math"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/lib/halt"
)

// Most moves are plainly sound, and a short search shows it. So a review
// without limits looks briefly at every position, and then spends its nodes on
// the moves whose verdict is in doubt.
type effort uint8

const (
	glance effort = iota
	look
	study
	settled // by the rules or by a table
)

var effortNodes = [...]int64{glance: 16_000, look: 50_000, study: DefaultNodes}

const (
	// averageNodes bounds the work of a game, for each of its positions.
	averageNodes = 45_000
	// leastBudget lets a short game have its few doubts settled.
	leastBudget = 1_500_000
)

// A finding is what is known of one position.
type finding struct {
	engine.Line
	effort effort
	exact  bool
}

// An analysis finds the best line of each position of a game.
type analysis struct {
	Options
	positions []chess.Position
	moves     []chess.Move
	found     []finding
	nodes     int64 // spent so far
}

func (a *analysis) run(ctx context.Context) error {
	a.found = make([]finding, len(a.positions))
	limits := engine.Limits{Depth: a.Limits.Depth, Nodes: a.Limits.Nodes, Time: a.Limits.Time}
	if limits.Depth > 0 || limits.Nodes > 0 || limits.Time > 0 {
		return a.sweep(ctx, limits, len(a.positions))
	}
	total := 2 * len(a.positions)
	if err := a.sweep(ctx, glance.limits(), total); err != nil {
		return err
	}
	if err := a.settleDoubts(ctx, total); err != nil {
		return err
	}
	a.report(total, total)
	return nil
}

// limits stops a search after a whole iteration where it can, since half of one is wasted.
func (e effort) limits() engine.Limits {
	return engine.Limits{Nodes: effortNodes[e], SoftNodes: effortNodes[e] * 2 / 3}
}

func (a *analysis) report(done, total int) {
	if a.Progress != nil {
		a.Progress(done, total)
	}
}

// sweep goes from the last position to the first, so that the engine's table
// already knows how the game went on.
func (a *analysis) sweep(ctx context.Context, limits engine.Limits, total int) error {
	for i := len(a.moves); i >= 0; i-- {
		if i == len(a.moves) && drawn(a.positions) {
			a.found[i].effort = settled
		} else if line, ok := exactLine(ctx, a.Tables, a.positions[i]); ok {
			a.found[i] = finding{line, settled, true}
		} else if err := a.search(ctx, i, limits); err != nil {
			return err
		}
		a.report(len(a.positions)-i, total)
	}
	return halt.Err(ctx)
}

func (a *analysis) search(ctx context.Context, i int, limits engine.Limits) error {
	// No position from before a capture or a pawn move can come again.
	from := max(0, i-a.positions[i].HalfmoveClock())
	found, err := a.Engine.Search(ctx, a.positions[from], a.moves[from:i], limits)
	if stopped := halt.Err(ctx); stopped != nil {
		return stopped
	}
	if len(found.Lines) > 0 {
		a.found[i].Line = found.Lines[0]
	}
	a.nodes += found.Nodes
	return err
}

// settleDoubts searches the positions around the most doubtful move again and
// deeper, until no doubt or no budget is left.
func (a *analysis) settleDoubts(ctx context.Context, total int) error {
	swept, budget := a.nodes, max(averageNodes*int64(len(a.positions)), leastBudget)
	for a.nodes < budget {
		i, ok := a.mostDoubtful()
		if !ok {
			break
		}
		next := min(a.found[i].effort, a.found[i+1].effort) + 1
		for _, at := range [...]int{i + 1, i} {
			if a.found[at].effort >= next {
				continue
			}
			a.found[at].effort = next
			if err := a.search(ctx, at, next.limits()); err != nil {
				return err
			}
		}
		share := float64(a.nodes-swept) / float64(budget-swept)
		a.report(min(len(a.positions)+int(share*float64(len(a.positions))), total-1), total)
	}
	return nil
}

// mostDoubtful returns the move that most needs a deeper search: of those that
// have had less than they deserve, the one nearest to the border of a blunder.
func (a *analysis) mostDoubtful() (move int, ok bool) {
	nearest := math.Inf(1)
	for i, played := range a.moves {
		before, after := &a.found[i], &a.found[i+1]
		// A score that rises is a doubt too: the search before the move missed something.
		swing := math.Abs(Chances(before.Score) + Chances(after.Score))
		if len(before.Moves) > 0 && before.Moves[0] == played {
			swing = min(swing, blunderLoss) // the engine's own choice did badly, so it did not see far enough
		}
		distance := math.Abs(swing - blunderLoss)
		if min(before.effort, after.effort) < deserved(swing) && distance < nearest {
			move, nearest, ok = i, distance, true
		}
	}
	return move, ok
}

// deserved returns the effort for a move around which the chances swing so far.
func deserved(swing float64) effort {
	const slight, serious, beyondDoubt = 0.04, 0.11, 0.55
	switch {
	case swing < slight:
		return glance
	case swing < serious, swing > beyondDoubt:
		return look
	}
	return study
}

// drawn reports whether a game that stops after these positions is a draw by rule.
func drawn(positions []chess.Position) bool {
	last, seen := &positions[len(positions)-1], 0
	for i := range positions {
		if positions[i].Hash() == last.Hash() {
			seen++
		}
	}
	return seen >= 3 || last.HalfmoveClock() >= 100 && !last.IsCheckmate()
}
