package lanes

import (
	"slices"

	"github.com/petak/petak/internal/lib/rng"
)

// crowd is a kind of six or more tiles. Their pairings are too many to list,
// so one partial pairing is on trial, and a lane either follows it or ignores it.
type crowd struct {
	members []member
	relaxed uint64    // the lanes that ignore the mates
	tries   []pair    // in a probe, the further pairs that some lanes insist on
	played  []pair    // in a playout, the pairs taken
	ready   []int32   // scratch for play
	active  []*member // in a scan, the members that some live lane still has
	free    counts    // of the others
	unmated counts    // of those of the others that have no mate
	first   int       // the resource of its first member; the others follow
}

type member struct {
	cell
	now   uint64 // scratch: the lanes in which it is free
	tried uint64 // the lanes in which it is part of a try
	slot  int32
	mate  int32 // the member that it must leave with, or anyone
	wait  int32 // the sweeps for which it has been blocked in the plain lane
	turn  int32 // its wait in the last probe
}

// anyone is the mate of a member that may leave with any other such.
const anyone = -1

// pair is two members that leave together in some lanes.
type pair struct {
	a, b  int32
	lanes uint64
}

func (b *board) addCrowd(kind int8, kinds []int8) {
	b.crowds = slices.Grow(b.crowds, 1)[:len(b.crowds)+1]
	c := &b.crowds[len(b.crowds)-1]
	c.members = c.members[:0]
	for slot, other := range slices.Backward(kinds) {
		if other == kind {
			c.members = append(c.members, member{cell: b.cells[slot], slot: int32(slot), mate: anyone})
		}
	}
}

func (c *crowd) rewind() {
	c.relaxed, c.tries, c.played = 0, c.tries[:0], c.played[:0]
	for i := range c.members {
		c.members[i].wait, c.members[i].tried = 0, 0
	}
}

// counts has the lanes with at least one tile, and those with at least two.
type counts struct{ one, two uint64 }

func (c counts) plus(lanes uint64) counts { return counts{c.one | lanes, c.two | c.one&lanes} }

// begin starts a series of sweeps.
func (c *crowd) begin() {
	c.active, c.free, c.unmated = c.active[:0], counts{}, counts{}
	for i := range c.members {
		c.active = append(c.active, &c.members[i])
	}
}

// unmatedLanes returns the lanes in which the member is free and may leave with anyone.
func (m *member) unmatedLanes() uint64 { return m.now &^ m.tried & uint64(int64(m.mate)>>63) }

// sweep is sweepPlain for a crowd. It adds to waits a word for every four members.
func (c *crowd) sweep(live uint64, waits *[]uint64) (moved, empty uint64) {
	free, unmated := c.free, c.unmated
	for _, m := range c.active {
		m.now = m.free()
		m.wait += int32(^m.now >> plainLane)
		free, unmated = free.plus(m.now), unmated.plus(m.unmatedLanes())
	}
	if free.two&live == 0 {
		for range (len(c.active) + 3) / 4 {
			*waits = append(*waits, all)
		}
		return 0, 0
	}
	var ready uint64 // the lanes whose try can be taken
	for _, try := range c.tries {
		ready |= try.lanes & c.members[try.a].now & c.members[try.b].now
	}
	empty, done, kept := all, all, c.active[:0]
	for i, m := range c.active {
		partner := unmated.two&^m.tried | ready&m.tried
		if m.mate != anyone {
			partner = c.members[m.mate].now
		}
		gone := m.now & (partner | free.two&c.relaxed)
		moved |= gone ^ *m.gone
		*m.gone = gone
		empty &= gone
		if done &= gone; i%4 == 3 || i == len(c.active)-1 {
			*waits, done = append(*waits, ^done), all
		}
		if live&^gone != 0 {
			kept = append(kept, m)
		} else {
			c.free, c.unmated = c.free.plus(m.now), c.unmated.plus(m.unmatedLanes())
		}
	}
	c.active = kept
	return moved, empty
}

// thrifty is the lanes of a playout in which a crowd gives up only its highest
// pair in a sweep. They keep their low tiles to partner those of a tall pile.
const thrifty = 0xFFFF

// play is playPlain for a crowd. The highest tiles are the likeliest to go first.
func (c *crowd) play(random *rng.Source) (moved, empty uint64) {
	var one uint64
	c.ready, empty = c.ready[:0], all
	for i := range c.members {
		m := &c.members[i]
		m.now = m.free() &^ *m.gone
		if m.mate != anyone {
			mate := &c.members[m.mate]
			both := m.now & mate.free()
			*m.gone |= both
			*mate.gone |= both
			moved |= both
		} else if m.now != 0 {
			c.ready = append(c.ready, int32(i))
			moved, one = moved|one&m.now, one|m.now
		}
		empty &= *m.gone
	}
	taking := all
	for n, i := range c.ready {
		a := &c.members[i]
		for _, j := range c.ready[n+1:] {
			if a.now&taking == 0 {
				break
			}
			b := &c.members[j]
			if both := a.now & b.now & taking & (random.Uint64() | thrifty); both != 0 {
				taking &^= both & thrifty
				a.now, *a.gone = a.now&^both, *a.gone|both
				b.now, *b.gone = b.now&^both, *b.gone|both
				c.played = append(c.played, pair{i, j, both})
			}
		}
	}
	return moved, empty
}

func (c *crowd) adopt(lane int) {
	for _, p := range c.played {
		if p.lanes>>lane&1 != 0 {
			c.bind(p.a, p.b)
		}
	}
}

// bind makes two members mates.
func (c *crowd) bind(a, b int32) { c.members[a].mate, c.members[b].mate = b, a }

// towers reports whether more than half of some crowd lie one over another, so
// that two of those would have to leave together. The search would find that
// out only by trying every way to pair the others.
func (b *board) towers() bool {
	if len(b.crowds) == 0 {
		return false
	}
	height := make([]int, len(b.cells)) // the most members in a pile from the top down to a slot
	for _, c := range b.crowds {
		members := c.members
		for slot := range slices.Backward(height) {
			height[slot] = 0
			if b.start[slot] != 0 {
				continue
			}
			for _, above := range b.layout.Above(slot) {
				height[slot] = max(height[slot], height[above])
			}
			if len(members) > 0 && int(members[0].slot) == slot {
				members = members[1:]
				height[slot]++
			}
		}
		if 2*slices.Max(height) > len(c.members) {
			return true
		}
	}
	return false
}
