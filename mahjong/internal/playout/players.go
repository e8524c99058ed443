package playout

import (
	"math/bits"

	"github.com/petak/petak/internal/rng"
	"github.com/petak/petak/mahjong"
)

// Start begins a game on a valid deal whose faces are all known. The board
// keeps the hidden ones from the player until they show.
func (b *Board) Start(deal mahjong.Position) {
	view := deal.View()
	kinds := make([]mahjong.Kind, 0, len(deal.Tiles))
	for i, t := range view.Tiles {
		if t == mahjong.Unseen {
			kinds = append(kinds, deal.Tiles[i].Kind())
		}
	}
	b.Set(view)
	b.Deal(kinds)
}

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

// FinishByRules plays to the end by two rules of thumb: take a kind whose tiles
// are all free, and otherwise the pair that holds up the most.
//
// The difficulty of a deal rests on this player, so it must not change.
func (b *Board) FinishByRules(random *rng.Source) {
	worth := func(i slot) int {
		length := int(b.rows[b.tiles[i].row].length())
		return worthOfPile*int(b.places[i].under) + worthOfRow*(length-1+int(b.places[i].beyond))
	}
	for b.Settle() {
		best := noChoice()
		for open := b.open; open != 0; open &= open - 1 {
			i, j := bestTwo(b.freeOf(bits.TrailingZeros64(open)), worth)
			best.offer(worth(i)+worth(j)+random.IntN(whim), i, j)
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
