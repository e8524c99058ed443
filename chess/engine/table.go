package engine

import (
	"math/bits"
	"sync/atomic"

	"github.com/petak/petak/chess"
)

// bound says on which side of a stored score the truth lies.
type bound uint8

const (
	upper bound = 1 + iota
	lower
	exact = upper | lower
)

// entry is what the table knows of a position. It is one word, so threads share
// it without locks and never see half of one. From the lowest bit: move 16,
// score 16, depth 7, bound 2, principal 1, age 4, check 18. Zero is a miss.
type entry uint64

const (
	depthShift     = 32
	boundShift     = 39
	principalShift = 41
	ageShift       = 42
	checkShift     = 46
	ages           = 16
)

func (e entry) move() chess.Move { return chess.Move(e) }
func (e entry) depth() int       { return int(e>>depthShift) & 127 }
func (e entry) bound() bound     { return bound(e>>boundShift) & exact }
func (e entry) principal() bool  { return e>>principalShift&1 != 0 }
func (e entry) age() int         { return int(e>>ageShift) & (ages - 1) }

func (e entry) matches(hash uint64) bool { return uint64(e)>>checkShift == hash&(1<<(64-checkShift)-1) }

// score returns the score as seen from the root, ply plies above. The table
// counts a mate from the position itself.
func (e entry) score(ply int) int { return shiftMate(int(int16(e>>16)), -ply) }

func shiftMate(score, plies int) int {
	switch {
	case score >= decisive:
		return score + plies
	case score <= -decisive:
		return score - plies
	}
	return score
}

// proves reports whether an entry with this score settles on which side of a
// threshold the position lies.
func (e entry) proves(score, threshold int) bool {
	if score >= threshold {
		return e.bound()&lower != 0
	}
	return e.bound()&upper != 0
}

type bucket [4]atomic.Uint64

const bucketBytes = 32

// table is the transposition table.
type table struct {
	buckets []bucket
	age     int
}

func newTable(mebibytes int) *table {
	t := &table{buckets: make([]bucket, affordable(mebibytes)*(1<<20/bucketBytes))}
	preferHugePages(t.buckets)
	return t
}

func (t *table) bucket(hash uint64) *bucket {
	i, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[i]
}

func (t *table) probe(hash uint64) entry {
	b := t.bucket(hash)
	for i := range b {
		if e := entry(b[i].Load()); e.matches(hash) {
			return e
		}
	}
	return 0
}

// store records a search over the same position's entry, or else over the
// shallowest and oldest of the bucket.
func (t *table) store(hash uint64, move chess.Move, score, depth int, kind bound, principal bool) {
	b := t.bucket(hash)
	victim, least := 0, infinite
	for i := range b {
		old := entry(b[i].Load())
		if old.matches(hash) {
			if kind != exact && old.age() == t.age && depth+keptDepth+keptPrincipal*one(principal) <= old.depth() {
				return
			}
			if move == chess.NoMove {
				move = old.move()
			}
			victim = i
			break
		}
		if worth := old.depth() - ageDepth*((t.age-old.age())&(ages-1)) - 100*one(old == 0); worth < least {
			victim, least = i, worth
		}
	}
	b[victim&3].Store(uint64(move) | uint64(uint16(score))<<16 | uint64(min(depth, 127))<<depthShift |
		uint64(kind)<<boundShift | uint64(one(principal))<<principalShift | uint64(t.age)<<ageShift | hash<<checkShift)
}

// permille estimates how much of the table this search has filled.
func (t *table) permille() (used int) {
	for i := range 1000 {
		e := entry(t.buckets[i/4][i%4].Load())
		used += one(e != 0 && e.age() == t.age)
	}
	return used
}
