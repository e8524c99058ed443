package lanes

import "slices"

// worklist holds the quads that still have a tile in some lane of interest.
type worklist struct {
	quads [maxGroups]uint8
	n     int
}

func (b *board) unfinished(live uint64) (w worklist) {
	for i := range b.nquads {
		t := &b.quads[i].tiles
		w.quads[w.n%maxGroups] = uint8(i)
		w.n += nonzero(live &^ (*t[0].gone & *t[1].gone & *t[2].gone & *t[3].gone))
	}
	return w
}

// nonzero is 1 if x is not 0, without a branch.
func nonzero(x uint64) int { return int((x | -x) >> 63) }

// scan sweeps the board until each live lane is clear or stuck, and returns those that cleared.
func (b *board) scan(live uint64) (cleared uint64) {
	work := b.unfinished(live)
	b.waits = b.waits[:0]
	for live != 0 {
		moved, empty := b.sweepGates(), all
		for i := range b.crowds {
			m, e := b.crowds[i].sweep(&b.waits)
			moved, empty = moved|m, empty&e
		}
		m, e := b.sweep(&work, live)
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

// sweep visits each unfinished quad once. A tile goes when it is free and so is
// its partner under some allowed pairing. It returns the lanes in which a tile
// went, and those in which no quad has one left.
func (b *board) sweep(work *worklist, live uint64) (moved, empty uint64) {
	start := len(b.waits)
	b.waits = slices.Grow(b.waits, work.n)[:start+work.n]
	waits := b.waits[start:]
	n := 0
	for k := range waits {
		i := work.quads[k%maxGroups]
		q := &b.quads[i%maxGroups]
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
		work.quads[n%maxGroups] = i
		n += nonzero(live & waiting)
	}
	work.n = n
	empty = all
	for _, waiting := range waits {
		empty &^= waiting
	}
	return moved, empty
}
