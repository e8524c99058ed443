package playout

import (
	"cmp"
	"slices"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/value"
)

// A Judge gives the chance of winning after a move, from the faces seen before
// it. It is large; make one and reuse it.
type Judge struct {
	Network *value.Network

	after    Board
	forecast forecast
	input    value.Input
	scratch  value.Scratch
	moves    []mahjong.Move
	offers   []judged // by Next, best first
}

// Input returns what the network is told of the position after a legal move and
// the safe moves that follow it. It is nil if that game is won, or lost whatever
// the unseen faces are, and holds until the judge's next call.
func (j *Judge) Input(b *Board, m mahjong.Move) *value.Input {
	j.after.CopyFrom(b)
	j.after.blind = true
	j.after.Play(m)
	j.after.Settle()
	if j.after.Won() || !j.forecast.run(&j.after) {
		return nil
	}
	j.describe(&j.after)
	return &j.input
}

// Chance returns the chance of winning after a legal move, out of [value.Certain].
func (j *Judge) Chance(b *Board, m mahjong.Move) int {
	if in := j.Input(b, m); in != nil {
		return j.Network.Chance(in, &j.scratch)
	}
	return value.Certain * int(bit(j.after.Won()))
}

// Best returns the move of the best chance. One must be legal.
func (j *Judge) Best(b *Board) (best mahjong.Move, chance int) {
	chance = -1
	j.moves = b.AppendMoves(j.moves[:0])
	for _, m := range j.moves {
		if c := j.Chance(b, m); c > chance {
			best, chance = m, c
		}
	}
	return best, chance
}

// A judged move has its chance as a share of the best move's at the time.
type judged struct {
	move  mahjong.Move
	share int
}

// rejudged is how many of the moves that were on offer before are judged again.
const rejudged = 3

// Forget prepares [Judge.Next] for another game.
func (j *Judge) Forget() { j.offers = j.offers[:0] }

// Next is [Judge.Best] for the turns of one game, at half the cost. A move changes
// little of what the others are worth, so of those that were on offer before, only
// the best few are judged again.
func (j *Judge) Next(b *Board) (best mahjong.Move, chance int) {
	j.offers = slices.DeleteFunc(j.offers, func(o judged) bool { return (b.tiles[o.move[0]].blocks|b.tiles[o.move[1]].blocks)&gone != 0 })
	old := len(j.offers)
	j.moves = b.AppendMoves(j.moves[:0])
	for _, m := range j.moves {
		if !slices.ContainsFunc(j.offers[:old], func(o judged) bool { return o.move == m }) {
			j.offers = append(j.offers, judged{move: m})
		}
	}
	chance = -1
	var fresh uint64
	for i := range j.offers {
		if o := &j.offers[i]; i < rejudged || i >= old || chance == 0 {
			o.share, fresh = j.Chance(b, o.move), fresh|1<<i
			if o.share > chance {
				best, chance = o.move, o.share
			}
		}
	}
	for i := range j.offers {
		if o := &j.offers[i]; fresh>>i&1 != 0 {
			o.share = o.share << 12 / max(chance, 1)
		} else {
			o.share += 1 << 6 // a move that is passed over slowly comes up for another look
		}
	}
	slices.SortStableFunc(j.offers, func(a, b judged) int { return cmp.Compare(b.share, a.share) })
	return best, chance
}
