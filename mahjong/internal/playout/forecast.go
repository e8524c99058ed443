package playout

import (
	"math/bits"

	"github.com/petak/petak/mahjong"
)

// A forecast clears the board in waves, under kinder rules than the game's, to
// learn how long each tile must wait and what waits for it:
//
//   - Once two tiles of a kind are free, its others leave singly.
//   - An unseen tile leaves as soon as it is free.
//   - A tile whose kind has n unseen tiles meets one of them when 1/(n+1) of all
//     unseen tiles have come free, or when nothing else can move.
//
// If the board does not clear even so, the game is lost whatever the unseen
// faces are. A forecast reads no unseen face.
type forecast struct {
	tiles   [maxSlots]fate
	order   [maxSlots + 1]slot // the tiles as they come free
	leaving [maxSlots]slot     // in this wave
	freed   int                // the length of order
	leavers int                // and of leaving

	arrived [64]uint8 // free tiles of each kind
	waiter  [64]slot  // the first of them
	waiting uint64    // the kinds with one free tile, which has not left

	withUnseen  [4]uint64 // the kinds with 0, 1, 2, and 3 or more unseen tiles
	unseenFreed int
	unseenFree  int // before the first wave

	// The first time that nothing could move but by meeting an unseen partner:
	// how many kinds hoped for one, and how many unseen tiles were free by then.
	stallHopes, stallFreed int
}

// A fate is what the forecast says of one tile.
type fate struct {
	blocks         uint8
	rank           uint8  // how many of its kind came free before it
	freeAt, goneAt uint8  // waves
	blocker        slot   // the last tile to block it; itself if it is free at once
	partner        slot   // the tile that lets it leave; itself if it need not wait for one
	holds          uint16 // the tiles that come free through it
	role           uint16
	_              [4]byte // to 16 bytes, for quick indexing
}

// run reports whether the board clears.
func (f *forecast) run(b *Board) bool {
	f.begin(b)
	for wave, next := uint8(0), 0; ; wave = min(wave, 254) + 1 {
		f.leavers = 0
		for ; next < f.freed; next++ {
			f.arrive(b, f.order[next], wave)
		}
		if wave == 0 {
			f.unseenFree = f.unseenFreed
		}
		f.meetUnseen(b)
		if f.leavers == 0 {
			return f.freed == b.left && f.waiting == 0
		}
		f.lift(b, wave)
	}
}

func (f *forecast) begin(b *Board) {
	freed := 0
	for i := range b.layout.Len() {
		blocks := b.tiles[i&slotMask].blocks
		t := &f.tiles[i&slotMask]
		t.blocks, t.blocker, t.partner, t.holds = blocks, slot(i), slot(i), 0
		f.order[freed&slotMask] = slot(i)
		freed += int(freedom(blocks))
	}
	f.freed, f.arrived, f.waiting, f.withUnseen = freed, [64]uint8{}, 0, [4]uint64{}
	f.unseenFreed, f.stallHopes, f.stallFreed = 0, 0, 0
	for k := range mahjong.NumKinds {
		g := &b.groups[k]
		f.withUnseen[min(g.left-g.seen, 3)] |= 1 << k
	}
}

func (f *forecast) leave(i slot) {
	f.leaving[f.leavers&slotMask] = i
	f.leavers++
}

// arrive decides whether a tile that has come free leaves or waits.
func (f *forecast) arrive(b *Board, i slot, wave uint8) {
	t, k := &f.tiles[i&slotMask], b.tiles[i&slotMask].shown&63
	t.freeAt, t.rank = wave, f.arrived[k]
	if k == hidden {
		f.unseenFreed++
		f.leave(i)
		return
	}
	f.arrived[k]++
	if t.rank == 0 {
		f.waiter[k] = i
		f.waiting |= 1 << k
		return
	}
	f.leave(i)
	if f.waiting>>k&1 != 0 {
		f.waiting &^= 1 << k
		f.tiles[f.waiter[k]&slotMask].partner = i
		f.leave(f.waiter[k])
	}
}

// meetUnseen lets the tiles leave whose unseen partner is due.
func (f *forecast) meetUnseen(b *Board) {
	var due uint64
	for n := 3; n > 0 && f.unseenFreed*(n+1) >= b.unseen; n-- {
		due |= f.waiting & f.withUnseen[n]
	}
	if hopes := f.waiting &^ f.withUnseen[0]; due == 0 && f.leavers == 0 && hopes != 0 && f.unseenFreed > 0 {
		if f.stallHopes == 0 {
			f.stallHopes, f.stallFreed = bits.OnesCount64(hopes), f.unseenFreed
		}
		for n := 3; due == 0; n-- {
			due = hopes & f.withUnseen[n]
		}
	}
	f.waiting &^= due
	for ; due != 0; due &= due - 1 {
		f.leave(f.waiter[bits.TrailingZeros64(due)&63])
	}
}

// lift takes the leaving tiles off, and queues those that come free.
func (f *forecast) lift(b *Board, wave uint8) {
	freed := f.freed
	for _, i := range f.leaving[:f.leavers] {
		f.tiles[i&slotMask].goneAt = wave
		for _, l := range b.places[i&slotMask].links {
			t := &f.tiles[l.to&slotMask]
			before := t.blocks
			t.blocks -= l.by
			comesFree := freedom(t.blocks) &^ freedom(before)
			f.order[freed] = l.to // written in any case, which is quicker than a branch
			t.blocker ^= (t.blocker ^ i) & -slot(comesFree)
			freed += int(comesFree)
		}
	}
	f.freed = freed
}

// countHolds credits each tile with those that came free through it. What a
// waiting tile holds up counts for whatever blocked its partner.
func (f *forecast) countHolds() {
	for n := f.freed - 1; n >= 0; n-- {
		i := f.order[n]
		if t := &f.tiles[i&slotMask]; t.blocker != i {
			blocker := &f.tiles[t.blocker&slotMask]
			blocker.holds++
			f.tiles[f.tiles[t.partner&slotMask].blocker&slotMask].holds += t.holds
		} else if partner := &f.tiles[t.partner&slotMask]; partner.blocker != t.partner {
			f.tiles[partner.blocker&slotMask].holds += t.holds
		}
	}
}
