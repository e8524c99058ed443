// Package mahjong works out the Mahjong answers that the command line and the npm
// package share, and gives their JSON.
package mahjong

import (
	"context"
	"strconv"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
)

// Deal is the answer of deal.
type Deal struct {
	deal.Deal
	Seed uint64

	winning *mahjong.Move // of a puzzle
}

// Winnable returns the deal of a seed, in the dealer's band.
func Winnable(ctx context.Context, dealer *deal.Dealer, layout *mahjong.Layout, seed uint64) (Deal, error) {
	d, err := dealer.Deal(ctx, layout, seed)
	return Deal{Deal: d, Seed: seed}, err
}

// Shuffled returns the first shuffle of a seed, winnable or not.
func Shuffled(layout *mahjong.Layout, seed uint64) Deal {
	return Deal{Deal: deal.Deal{Position: mahjong.Shuffle(layout, seed)}, Seed: seed}
}

// Puzzle returns a late position in which exactly one choice wins.
func Puzzle(ctx context.Context, seed uint64) (Deal, error) {
	puzzle, err := deal.NewPuzzle(ctx, seed)
	return Deal{Deal: deal.Deal{Position: puzzle.Position}, Seed: seed, winning: &puzzle.Answer}, err
}

// AppendJSON appends the answer as one object.
func (a *Deal) AppendJSON(buf []byte) []byte {
	// A position's line has nothing that JSON escapes: a layout's name is already escaped in it.
	buf = append(append(buf, `{"position":"`...), a.Position.Line()...)
	buf = strconv.AppendUint(append(buf, `","seed":`...), a.Seed, 10)
	if a.Constructed {
		buf = append(buf, `,"constructed":true`...)
	}
	if a.winning != nil {
		buf = appendField(buf, "answer", a.winning)
	}
	return append(buf, '}')
}
