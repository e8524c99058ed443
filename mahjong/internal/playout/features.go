package playout

import (
	"math/bits"
	"slices"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/value"
)

// This file turns a board and its forecast into the network's input. Each pick
// is a few small numbers read as the digits of one index: pick(a).and(b, 6)
// is a*6 + b, for a b below 6.

type pick uint

func (p pick) and(digit, base uint) pick { return p*pick(base) + pick(digit) }

// A scale sorts the numbers up to 63 into steps.
type scale [64]uint8

// newScale returns the scale whose steps after the first start at these numbers.
func newScale(starts ...int) (s scale) {
	for _, start := range starts {
		for n := start; n < len(s); n++ {
			s[n]++
		}
	}
	return s
}

func (s *scale) of(n uint) uint { return uint(s[min(n, 63)]) }

var (
	waves12  = newScale(1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 19)
	waits6   = newScale(1, 2, 3, 5, 8)
	counts6  = newScale(1, 2, 4, 9, 20)
	lengths6 = newScale(2, 3, 4, 6, 9)
	counts12 = newScale(1, 2, 3, 5, 8, 12, 17, 23, 30, 40, 52)
)

// A tile's role says how many of its kind are left and unseen, and how many of
// the seen ones come free before it.
const (
	roleUnseen  = 0
	roleOfMany  = 1  // its kind has more than four left
	roleOwnKind = 15 // only for a neighbour, which is of the tile's own kind
	roles       = 16
)

// firstRole is indexed by the pairs left of a kind, and then by its seen tiles.
var firstRole = [3][5]uint16{1: {1: 2, 2: 3}, 2: {1: 5, 2: 6, 3: 8, 4: 11}}

// describe fills in the network's input.
func (j *Judge) describe(b *Board) {
	f, in := &j.forecast, &j.input
	f.countHolds()
	in.Tiles, in.Groups = slices.Grow(in.Tiles[:0], b.left)[:b.left], in.Groups[:0]
	unseen := counts12.of(uint(b.unseen))
	context := func(role uint16) uint16 {
		return uint16(pick(role).and(unseen, 12).and(uint(min(f.unseenFree, 5)), 6))
	}
	var groupOf [64]uint16
	for k := range mahjong.NumKinds {
		if g := &b.groups[k]; g.seen > 0 && g.left <= 4 {
			groupOf[k] = uint16(len(in.Groups))
			in.Groups = append(in.Groups, context(firstRole[g.left/2][g.seen]))
		}
	}
	for _, i := range f.order[:f.freed] {
		t, k := &f.tiles[i&slotMask], b.tiles[i&slotMask].shown
		switch g := &b.groups[k]; {
		case k == hidden:
			t.role = roleUnseen
		case g.left > 4:
			t.role = roleOfMany
		default:
			t.role = firstRole[g.left/2][g.seen] + uint16(t.rank)
		}
	}
	tiles := in.Tiles
	for n := range b.numRows {
		r := &b.rows[n]
		for i := r.low; i != r.high+1; i++ {
			group := groupOf[b.tiles[i&slotMask].shown&63]
			if role := f.tiles[i&slotMask].role; role <= roleOfMany { // judged alone
				group = uint16(len(in.Groups))
				in.Groups = append(in.Groups, context(role))
			}
			tiles[0].Group = group
			f.describeTile(b, i, r, &tiles[0].Picks)
			tiles = tiles[1:]
		}
	}
	left := counts12.of(uint(b.left / 3))
	in.Board = [...]uint16{
		uint16(pick(left).and(unseen, 12).and(uint(min(f.unseenFree, 5)), 6)),
		uint16(pick(left).and(uint(min(bits.OnesCount64(b.open), 9)), 10).and(uint(min(f.unseenFree, 5)), 6)),
		uint16(pick(unseen).and(uint(min(f.stallHopes, 7)), 8).and(counts12.of(uint(f.stallFreed)), 12)),
	}
}

func (f *forecast) describeTile(b *Board, i slot, r *row, picks *[value.TileTables]uint16) {
	t := &f.tiles[i&slotMask]
	role, wave, wait := pick(t.role), uint(t.freeAt), waits6.of(uint(t.goneAt-t.freeAt))
	covered := uint(bit(b.tiles[i&slotMask].blocks >= byAbove))
	length := lengths6.of(r.length())

	// The near end of the row is the one that the forecast reaches the tile from.
	toLow := t.blocker == i-1 || t.blocker != i+1 && i-r.low <= r.high-i
	around := bits.RotateLeft64(r.bound&^(1<<(i&63)), -int(i))
	boundNear, boundFar := uint(bits.OnesCount32(uint32(around))), uint(bits.OnesCount32(uint32(around>>32)))
	near, behind, farEnd := uint(r.high-i), i-1, r.low
	if toLow {
		boundNear, boundFar = boundFar, boundNear
		near, behind, farEnd = uint(i-r.low), i+1, r.high
	}
	behindRole, farWave := uint(roles), uint(0)
	if farEnd != i {
		behindRole = f.neighbourRole(b, i, behind)
		farWave = waits6.of(uint(f.tiles[farEnd&slotMask].goneAt))
	}
	blockerRole := uint(roles)
	if t.blocker != i {
		blockerRole = f.neighbourRole(b, i, t.blocker)
	}
	steps := min(wave, 3)

	picks[0] = uint16(role.and(waves12.of(wave), 12).and(counts6.of(uint(t.holds)), 6))
	picks[1] = uint16(role.and(wait, 6).and(uint(b.places[i&slotMask].pile), piles))
	picks[2] = uint16(role.and(min(near, 5), 6).and(length, 6).and(covered, 2))
	picks[3] = uint16(role.and(min(boundNear, 2), 3).and(min(boundFar, 3), 4).and(farWave, 6))
	picks[4] = uint16(role.and(blockerRole, roles+1).and(steps, 4))
	picks[5] = uint16(role.and(behindRole, roles+1).and(steps, 4))
}

func (f *forecast) neighbourRole(b *Board, i, neighbour slot) uint {
	if k := b.tiles[i&slotMask].shown; k != hidden && k == b.tiles[neighbour&slotMask].shown {
		return roleOwnKind
	}
	return uint(f.tiles[neighbour&slotMask].role)
}
