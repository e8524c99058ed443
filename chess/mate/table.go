package mate

import "github.com/petak/petak/chess"

// A proof is what is known of one position, in the attacker's moves. Both
// bounds are facts, whatever path led to the position.
type proof struct {
	key     uint64
	move    chess.Move // the mating move, the refutation, or the best try so far
	refuted uint8      // there is no mate within this many
	mates   uint8      // there is a mate within this many; 0 if none is known
}

func (p *proof) weight() uint8 { return max(p.refuted, p.mates) }

const (
	// The table starts small enough for the processor's cache and doubles as it
	// fills, to 64 MiB. Most problems are solved before it is large.
	minProofs = 1 << 12
	maxProofs = 1 << 22
	// proofWays is the proofs in one cache line, of which the cheapest gives way.
	proofWays = 4
)

type proofTable struct {
	proofs []proof
	added  int
}

func (t *proofTable) reset() {
	if t.proofs == nil {
		t.proofs = make([]proof, minProofs)
	}
	t.proofs, t.added = t.proofs[:minProofs], 0
	clear(t.proofs)
}

func (t *proofTable) bucket(key uint64) []proof {
	first := int(key) & (len(t.proofs) - 1) &^ (proofWays - 1)
	return t.proofs[first : first+proofWays]
}

// find returns a position's proof, which is blank if it has none.
func (t *proofTable) find(key uint64) proof {
	for _, p := range t.bucket(key) {
		if p.key == key {
			return p
		}
	}
	return proof{key: key}
}

func (t *proofTable) store(p proof) {
	bucket := t.bucket(p.key)
	victim := &bucket[0]
	for i := range bucket {
		if bucket[i].key == p.key {
			bucket[i] = p
			return
		}
		if bucket[i].weight() < victim.weight() {
			victim = &bucket[i]
		}
	}
	*victim = p
	if t.added++; 2*t.added > len(t.proofs) && len(t.proofs) < maxProofs {
		t.grow()
	}
}

// grow doubles the table. A proof stays where it is, or moves to the same place
// in the new half.
func (t *proofTable) grow() {
	half := len(t.proofs)
	t.proofs = append(t.proofs, make([]proof, half)...)
	for i, p := range t.proofs[:half] {
		if int(p.key)&half != 0 {
			t.proofs[i], t.proofs[half+i] = proof{}, p
		}
	}
}
