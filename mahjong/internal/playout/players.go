package playout

import (
	"math/bits"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
)

// AppendMoves appends the legal moves, in no particular order.
func (b *Board) AppendMoves(moves []mahjong.Move) []mahjong.Move {
	for open := b.open; open != 0; open &= open - 1 {
		free := b.freeOf(bits.TrailingZeros64(open))
		for n, i := range free {
			for _, j := range free[:n] {
				moves = append(moves, mahjong.Move{int(min(i, j)), int(max(i, j))})
			}
		}
	}
	return moves
}

// FinishAtRandom plays to the end, choosing evenly among the legal moves.
func (b *Board) FinishAtRandom(random *rng.Source) {
	for b.open != 0 {
		total := 0
		for open := b.open; open != 0; open &= open - 1 {
			total += pairsOf(b.freeOf(bits.TrailingZeros64(open)))
		}
		var free []slot
		for open, n := b.open, random.IntN(total); n >= 0; open &= open - 1 {
			free = b.freeOf(bits.TrailingZeros64(open))
			n -= pairsOf(free)
		}
		i, j := random.IntN(len(free)), random.IntN(len(free)-1)
		b.take(free[i], free[j+int(bit(j >= i))])
	}
}

func pairsOf(free []slot) int { return len(free) * (len(free) - 1) / 2 }

// The rules of thumb value a tile by what it holds up. The ratio was the best
// of a small grid of trials on shuffled Turtles.
const (
	worthOfPile = 7 // for each tile beneath it
	worthOfRow  = 2 // for each tile that it blocks from the side
	whim        = 4 // the range of the noise that makes one game differ from the next
)

// worth is how much a tile holds up.
func (b *Board) worth(i slot) int {
	p, r := &b.places[i&slotMask], &b.rows[b.tiles[i&slotMask].row&slotMask]
	return worthOfPile*int(p.under) + worthOfRow*(int(r.high-r.low)+int(p.beyond))
}

// FinishByRules plays to the end by two rules of thumb: take a kind whose tiles
// are all free, and otherwise the pair that holds up the most.
//
// The difficulty of a deal rests on this player, so it must not change.
func (b *Board) FinishByRules(random *rng.Source) {
	for b.Settle() {
		best := noChoice()
		for open := b.open; open != 0; open &= open - 1 {
			i, j := bestTwo(b.freeOf(bits.TrailingZeros64(open)), b.worth)
			best.offer(b.worth(i)+b.worth(j)+random.IntN(whim), i, j)
		}
		b.take(best.i, best.j)
	}
}

// FinishByPolicy plays to the end, always by the move of the highest score.
func (b *Board) FinishByPolicy(w *Weights) {
	for b.Settle() {
		b.PlayBest(w)
	}
}
