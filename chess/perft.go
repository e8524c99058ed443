package chess

import (
	"context"
	"fmt"

	"github.com/petak/petak/internal/lib/halt"
)

// MaxPerftDepth is the greatest depth that [Position.Perft] takes.
const MaxPerftDepth = 64

// Perft counts the sequences of depth legal moves, which is how move generators
// are tested and timed. It uses one goroutine and no hash table. If ctx ends
// first, it returns that error.
func (p *Position) Perft(ctx context.Context, depth int) (uint64, error) {
	switch {
	case depth < 0 || depth > MaxPerftDepth:
		return 0, fmt.Errorf("the depth must be from 0 to %d, not %d", MaxPerftDepth, depth)
	case depth == 0:
		return 1, nil
	case depth == 1:
		return uint64(p.CountMoves()), nil
	}
	return p.perft(ctx, depth, new(replyCounter))
}

func (p *Position) perft(ctx context.Context, depth int, replies *replyCounter) (nodes uint64, err error) {
	if depth == 2 {
		return uint64(replies.count(p)), nil
	}
	if depth > 3 { // less takes microseconds
		if err := halt.Err(ctx); err != nil {
			return 0, err
		}
	}
	var buffer [MaxMoves]Move
	var next Position // declared in the loop, it would be allocated
	for _, m := range p.AppendMoves(buffer[:0]) {
		next = *p
		next.Make(m)
		below, err := next.perft(ctx, depth-1, replies)
		if err != nil {
			return 0, err
		}
		nodes += below
	}
	return nodes, nil
}

// repliesTo counts the legal replies to each of the moves, one position at a time.
func (p *Position) repliesTo(moves []Move) (n int) {
	for _, m := range moves {
		next := *p
		next.Make(m)
		n += next.CountMoves()
	}
	return n
}
