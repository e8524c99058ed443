package lanes

import (
	"math/bits"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
)

// playOut plays a random game in each lane, within the pairings on trial. If
// one wins, it puts that game's pairings on trial and returns true.
func (b *board) playOut(random *rng.Source) bool {
	b.rewind()
	for i := range b.nquads {
		b.quads[i].prepare(random.Uint64())
	}
	work := b.unfinished(all)
	for live := all; live != 0; {
		moved, empty := b.sweepGates(), all
		for i := range b.crowds {
			m, e := b.crowds[i].play(random)
			moved, empty = moved|m, empty&e
		}
		m, e := b.play(&work, live, random.Uint64())
		if won := live & empty & e; won != 0 {
			b.adopt(bits.TrailingZeros64(won))
			return true
		}
		live &= moved | m
	}
	return false
}

// prepare draws each lane's taste in pairings: three in eight favour the first.
func (q *quad) prepare(random uint64) {
	q.decided = all
	if q.trial.several() {
		q.decided = 0
	}
	q.prefer[0] = random & (bits.RotateLeft64(random, 11) | bits.RotateLeft64(random, 37))
	q.prefer[1] = bits.RotateLeft64(random, 23)
}

// playPlain is sweepPlain with true moves: a lane that takes a pair is bound to that
// pairing. It does so at once if that cannot be wrong. Otherwise only the eager
// lanes do, a random half, since a lane that waits may see all four come free.
func (b *board) playPlain(work *worklist, live, eager uint64) (moved, empty uint64) {
	empty = all
	var kept worklist
	for rest := *work; rest != 0; rest &= rest - 1 {
		q := &b.quads[rest.first()]
		t := &q.tiles
		fa, fb, fc, fd := t[0].free(), t[1].free(), t[2].free(), t[3].free()
		done := fa & fb & fc & fd
		empty &= done
		kept |= rest.firstIf(live &^ done)

		// The lanes that could take a pair of each pairing, and those that do.
		p0 := q.allow[0] & (fa&fb | fc&fd)
		p1 := q.allow[1] & (fa&fc | fb&fd)
		p2 := q.allow[2] & (fa&fd | fb&fc)
		can := p0 | p1 | p2
		moved |= can &^ q.decided
		eager = bits.RotateLeft64(eager, 7)
		act := can & (q.decided | done | eager)
		q.decided |= act
		p0 &= act & (q.prefer[0] | ^(p1 | p2))
		p1 &= act &^ p0 & (q.prefer[1] | ^p2)
		p2 = act &^ (p0 | p1)
		q.allow[0] = q.allow[0]&^act | p0
		q.allow[1] = q.allow[1]&^act | p1
		q.allow[2] = q.allow[2]&^act | p2

		ga := fa & (p0&fb | p1&fc | p2&fd)
		moved |= ga ^ *t[0].gone
		*t[0].gone = ga
		gb := fb & (p0&fa | p1&fd | p2&fc)
		moved |= gb ^ *t[1].gone
		*t[1].gone = gb
		gc := fc & (p0&fd | p1&fa | p2&fb)
		moved |= gc ^ *t[2].gone
		*t[2].gone = gc
		*t[3].gone = fd & (p0&fc | p1&fb | p2&fa) // d never goes alone
	}
	*work = kept
	return moved, empty
}

// adopt puts the pairings of one lane's game on trial.
func (b *board) adopt(lane int) {
	for i := range b.nquads {
		q := &b.quads[i]
		q.trial = pairings(q.allow[0]>>lane&1 | q.allow[1]>>lane&1<<1 | q.allow[2]>>lane&1<<2)
	}
	for i := range b.crowds {
		b.crowds[i].adopt(lane)
	}
}

// pairs appends the pairs on trial, when every group has been decided.
func (b *board) pairs(pairs []mahjong.Move) []mahjong.Move {
	add := func(a, b int32) { pairs = append(pairs, mahjong.Move{int(min(a, b)), int(max(a, b))}) }
	for i := range b.nquads {
		q := &b.quads[i]
		// The partner of tile t is t^flip.
		flip := bits.TrailingZeros8(uint8(q.trial)) + 1
		add(q.slots[0], q.slots[flip])
		if other := flip%3 + 1; q.slots[0] != q.slots[2] {
			add(q.slots[other], q.slots[other^flip])
		}
	}
	for _, c := range b.crowds {
		for i, m := range c.members {
			if int(m.mate) > i {
				add(m.slot, c.members[m.mate].slot)
			}
		}
	}
	return pairs
}

// sequence sorts the pairs of a winning choice into an order that can be played.
func (b *board) sequence(moves []mahjong.Move) {
	copy(b.gone, b.start)
	for played := 0; played < len(moves); {
		b.sweepGates()
		for i := played; i < len(moves); i++ {
			move := moves[i]
			x, y := &b.cells[move[0]], &b.cells[move[1]]
			free := x.free() & y.free()
			*x.gone, *y.gone = free, free
			// The swap is harmless if the move must wait, and saves a branch.
			moves[i], moves[played] = moves[played], move
			played += int(free & 1)
		}
	}
}
