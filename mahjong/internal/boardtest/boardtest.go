// Package boardtest makes small random boards for tests, and says by
// exhaustive search what is true of them.
package boardtest

import (
	"slices"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
)

// Layout returns a layout of the slots.
func Layout(t testing.TB, slots ...mahjong.Slot) *mahjong.Layout {
	t.Helper()
	layout, err := mahjong.NewLayout("test", slots)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// Pile returns slots that lie one on another.
func Pile(x, y, height int) (slots []mahjong.Slot) {
	for z := range height {
		slots = append(slots, mahjong.Slot{X: x, Y: y, Z: z})
	}
	return slots
}

// Row returns slots side by side, gap half tiles apart.
func Row(y, length, gap int) (slots []mahjong.Slot) {
	for i := range length {
		slots = append(slots, mahjong.Slot{X: i * (2 + gap), Y: y})
	}
	return slots
}

// Heap drops n tiles at random on a table of some half tiles. Most land on the grid of whole tiles.
func Heap(t testing.TB, random *rng.Source, n, width, depth int) *mahjong.Layout {
	t.Helper()
	var slots []mahjong.Slot
	for len(slots) < n {
		next := mahjong.Slot{X: random.IntN(width), Y: random.IntN(depth)}
		if random.IntN(4) > 0 {
			next.X, next.Y = next.X&^1, next.Y&^1
		}
		for _, s := range slots {
			if max(s.X-next.X, next.X-s.X, s.Y-next.Y, next.Y-s.Y) < 2 {
				next.Z = max(next.Z, s.Z+1)
			}
		}
		slots = append(slots, next)
	}
	return Layout(t, slots...)
}

// Position fills a layout with kinds of the given sizes, less some pairs of tiles from anywhere.
func Position(random *rng.Source, layout *mahjong.Layout, removedPairs int, sizes ...int) mahjong.Position {
	tiles := slices.Repeat([]mahjong.Tile{mahjong.Removed}, 2*removedPairs)
	for kind := mahjong.Kind(0); len(tiles) < layout.Len(); kind = (kind + 1) % mahjong.NumKinds {
		tiles = append(tiles, slices.Repeat([]mahjong.Tile{kind.Tile()}, sizes[random.IntN(len(sizes))])...)
	}
	tiles = tiles[:layout.Len()]
	rng.Shuffle(random, tiles)
	return mahjong.Position{Layout: layout, Tiles: tiles}
}

// Winnable tries every sequence of moves on a board of at most 64 slots. A
// tile of a kind that single accepts may also be taken alone; single may be nil.
func Winnable(p mahjong.Position, single func(mahjong.Kind) bool) bool {
	p = p.Clone()
	lost := map[uint64]bool{}
	var wins func(taken uint64) bool
	try := func(taken uint64, slots ...int) bool {
		for _, slot := range slots {
			p.Tiles[slot] ^= mahjong.Removed
			taken |= 1 << slot
			defer func() { p.Tiles[slot] ^= mahjong.Removed }()
		}
		return !lost[taken] && wins(taken)
	}
	wins = func(taken uint64) bool {
		lost[taken] = true // or else the search is over
		for slot, tile := range p.Tiles {
			if single != nil && p.Free(slot) && single(tile.Kind()) {
				return try(taken, slot)
			}
		}
		return p.Remaining() == 0 || slices.ContainsFunc(p.Moves(), func(m mahjong.Move) bool { return try(taken, m[:]...) })
	}
	return wins(0)
}

// Replay fails the test unless the moves are legal and clear the board.
func Replay(t testing.TB, p mahjong.Position, moves []mahjong.Move) {
	t.Helper()
	rest := p.Clone()
	for _, move := range moves {
		if err := rest.Play(move); err != nil {
			t.Fatalf("%v on %v: %v", p, p.Layout.Slots(), err)
		}
	}
	if rest.Remaining() != 0 {
		t.Fatalf("%v on %v: the moves leave %d tiles", p, p.Layout.Slots(), rest.Remaining())
	}
}
