package playout

import (
	"math/bits"
	"slices"

	"github.com/petak/petak/mahjong"
)

// hidden stands for the kind of a tile whose face the player has not seen.
const hidden = uint8(mahjong.NoKind)

// A tile is the changing state of a slot.
type tile struct {
	blocks uint8
	kind   uint8 // the truth, which a policy must not read
	shown  uint8 // the kind, or hidden
	worth  uint8 // when it came free
	index  slot  // its place in Board.members
	row    slot  // its place in Board.rows
}

// A group is the tiles of one kind that are on the board: members[first:] has
// left of them, the free ones in front.
type group struct {
	first, left, free, seen uint16
	worth                   uint16 // of the free ones, as each was when it came free
	class                   uint8  // those counts as the policy sees them
	urge                    uint8  // likewise: how much another free tile of the kind would release
	readers                 uint64 // the kinds whose offers depend on the class
}

// A row has the tiles from low to high.
type row struct {
	low, high slot
	bound     uint64 // bit slot%64 is set for a seen tile whose partner is settled
	readers   uint64 // the kinds whose offers depend on this row
}

// A Board is a game in progress. It is large; make one and reuse it.
type Board struct {
	*shape
	summary
	tiles   [maxSlots]tile
	members [maxSlots]slot
	rows    [maxSlots]row
}

// A summary is the part of a board whose size does not depend on the layout.
type summary struct {
	groups  [mahjong.NumKinds + 1]group // the last, for hidden, stays empty
	offers  [mahjong.NumKinds]choice    // each kind's best move, unless it is stale
	stale   uint64
	open    uint64 // a bit for each kind with a pair free
	safe    uint64 // and for each whose tiles are all free
	hash    uint64 // of the tiles taken
	left    int
	unseen  int
	numRows int
	blind   bool // moves reveal nothing, and an unseen tile that comes free is not counted
}

// CopyFrom makes b the same game as another board.
func (b *Board) CopyFrom(from *Board) {
	n := from.layout.Len()
	b.shape, b.summary = from.shape, from.summary
	copy(b.tiles[:n], from.tiles[:n])
	copy(b.members[:n], from.members[:n])
	copy(b.rows[:from.numRows], from.rows[:from.numRows])
}

// Won reports whether the board is clear.
func (b *Board) Won() bool { return b.left == 0 }

// MarkTaken marks the tiles that have left the board as removed in a position.
func (b *Board) MarkTaken(p mahjong.Position) {
	for i := range p.Tiles {
		if b.tiles[i].blocks&gone != 0 {
			p.Tiles[i] |= mahjong.Removed
		}
	}
}

// Hash identifies the tiles taken since [Board.Set].
func (b *Board) Hash() uint64 { return b.hash }

// count notes that a tile's face is seen.
func (b *Board) count(i slot) {
	t := &b.tiles[i&slotMask]
	g := &b.groups[t.kind]
	g.seen++
	b.changed(t.kind)
	r := &b.rows[t.row&slotMask]
	r.bound |= bit(g.left == 2) << (i & 63)
	b.stale |= r.readers
}

// changed follows a change in a group's counts.
func (b *Board) changed(k uint8) {
	g := &b.groups[k]
	g.class = classOf[min(g.left/2, 3)&3][g.free&3][g.seen&7]
	g.urge = urgeOf[min(g.left/2, 3)&3][g.free&3]*levels + uint8(min(g.worth/7, levels-1))
	b.stale |= g.readers | 1<<(k&63)
	g.readers = 0
}

func (b *Board) reveal(i slot) {
	if t := &b.tiles[i&slotMask]; t.shown == hidden && !b.blind {
		t.shown = t.kind
		b.unseen--
		b.count(i)
	}
}

// moveTo swaps a tile into a place among its group's members.
func (b *Board) moveTo(i, index slot) {
	t, other := &b.tiles[i&slotMask], b.members[index&slotMask]
	b.members[t.index&slotMask], b.tiles[other&slotMask].index = other, t.index
	b.members[index&slotMask], t.index = i, index
}

