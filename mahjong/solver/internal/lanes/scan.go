package lanes

import (
	"math/bits"
	"slices"
)

// worklist has a bit for each quad that still has a tile in some lane of interest.
type worklist uint64

func (w worklist) len() int   { return bits.OnesCount64(uint64(w)) }
func (w worklist) first() int { return bits.TrailingZeros64(uint64(w)) % maxGroups }

// firstIf returns the first quad alone if some lane is given, and otherwise nothing, without a branch.
func (w worklist) firstIf(lanes uint64) worklist { return w & -w & worklist(int64(lanes|-lanes)>>63) }

// unfinished begins a series of sweeps.
func (b *board) unfinished(live uint64) (w worklist) {
	for i := range b.nquads {
		q := &b.quads[i]
		t := &q.tiles
		ga, gb, gc, gd := *t[0].gone, *t[1].gone, *t[2].gone, *t[3].gone
		q.last[0], q.last[1], q.last[2], q.last[3] = ga, gb, gc, gd
		w |= worklist(1 << i).firstIf(live &^ (ga & gb & gc & gd))
	}
	return w
}

// scan sweeps the board until each live lane is clear or stuck, and returns those that cleared.
func (b *board) scan(live uint64) (cleared uint64) {
	work := b.unfinished(live)
	b.waits = b.waits[:0]
	for i := range b.crowds {
		b.crowds[i].begin()
	}
	for live != 0 {
		moved, empty := b.sweepGates(), all
		for i := range b.crowds {
			if c := &b.crowds[i]; len(c.active) > 0 {
				m, e := c.sweep(live, &b.waits)
				moved, empty = moved|m, empty&e
			}
		}
		start := len(b.waits)
		b.waits = slices.Grow(b.waits, work.len())[:start+work.len()]
		m, e := b.sweep(&work, live, b.waits[start:])
		moved, empty = moved|m, empty&e
		cleared |= live & empty
		live &= moved &^ empty
	}
	return cleared
}

func (b *board) sweepGates() (moved uint64) {
	for i := range b.gates {
		gate := &b.gates[i]
		free := gate.free()
		moved |= free ^ *gate.gone
		*gate.gone = free
	}
	return moved
}

// sweepPlain visits each unfinished quad once. A tile goes when it is free and so
// is its partner under some allowed pairing. It returns the lanes in which a tile
// went, and those in which no quad has one left. For each visit it writes to waits
// the lanes that have not finished the quad.
func (b *board) sweepPlain(work *worklist, live uint64, waits []uint64) (moved, empty uint64) {
	rest, kept := *work, worklist(0)
	for k := range waits {
		q := &b.quads[rest.first()]
		t := &q.tiles
		fa, fb, fc, fd := t[0].free(), t[1].free(), t[2].free(), t[3].free()
		ga := fa & (q.allow[0]&fb | q.allow[1]&fc | q.allow[2]&fd)
		moved |= ga ^ *t[0].gone
		*t[0].gone = ga
		gb := fb & (q.allow[0]&fa | q.allow[1]&fd | q.allow[2]&fc)
		moved |= gb ^ *t[1].gone
		*t[1].gone = gb
		gc := fc & (q.allow[0]&fd | q.allow[1]&fa | q.allow[2]&fb)
		moved |= gc ^ *t[2].gone
		*t[2].gone = gc
		gd := fd & (q.allow[0]&fc | q.allow[1]&fb | q.allow[2]&fa)
		moved |= gd ^ *t[3].gone
		*t[3].gone = gd
		waiting := ^(fa & fb & fc & fd)
		waits[k] = waiting
		kept |= rest.firstIf(live & waiting)
		rest &= rest - 1
	}
	*work = kept
	empty = all
	for _, waiting := range waits {
		empty &^= waiting
	}
	return moved, empty
}
