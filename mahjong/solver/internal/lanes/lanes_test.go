package lanes

import (
	"slices"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/boardtest"
)

// randomBoard returns a position with other pairings allowed in each lane.
func randomBoard(seed uint64) (*board, mahjong.Position) {
	random := rng.New(seed)
	layouts := mahjong.Layouts()
	p := boardtest.Position(&random, layouts[random.IntN(len(layouts))], 8, 2, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4)
	kinds := make([]int8, len(p.Tiles))
	for slot, tile := range p.Tiles {
		if kinds[slot] = int8(tile.Kind()); !tile.Present() {
			kinds[slot] = Gone
		}
	}
	b := new(board)
	b.load(p.Layout, kinds)
	b.rewind()
	for i := range b.nquads {
		if q := &b.quads[i]; q.open.several() {
			q.prepare(random.Uint64())
			often := random.Uint64()
			q.allow[0], q.allow[1] = often|random.Uint64(), often|random.Uint64()
			q.allow[2] = random.Uint64() | ^(q.allow[0] | q.allow[1])
		}
	}
	return b, p
}

// scanOneLane is de Bondt's scan, a tile at a time. It returns the tiles that go.
func scanOneLane(b *board, p mahjong.Position, lane int) mahjong.Position {
	p = p.Clone()
	reached := func(slot int32) bool { return !p.Tiles[slot].Present() || p.Free(int(slot)) }
	for before := -1; before != p.Remaining(); {
		before = p.Remaining()
		for _, q := range b.quads[:b.nquads] {
			for i, slot := range q.slots {
				for pairing, lanes := range q.allow {
					if lanes>>lane&1 != 0 && reached(slot) && reached(q.slots[i^(pairing+1)]) {
						p.Tiles[slot] |= mahjong.Removed
					}
				}
			}
		}
	}
	return p
}

func TestScanAgainstOneLaneAtATime(t *testing.T) {
	for seed := range uint64(20) {
		b, p := randomBoard(seed)
		if len(b.crowds) > 0 {
			continue
		}
		cleared := b.scan(all)
		for lane := range 64 {
			want := scanOneLane(b, p, lane)
			if cleared>>lane&1 != 0 != (want.Remaining() == 0) {
				t.Fatalf("board %d, lane %d: %d tiles stay, but the lanes cleared are %b", seed, lane, want.Remaining(), cleared)
			}
			for slot, tile := range want.Tiles {
				if b.gone[slot]>>lane&1 == 0 != tile.Present() {
					t.Fatalf("board %d, lane %d: slot %d differs", seed, lane, slot)
				}
			}
		}
	}
}

func TestKernelsAgainstTheirTwins(t *testing.T) {
	for seed := range uint64(200) {
		fast, _ := randomBoard(seed)
		plain, _ := randomBoard(seed)
		random := rng.New(seed)
		live := random.Uint64()
		fastWork, plainWork := fast.unfinished(live), plain.unfinished(live)
		for step := range 30 {
			fast.sweepGates()
			plain.sweepGates()
			got, want := make([]uint64, 2+fastWork.len()), make([]uint64, 2+plainWork.len())
			if eager := random.Uint64(); seed%2 == 0 {
				got[0], got[1] = fast.play(&fastWork, live, eager)
				want[0], want[1] = plain.playPlain(&plainWork, live, eager)
			} else {
				got[0], got[1] = fast.sweep(&fastWork, live, got[2:])
				want[0], want[1] = plain.sweepPlain(&plainWork, live, want[2:])
			}
			samePairings := func(a, b quad) bool { return a.allow == b.allow && a.decided == b.decided }
			if !slices.Equal(got, want) || !slices.Equal(fast.gone, plain.gone) ||
				fastWork != plainWork ||
				!slices.EqualFunc(fast.quads[:], plain.quads[:], samePairings) {
				t.Fatalf("board %d differs after sweep %d", seed, step)
			}
		}
	}
}

func TestCountLanes(t *testing.T) {
	random := rng.New(1)
	var words []uint64
	var want [64]int32
	for range 300 {
		counts := countLanes(words)
		word := random.Uint64()
		for lane := range want {
			if counts.of(lane) != want[lane] {
				t.Fatalf("lane %d of %d words: %d, want %d", lane, len(words), counts.of(lane), want[lane])
			}
			want[lane] += int32(word >> lane & 1)
		}
		words = append(words, word)
	}
}