// release notes that a tile has come free.
func (b *Board) release(i slot) {
	b.reveal(i)
	t := &b.tiles[i&slotMask]
	if t.shown == hidden {
		return
	}
	k := t.kind & 63
	g := &b.groups[k]
	b.moveTo(i, g.first+g.free)
	g.free++
	t.worth = uint8(min(b.worth(i), 63))
	g.worth += uint16(t.worth)
	b.changed(k)
	b.open |= bit(g.free >= 2) << k
	b.safe |= bit(g.free == g.left) << k
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// lift takes a tile off the board, and tells those that it blocked.
func (b *Board) lift(i slot) {
	t, p := &b.tiles[i&slotMask], &b.places[i&slotMask]
	r := &b.rows[t.row&slotMask]
	atLow := slot(bit(i == r.low))
	r.low, r.high = r.low+atLow, r.high+atLow-1
	r.bound &^= 1 << (i & 63)
	b.stale |= r.readers
	r.readers = 0
	b.hash ^= p.key
	b.left--
	for _, j := range p.reveals {
		if !b.gaps || b.showsThroughGaps(j) {
			b.reveal(j)
		}
	}
	for _, l := range p.links {
		n := &b.tiles[l.to&slotMask]
		before := n.blocks
		n.blocks -= l.by
		b.stale |= b.rows[n.row&slotMask].readers
		if freedom(n.blocks) > freedom(before) {
			b.release(l.to)
		}
	}
}

func (b *Board) showsThroughGaps(i slot) bool {
	for _, lids := range b.layout.Lids(int(i)) {
		if !slices.ContainsFunc(lids, func(j int) bool { return b.tiles[j].blocks&gone == 0 }) {
			return true
		}
	}
	return false
}

// Play removes a legal pair.
func (b *Board) Play(m mahjong.Move) { b.take(slot(m[0]), slot(m[1])) }

func (b *Board) take(i, j slot) {
	k := b.tiles[i&slotMask].kind & 63
	g := &b.groups[k]
	b.moveTo(i, g.first)
	b.moveTo(j, g.first+1)
	b.dropPair(k)
}

// dropPair removes the first two members of a group.
func (b *Board) dropPair(k uint8) {
	g := &b.groups[k]
	i, j := b.members[g.first&slotMask], b.members[(g.first+1)&slotMask]
	g.first, g.left, g.free, g.seen = g.first+2, g.left-2, g.free-2, g.seen-2
	g.worth -= uint16(b.tiles[i&slotMask].worth) + uint16(b.tiles[j&slotMask].worth)
	b.changed(k)
	b.open &^= bit(g.free < 2) << (k & 63)
	b.safe &^= bit(g.left == 0) << (k & 63)
	if g.left == 2 {
		b.bind(b.members[g.first&slotMask])
		b.bind(b.members[(g.first+1)&slotMask])
	}
	b.tiles[i&slotMask].blocks |= gone
	b.tiles[j&slotMask].blocks |= gone
	b.lift(i)
	b.lift(j)
}

func (b *Board) bind(i slot) {
	t := &b.tiles[i&slotMask]
	if t.shown != hidden {
		r := &b.rows[t.row&slotMask]
		r.bound |= 1 << (i & 63)
		b.stale |= r.readers
	}
}

// Settle takes every kind whose tiles are all free, which can lose nothing. It
// reports whether a move remains.
func (b *Board) Settle() bool {
	for b.safe != 0 {
		b.dropPair(uint8(bits.TrailingZeros64(b.safe)))
	}
	return b.open != 0
}

// freeOf returns the free tiles of a kind.
func (b *Board) freeOf(k int) []slot {
	g := &b.groups[k]
	return b.members[g.first : g.first+g.free]
}
