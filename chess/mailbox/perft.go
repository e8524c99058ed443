package mailbox

import (
	"context"
	"fmt"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/halt"
)

// Perft counts the sequences of depth legal moves, for a depth from 0 to
// [chess.MaxPerftDepth]. The counts of many positions are published, and almost
// any fault in the rules changes them. If ctx ends first, Perft returns its
// error. Either way the board is left as it was.
func (b *Board) Perft(ctx context.Context, depth int) (uint64, error) {
	if depth < 0 || depth > chess.MaxPerftDepth {
		return 0, fmt.Errorf("the depth must be from 0 to %d, not %d", chess.MaxPerftDepth, depth)
	}
	return b.perft(ctx, make([][]Move, depth))
}

// perft has one list for each ply to go, so that their memory is used again.
func (b *Board) perft(ctx context.Context, lists [][]Move) (nodes uint64, err error) {
	if len(lists) == 0 {
		return 1, nil
	}
	lists[0] = b.legalMoves(lists[0])
	if len(lists) == 1 {
		return uint64(len(lists[0])), nil
	}
	if err := halt.Err(ctx); err != nil {
		return 0, err
	}
	for _, m := range lists[0] {
		b.push(m)
		below, err := b.perft(ctx, lists[1:])
		b.pop()
		if err != nil {
			return 0, err
		}
		nodes += below
	}
	return nodes, nil
}
