package hint

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/playout"
)

// A Strategy is a way to play without looking ahead or peeking.
type Strategy int

const (
	// Random chooses evenly among the legal moves.
	Random Strategy = iota
	// Rules takes a kind whose tiles are all free, and otherwise the pair that
	// holds up the most tiles, with a little chance to break near ties. Its
	// games are the same in every release.
	Rules
	// Learned follows the policy of the hint's playouts, which was learned from
	// its own games. It plays a deal the same way every time.
	Learned
)

// String returns the strategy's name in lower case.
func (s Strategy) String() string {
	if s < Random || s > Learned {
		return fmt.Sprintf("Strategy(%d)", int(s))
	}
	return [...]string{"random", "rules", "learned"}[s]
}

// tables keeps boards, which are large and know their last layout, for reuse.
var tables = sync.Pool{New: func() any { return new([2]playout.Board) }}

// Wins plays a deal some number of times, and returns how many of those games
// were won. The deal needs all its faces; the player sees each only when it
// shows, but is told how many tiles each kind has, as the standard set would
// tell. The count is the same on every platform. If the context ends first, the
// error is its own.
func Wins(ctx context.Context, deal mahjong.Position, strategy Strategy, games int, seed uint64) (int, error) {
	if err := deal.Validate(); err != nil {
		return 0, err
	}
	if deal.HasUnseen() {
		return 0, errors.New("a deal with unseen faces cannot be played")
	}
	if strategy < Random || strategy > Learned {
		return 0, fmt.Errorf("there is no %v", strategy)
	}
	boards := tables.Get().(*[2]playout.Board)
	defer tables.Put(boards)
	start, game := &boards[0], &boards[1]
	start.Start(deal)
	random, wins := rng.New(seed), 0
	for range games {
		if err := halt.Err(ctx); err != nil {
			return 0, err
		}
		game.CopyFrom(start)
		switch strategy {
		case Random:
			game.FinishAtRandom(&random)
		case Rules:
			game.FinishByRules(&random)
		case Learned:
			game.FinishByPolicy(playout.Learned())
		}
		if game.Won() {
			wins++
		}
	}
	return wins, nil
}
