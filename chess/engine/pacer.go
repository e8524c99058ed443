package engine

import (
	"time"

	"github.com/petak/petak/chess"
)

// pacer decides how long to think.
type pacer struct {
	began     time.Time
	pondering <-chan struct{} // nil once the engine's own time runs
	share     time.Duration   // of the clock for an ordinary move; 0 without a clock
	limit     time.Duration   // never exceeded; 0 for none

	best   chess.Move
	stable int // iterations for which best has stood
}

func newPacer(limits *Limits, began time.Time) pacer {
	p := pacer{began: began, pondering: limits.Ponder, limit: limits.Time}
	if c := limits.Clock; c != (Clock{}) {
		moves := clockMoves
		if c.MovesToGo > 0 {
			moves = min(c.MovesToGo, moves)
		}
		left := float64(c.Left)
		share := left/float64(moves) + clockIncrement*float64(max(c.Increment, 0))
		limit := max(time.Duration(min(clockStretch*share, clockMostOfRest*left)), 1)
		p.share = max(time.Duration(min(share, float64(limit))), 1)
		if p.limit <= 0 || limit < p.limit {
			p.limit = limit
		}
	}
	return p
}

// running reports whether the engine's own time runs, and starts it when pondering ends.
func (p *pacer) running() bool {
	if p.pondering != nil {
		select {
		case <-p.pondering:
			p.pondering, p.began = nil, time.Now()
		default:
		}
	}
	return p.pondering == nil
}

func (p *pacer) expired() bool { return p.limit > 0 && p.running() && time.Since(p.began) >= p.limit }

// enough reports, after an iteration, whether another is not worth its time. A
// move gets less when it has long been best and the others are refuted cheaply,
// and more when its score falls.
func (p *pacer) enough(w *worker) bool {
	best := &w.roots[0]
	if p.stable++; best.moves[0] != p.best {
		p.best, p.stable = best.moves[0], 0
	}
	if p.share == 0 || !p.running() {
		return false
	}
	if len(w.roots) == 1 && w.depth >= aspirationDepth || isMate(best.score) && w.depth > 2*(mate-abs(best.score))+2 {
		return true
	}
	scale := clockLastStart
	if w.uses(Pacing) && w.depth > aspirationDepth {
		scale *= effortBase - effortWeight*float64(best.nodes)/float64(w.nodes)
		scale *= stableBase - stableWeight*float64(min(p.stable, stableMost))
		scale *= 1 + fallWeight*float64(clamp(best.previous-best.score, fallLeast, fallMost))
	}
	return float64(time.Since(p.began)) >= scale*float64(p.share)
}
