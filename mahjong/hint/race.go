package hint

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"time"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/playout"
	"github.com/petak/petak/mahjong/internal/value"
)

// firstLookShare is the weight, in per cent, of the network's own chance for a move
// against that of its playouts. It and playoutChoices best foretold how games ended.
const firstLookShare = 25

// mostJudged bounds the moves that the network judges. Only a board with dozens
// of free tiles of one kind has more, and the policy chooses among those.
const mostJudged = 48

// A runner is a move and its record. Chances are out of [value.Certain].
type runner struct {
	move      mahjong.Move
	firstLook int   // the network's chance
	sum       int64 // of its playouts' chances
	playouts  int
}

// chance blends the network's first look with the playouts.
func (r runner) chance() int {
	if r.playouts == 0 {
		return r.firstLook
	}
	if r.playouts >= playoutsForOdds && r.sum == int64(r.playouts)*value.Certain {
		return value.Certain // every playout cleared the board
	}
	// The first look also counts as a few playouts, which are noisy when there are few.
	const firstLookPlayouts = 4
	mean := int((r.sum + int64(r.firstLook)*firstLookPlayouts) / int64(r.playouts+firstLookPlayouts))
	return (firstLookShare*r.firstLook + (100-firstLookShare)*mean) / 100
}

func rank(runners []runner) {
	slices.SortStableFunc(runners, func(a, b runner) int { return cmp.Compare(b.chance(), a.chance()) })
}

// judgeAll returns a runner for each move, the most promising first.
func (w *worlds) judgeAll(moves []mahjong.Move) []runner {
	if len(moves) > mostJudged {
		score := func(m mahjong.Move) int { return w.world.Score(playout.Learned(), m, nil) }
		moves = slices.Clone(moves)
		slices.SortStableFunc(moves, func(m, n mahjong.Move) int { return cmp.Compare(score(n), score(m)) })
		moves = moves[:mostJudged]
	}
	runners := make([]runner, len(moves))
	for i, m := range moves {
		runners[i] = w.newRunner(m)
	}
	rank(runners)
	return runners
}

func (w *worlds) newRunner(m mahjong.Move) runner {
	return runner{move: m, firstLook: w.judge.Chance(&w.world, m)}
}

// race finds the best of the leading runners by sequential halving (Karnin, Koren
// and Somekh, 2013): the budget is split evenly among rounds, and after each the
// worse half drops out.
func (w *worlds) race(pace *pace, runners []runner) runner {
	runners = slices.Clone(runners[:min(len(runners), pace.field(w.view))])
	for last := len(runners) - 1; 2*runners[last].firstLook < runners[0].firstLook; last-- {
		runners = runners[:last] // playouts hardly ever overturn so much
	}
	if len(runners) == 1 {
		pace.budget = min(pace.budget, playoutsForOdds)
	}
	rounds := max(1, bits.Len(uint(len(runners)-1)))
	for round := 1; round <= rounds; round++ {
		for pace.playouts == 0 || pace.spent*float64(rounds) < float64(round) {
			w.try(runners)
			pace.advance(len(runners))
		}
		rank(runners)
		runners = runners[:(len(runners)+1)/2]
	}
	return runners[0]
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
const playoutPerTile = 150 * time.Nanosecond

// field returns how many runners the budget can tell apart.
func (p *pace) field(view mahjong.Position) int {
	playouts := int64(p.budget)
	if p.allowed > 0 {
		playouts = min(playouts, int64(p.allowed/playoutPerTile)/int64(view.Remaining()))
	}
	switch {
	case playouts < 64:
		return 2
	case playouts < 200:
		return 3
	case playouts < 2000:
		return 6
	}
	return 10
}

// advance counts some playouts, and returns the share of the budget spent.
func (p *pace) advance(playouts int) float64 {
	p.playouts += playouts
	p.spent = float64(p.playouts) / float64(p.budget)
	if p.allowed > 0 {
		p.spent = max(p.spent, float64(time.Since(p.start))/float64(p.allowed))
	}
	if halt.Err(p.ctx) != nil {
		p.spent = 1
	}
	return p.spent
}
