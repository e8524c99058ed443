package hint

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"time"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/playout"
)

const (
	// A race has a runner for so many playouts of its budget, within these bounds.
	playoutsPerRunner      = 96
	minRunners, maxRunners = 2, 32

	// scorePerWin is how much of the policy's score is worth one won playout.
	// Moves differ by a point or two, which a few dozen playouts cannot tell from
	// noise, so the policy's opinion stands until the evidence is against it.
	// Trials of whole games could not tell a fifteenth of this trust from all of it.
	scorePerWin = playout.WeightUnit / 3
)

// A runner is a move and its record.
type runner struct {
	move           mahjong.Move
	score          int // the policy's
	wins, playouts int
}

func (r runner) merit() int64 { return int64(r.wins)*scorePerWin + int64(r.score) }

func rank(runners []runner) {
	slices.SortStableFunc(runners, func(a, b runner) int { return cmp.Compare(b.merit(), a.merit()) })
}

// race finds the best move by sequential halving (Karnin, Koren and Somekh,
// 2013): the budget is split evenly among rounds, and after each the worse half
// of the moves drops out.
func (w *worlds) race(ctx context.Context, moves []mahjong.Move, budget int) (best runner, playouts int) {
	pace := newPace(ctx, budget)
	runners := make([]runner, len(moves))
	for i, m := range moves {
		runners[i] = runner{move: m, score: w.world.Score(playout.Learned(), m, nil)}
	}
	rank(runners)
	runners = runners[:min(len(runners), max(minRunners, min(pace.expected(w.view)/playoutsPerRunner, maxRunners)))]
	rounds := max(1, bits.Len(uint(len(runners)-1)))
	for round := 1; round <= rounds; round++ {
		for pace.playouts == 0 || pace.spent*float64(rounds) < float64(round) {
			w.try(runners)
			pace.advance(len(runners))
		}
		rank(runners)
		runners = runners[:(len(runners)+1)/2]
	}
	return runners[0], pace.playouts
}

// A pace measures how much of a budget is spent, in playouts or in time.
type pace struct {
	ctx              context.Context
	budget, playouts int
	start            time.Time
	allowed          time.Duration // 0 without a deadline
	spent            float64
}

func newPace(ctx context.Context, budget int) *pace {
	p := &pace{ctx: ctx, budget: budget, start: time.Now()}
	if deadline, ok := ctx.Deadline(); ok {
		p.allowed = max(deadline.Sub(p.start), 1)
	}
	return p
}

// playoutPerTile is roughly what a playout costs. It only sizes the field.
const playoutPerTile = 90 * time.Nanosecond

// expected guesses how many playouts there will be.
func (p *pace) expected(view mahjong.Position) int {
	if p.allowed == 0 {
		return p.budget
	}
	return int(min(int64(p.budget), int64(p.allowed/playoutPerTile)/int64(view.Remaining())))
}

// advance counts some playouts, and returns the share of the budget spent.
func (p *pace) advance(playouts int) float64 {
	p.playouts += playouts
	p.spent = float64(p.playouts) / float64(p.budget)
	if p.allowed > 0 {
		p.spent = max(p.spent, float64(time.Since(p.start))/float64(p.allowed))
	}
	if p.ctx.Err() != nil {
		p.spent = 1
	}
	return p.spent
}
