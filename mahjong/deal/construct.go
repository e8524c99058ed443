package deal

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
)

// maxDeadEnds bounds the boards that a clearing remembers, at about a byte a slot each.
const maxDeadEnds = 1 << 16

// construct rearranges a position's tiles along a way of emptying its slots.
func construct(ctx context.Context, p mahjong.Position, seed uint64) (mahjong.Position, error) {
	random := rng.New(seed)
	order, err := clearingOrder(ctx, p, random.Uint64())
	if err != nil {
		return mahjong.Position{}, err
	}
	_, tiles := onBoard(p)
	slices.SortStableFunc(tiles, func(a, b mahjong.Tile) int { return cmp.Compare(a.Kind(), b.Kind()) })
	pairs := slices.Collect(slices.Chunk(tiles, 2))
	rng.Shuffle(&random, pairs)
	return arrange(p, order, slices.Concat(pairs...)), nil
}

// clearingOrder returns the occupied slots in an order in which they can be
// emptied two at a time, faces aside, or ErrUnclearable.
func clearingOrder(ctx context.Context, p mahjong.Position, seed uint64) ([]int, error) {
	c := clearing{board: p.Clone(), random: rng.New(seed), deadEnds: map[string]bool{}}
	if found, err := c.search(ctx); err != nil {
		return nil, err
	} else if !found {
		return nil, ErrUnclearable
	}
	return c.order, nil
}

// A clearing is a depth-first search that takes the tiles atop the tallest
// piles first. That is Hu's rule for scheduling two machines, and it seldom has to go back.
type clearing struct {
	board    mahjong.Position
	random   rng.Source
	order    []int
	deadEnds map[string]bool
}

func (c *clearing) search(ctx context.Context) (bool, error) {
	left := c.board.Remaining()
	if left == 0 {
		return true, nil
	}
	key, heights := c.key(), c.heights()
	if c.deadEnds[key] || tooTall(heights, left) {
		return false, nil
	}
	if err := halt.Err(ctx); err != nil {
		return false, err
	}
	free := c.candidates(heights)
	for j, b := range free {
		for _, a := range free[:j] {
			c.flip(a, b)
			c.order = append(c.order, a, b)
			if found, err := c.search(ctx); found || err != nil {
				return found, err
			}
			c.order = c.order[:len(c.order)-2]
			c.flip(a, b)
		}
	}
	if len(c.deadEnds) == maxDeadEnds {
		clear(c.deadEnds)
	}
	c.deadEnds[key] = true
	return false, nil
}

func (c *clearing) flip(a, b int) {
	c.board.Tiles[a] ^= mahjong.Removed
	c.board.Tiles[b] ^= mahjong.Removed
}

func (c *clearing) present(slot int) bool { return c.board.Tiles[slot].Present() }

func (c *clearing) key() string {
	key := make([]byte, len(c.board.Tiles))
	for slot, tile := range c.board.Tiles {
		key[slot] = byte(tile)
	}
	return string(key)
}

// heights gives for each tile the tallest pile that it tops, itself included, and 0 for an empty slot.
func (c *clearing) heights() []int {
	heights := make([]int, len(c.board.Tiles))
	for slot := range heights {
		if c.present(slot) {
			for _, below := range c.board.Layout.Below(slot) {
				heights[slot] = max(heights[slot], heights[below])
			}
			heights[slot]++
		}
	}
	return heights
}

// tooTall is Hu's bound. After the last tile of height h or more has gone, h-1
// more moves are needed, and there are only half as many moves as tiles.
func tooTall(heights []int, tiles int) bool {
	var count [mahjong.MaxLayers + 1]int
	for _, h := range heights {
		count[h]++
	}
	for h, high := mahjong.MaxLayers, 0; h > 0; h-- {
		if high += count[h]; high > 0 && (high+1)/2+h-1 > tiles/2 {
			return true
		}
	}
	return false
}

// candidates returns the free tiles worth taking, highest first. One that blocks
// nothing can always change places with a later one that does, so it serves only to make up a pair.
func (c *clearing) candidates(heights []int) []int {
	layout := c.board.Layout
	shutsIn := func(near []int, far func(int) []int) bool {
		return slices.ContainsFunc(near, func(i int) bool { return c.present(i) && slices.ContainsFunc(far(i), c.present) })
	}
	var useful, idle []int
	for slot := range heights {
		switch {
		case !c.board.Free(slot):
		case heights[slot] > 1 || shutsIn(layout.Left(slot), layout.Left) || shutsIn(layout.Right(slot), layout.Right):
			useful = append(useful, slot)
		default:
			idle = append(idle, slot)
		}
	}
	rng.Shuffle(&c.random, useful)
	rng.Shuffle(&c.random, idle)
	slices.SortStableFunc(useful, func(a, b int) int { return cmp.Compare(heights[b], heights[a]) })
	return append(useful, idle[:min(len(idle), max(0, 2-len(useful)))]...)
}

// Clearable reports whether any deal on a layout can be won.
func Clearable(ctx context.Context, layout *mahjong.Layout) (bool, error) {
	if layout == nil || layout.Len() == 0 {
		return false, errNoLayout
	}
	_, err := clearingOrder(ctx, mahjong.Shuffle(layout, 0), 0)
	if errors.Is(err, ErrUnclearable) {
		return false, nil
	}
	return err == nil, err
}
