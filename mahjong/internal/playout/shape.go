// Package playout plays Mahjong solitaire to the end in a few microseconds,
// choosing each move from the seen faces alone. It serves the hint, the players
// that it is compared with, and the trainer of its policy.
//
// All arithmetic is in integers, so that a game is the same on every platform.
package playout

import (
	"slices"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
)

// A slot is a slot's number. Arrays are indexed by slot&slotMask, which spares
// the bounds checks.
type slot = uint16

const (
	maxSlots = mahjong.MaxSlots
	slotMask = maxSlots - 1
)

// What blocks a tile is counted in one byte.
const (
	byLeft  = 1 << 0 // two bits
	byRight = 1 << 2 // two bits
	byAbove = 1 << 4 // three bits
	gone    = 1 << 7
)

// sideOpen has bit n set when the blocks n leave a tile free.
const sideOpen uint32 = 0x111F

// freedom returns 1 for a free tile and 0 for any other, without a branch.
func freedom(blocks uint8) uint32 { return sideOpen >> min(blocks, 31) & 1 }

// A link says that a tile blocks another, and how.
type link struct {
	to slot
	by uint8
}

// A place is what never changes about a slot during a game.
type place struct {
	links   []link // the tiles that it blocks: first those outside its row
	outside int    // how many of the links leave its row
	reveals []slot // the tiles of which it is the last cover on some quarter
	key     uint64 // for the hash of the tiles taken
	under   uint8  // how many tiles wait beneath it, at most 255
	beyond  uint8  // how many tiles of other rows it blocks from one side, likewise
	pile    uint8  // both as a bucket of the policy
}

// A shape is a layout prepared for playouts. A row is a run of tiles side by
// side at one y; their slots are consecutive, and they leave only from its ends.
type shape struct {
	layout *mahjong.Layout
	gaps   bool // some tile hangs over another with air between
	places [maxSlots]place
}

func (s *shape) prepare(l *mahjong.Layout) {
	*s = shape{layout: l}
	for i := range l.Len() {
		p := &s.places[i]
		p.key = rng.Derive(0, uint64(i))
		p.under = uint8(min(len(reach(i, l.Below)), 255))
		p.beyond = uint8(min(max(countBeyond(l, i, l.Left), countBeyond(l, i, l.Right)), 255))
		p.pile = pileBucket(p.under, p.beyond)
		s.linkPlace(i)
		for _, lids := range l.Lids(i) {
			s.addLastLids(i, lids)
		}
	}
}

// inRow reports whether slot j follows or precedes slot i in one row.
func inRow(l *mahjong.Layout, i, j int) bool {
	a, b := l.Slots()[i], l.Slots()[j]
	return a.Z == b.Z && a.Y == b.Y && (a.X-b.X == 2 || b.X-a.X == 2)
}

func (s *shape) linkPlace(i int) {
	l, p := s.layout, &s.places[i]
	var within []link
	add := func(slots []int, by uint8) {
		for _, j := range slots {
			if inRow(l, i, j) {
				within = append(within, link{slot(j), by})
			} else {
				p.links = append(p.links, link{slot(j), by})
			}
		}
	}
	add(l.Below(i), byAbove)
	add(l.Left(i), byRight)
	add(l.Right(i), byLeft)
	p.outside, p.links = len(p.links), append(p.links, within...)
}

// addLastLids notes which of the lids over one quarter of tile i may be the
// last to go: those with no other lid directly beneath them.
func (s *shape) addLastLids(i int, lids []int) {
	slots := s.layout.Slots()
	for n, lid := range lids {
		if n > 0 && slots[lids[n-1]].Z+1 == slots[lid].Z {
			continue
		}
		s.gaps = s.gaps || n > 0
		if p := &s.places[lid]; !slices.Contains(p.reveals, slot(i)) {
			p.reveals = append(p.reveals, slot(i))
		}
	}
}

// reach returns the slots that steps of one kind lead to from slot i.
func reach(i int, step func(int) []int) []int {
	var met [maxSlots]bool
	found := []int{i}
	for n := 0; n < len(found); n++ {
		for _, j := range step(found[n]) {
			if !met[j] {
				met[j], found = true, append(found, j)
			}
		}
	}
	return found[1:]
}

// countBeyond counts the tiles to one side of slot i that are in other lines.
func countBeyond(l *mahjong.Layout, i int, side func(int) []int) int {
	n := 0
	for _, j := range reach(i, side) {
		n += int(bit(l.Slots()[j].Y != l.Slots()[i].Y))
	}
	return n
}
