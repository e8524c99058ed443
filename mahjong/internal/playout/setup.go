package playout

import (
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
)

// Start begins a game on a valid deal whose faces are all known. The board
// keeps the hidden ones from the player until they show.
func (b *Board) Start(deal mahjong.Position) { b.Set(deal.View(), deal) }

// Set begins a game in which the player knows the faces of view, and the
// others are those of truth. Both must be valid.
//
// The player is told how many tiles of a kind are left. With a standard set,
// counting would tell the same.
func (b *Board) Set(view, truth mahjong.Position) {
	if b.shape == nil || b.layout != view.Layout {
		b.shape = new(shape)
		b.prepare(view.Layout)
	}
	b.summary = summary{}
	for i, t := range view.Tiles {
		b.tiles[i] = tile{blocks: gone, kind: uint8(truth.Tiles[i].Kind()), shown: uint8(t.Kind())}
	}
	for i, t := range view.Tiles {
		if t.Present() {
			b.place(i)
		}
	}
	for k := 1; k < mahjong.NumKinds; k++ {
		b.groups[k].first = b.groups[k-1].first + b.groups[k-1].left
	}
	for i, t := range view.Tiles {
		if t.Present() {
			b.enrol(slot(i))
		}
	}
	for i := range view.Tiles {
		if freedom(b.tiles[i].blocks) != 0 {
			b.release(slot(i))
		}
	}
}

// place puts a tile on the board and in its row, and counts it in its group.
func (b *Board) place(i int) {
	t := &b.tiles[i]
	t.blocks &^= gone
	for _, l := range b.places[i].links {
		b.tiles[l.to].blocks += l.by
	}
	if i == 0 || b.tiles[i-1].blocks&gone != 0 || !inRow(b.layout, i-1, i) {
		b.rows[b.numRows] = row{low: slot(i)}
		b.numRows++
	}
	t.row = slot(b.numRows - 1)
	b.rows[t.row].high = slot(i)
	t.index = b.groups[t.kind].left
	b.groups[t.kind].left++
	b.left++
}

// enrol lists a tile among its group's members, once all have been counted.
func (b *Board) enrol(i slot) {
	t := &b.tiles[i]
	t.index += b.groups[t.kind].first
	b.members[t.index] = i
	if t.shown == hidden {
		b.unseen++
	} else {
		b.count(i)
	}
}

// Shuffle rearranges the kinds of some slots, none of which may be free or
// seen. Nothing that the player knows changes, so every offer stands.
func (b *Board) Shuffle(slots []int, random *rng.Source) {
	for n := len(slots) - 1; n > 0; n-- {
		i, j := slot(slots[n]), slot(slots[random.IntN(n+1)])
		s, t := &b.tiles[i&slotMask], &b.tiles[j&slotMask]
		s.kind, s.index, t.kind, t.index = t.kind, t.index, s.kind, s.index
		b.members[s.index&slotMask], b.members[t.index&slotMask] = i, j
	}
}
