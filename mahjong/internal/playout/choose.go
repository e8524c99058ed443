package playout

import (
	"math"
	"math/bits"

	"github.com/petak/petak/mahjong"
)

// A choice is the best move so far.
type choice struct {
	score int32
	i, j  slot
}

func noChoice() choice { return choice{score: math.MinInt32} }

func (c *choice) offer(score int, i, j slot) {
	if int32(score) > c.score {
		*c = choice{int32(score), i, j}
	}
}

// Prepare scores the moves now, so that the copies of the board need not.
//
// A move changes little of the board, so each kind keeps its best offer until
// a row or a kind that went into its score has changed. Only the stage of the
// game, which changes slowly, is allowed to lag.
func (b *Board) Prepare(w *Weights) {
	s := scorer{Board: b, Weights: w}
	for stale := b.stale & b.open; stale != 0; stale &= stale - 1 {
		k := uint8(bits.TrailingZeros64(stale))
		class := s.begin(k)
		b.offers[k] = s.bestOf(k)
		s.end(k, class)
	}
	b.stale = 0
}

// PlayBest plays [Board.Best].
func (b *Board) PlayBest(w *Weights) { b.Play(b.Best(w)) }

// Best returns the move of the highest score. [Board.Settle] must have said that
// one remains.
func (b *Board) Best(w *Weights) mahjong.Move {
	b.Prepare(w)
	best := int64(math.MinInt64) // a score above a kind, so that max needs no branch
	for open := b.open; open != 0; open &= open - 1 {
		k := bits.TrailingZeros64(open)
		best = max(best, int64(b.offers[k].score)<<8|int64(k))
	}
	offer := b.offers[uint8(best)]
	return mahjong.Move{int(offer.i), int(offer.j)}
}

func (s *scorer) bestOf(k uint8) choice {
	best, g := noChoice(), &s.groups[k]
	if g.left != 4 {
		i, j := bestTwo(s.freeOf(int(k)), s.taken)
		best.offer(s.move(i, j), i, j)
		return best
	}
	m := (*[4]slot)(s.members[g.first:])
	t0, t1 := s.taken(m[0]), s.taken(m[1])
	best.offer(t0+t1+s.pair(m[0], m[1])+s.kept(m[2], m[3]), m[0], m[1])
	if g.free == 3 {
		t2 := s.taken(m[2])
		best.offer(t0+t2+s.pair(m[0], m[2])+s.kept(m[1], m[3]), m[0], m[2])
		best.offer(t1+t2+s.pair(m[1], m[2])+s.kept(m[0], m[3]), m[1], m[2])
	}
	return best
}

// bestTwo returns the two slots of the highest worth.
func bestTwo(slots []slot, worth func(slot) int) (i, j slot) {
	first, second := math.MinInt, math.MinInt
	for _, s := range slots {
		switch w := worth(s); {
		case w > first:
			i, j, first, second = s, i, w, first
		case w > second:
			j, second = s, w
		}
	}
	return i, j
}
