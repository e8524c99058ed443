package playout

import (
	"math/bits"

	"github.com/petak/petak/mahjong"
)

// A scorer adds up the weights of a move's features.
type scorer struct {
	*Board
	*Weights
	reader uint64    // the bit of the kind being scored
	trace  *[]uint16 // receives the features, if not nil
}

func (s *scorer) weight(w *int16) int {
	if s.trace != nil {
		*s.trace = append(*s.trace, s.indexOf(w))
	}
	return int(*w)
}

// groupOf and rowOf note that the kind being scored depends on what they return.

func (s *scorer) groupOf(t *tile) *group {
	g := &s.groups[t.shown]
	g.readers |= s.reader
	return g
}

func (s *scorer) rowOf(t *tile) *row {
	r := &s.rows[t.row&slotMask]
	r.readers |= s.reader
	return r
}

// begin starts on the moves of one kind, and end finishes with them.
func (s *scorer) begin(k uint8) (class uint8) {
	s.reader = 1 << (k & 63)
	class, s.groups[k].class = s.groups[k].class, classOwn
	return class
}

func (s *scorer) end(k, class uint8) { s.groups[k].class = class }

func (s *scorer) stage() uint { return uint(min((s.unseen+5)/10, stages-1)) }

func covered(t *tile) uint { return uint(bit(t.blocks >= byAbove)) }

// distance counts the tiles between a tile and the nearer end of its row.
func (r *row) distance(i slot) uint { return uint(min(i-r.low, r.high-i)) }

// taken scores the removal of a free tile.
func (s *scorer) taken(i slot) int {
	p, r := &s.places[i&slotMask], s.rowOf(&s.tiles[i&slotMask])
	score := s.weight(&s.takenPlace[p.pile%piles][min(r.length()-1, longest-1)]) +
		s.weight(&s.takenBound[min(bits.OnesCount64(r.bound), 3)][r.bucket()]) +
		s.weight(&s.takenStage[s.stage()][p.pile%piles])
	if r.low != r.high {
		score += s.alongRow(i, r)
	}
	for _, l := range p.links[:p.outside] {
		if s.tiles[l.to&slotMask].blocks&gone == 0 {
			score += s.outsideRow(l)
		}
	}
	return score
}

// alongRow scores the tiles that wait behind one end of a row.
func (s *scorer) alongRow(end slot, r *row) int {
	length, bucket, step := r.length(), r.bucket(), slot(bit(end == r.low))*2-1
	next := &s.tiles[(end+step)&slotMask]
	g := s.groupOf(next)
	score := s.weight(&s.takenNext[covered(next)][bucket][g.class]) +
		s.weight(&s.urgeNext[covered(next)][g.urge])
	if length == 2 {
		return score
	}
	second, far := &s.tiles[(end+2*step)&slotMask], &s.tiles[(r.low+r.high-end)&slotMask]
	g = s.groupOf(second)
	score += s.weight(&s.takenSecond[covered(second)][g.class]) +
		s.weight(&s.urgeSecond[covered(second)][g.urge]) +
		s.weight(&s.takenFar[freedom(far.blocks)][bucket][s.groupOf(far).class])
	if length == 3 {
		return score
	}
	third := &s.tiles[(end+3*step)&slotMask]
	run := 1 - covered(next)
	run += run &^ covered(second)
	run += run / 2 &^ covered(third)
	return score + s.weight(&s.urgeThird[covered(third)][s.groupOf(third).urge]) +
		s.weight(&s.takenRun[run][bucket])
}

// outsideRow scores a tile that is blocked from another row.
func (s *scorer) outsideRow(l link) int {
	t := &s.tiles[l.to&slotMask]
	g, r, freed := s.groupOf(t), s.rowOf(t), uint(freedom(t.blocks-l.by))
	score := s.weight(&s.takenOutside[l.by/byAbove][freed][g.class])
	if l.by == byAbove {
		return score + s.weight(&s.takenBelow[min(r.distance(l.to), 3)][r.bucket()])
	}
	far := &s.tiles[(r.low+r.high-l.to)&slotMask]
	return score + s.weight(&s.urgeOutside[freed][g.urge]) +
		s.weight(&s.takenBeside[freedom(far.blocks)][r.bucket()])
}

// A tile's access is 0 if it is free, 1 to 4 by the tiles between it and the
// end of its row, or one of these.
const (
	accessCovered = 5
	accessHidden  = 6
)

func (s *scorer) access(i slot) uint {
	t := &s.tiles[i&slotMask]
	switch {
	case t.shown == hidden:
		return accessHidden
	case t.blocks >= byAbove:
		return accessCovered
	}
	// An end of the row that another row blocks counts as two more tiles.
	r := &s.rows[t.row&slotMask]
	toLow := i - r.low + 2*slot(bit(s.tiles[r.low&slotMask].blocks&(3*byLeft) != 0))
	toHigh := r.high - i + 2*slot(bit(s.tiles[r.high&slotMask].blocks&(3*byRight) != 0))
	return uint(min(toLow, toHigh, 4))
}

// kept scores leaving two tiles as each other's only partner.
func (s *scorer) kept(i, j slot) int {
	a, b := s.access(i), s.access(j)
	if a > b {
		i, j, a, b = j, i, b, a
	}
	if a == accessHidden {
		return s.weight(&s.keptStage[s.stage()][piles])
	}
	score := s.keptSeen(i, a, b)
	if a == 0 {
		score += s.weight(&s.keptWorth[min((s.worth(i)+3)/4, 7)][b])
	}
	if b == accessHidden {
		return score + s.weight(&s.keptStage[s.stage()][s.places[i&slotMask].pile])
	}
	if r := s.tiles[i&slotMask].row; r == s.tiles[j&slotMask].row {
		score += s.weight(&s.keptTogether[min(max(i, j)-min(i, j), 3)-1][s.rows[r&slotMask].bucket()])
	}
	return score + s.keptSeen(j, b, a)
}

func (s *scorer) keptSeen(i slot, access, partners uint) int {
	r := s.rowOf(&s.tiles[i&slotMask])
	around := bits.RotateLeft64(r.bound, -int(i)) // the tiles to its right come out low, and the others high
	sides := uint(bit(uint32(around) != 0) + bit(around>>32 != 0))
	return s.weight(&s.keptPile[access][partners][s.places[i&slotMask].pile%piles]) +
		s.weight(&s.keptRow[access][partners][r.bucket()]) +
		s.weight(&s.keptWalls[access][partners][sides])
}

// pair scores what depends on both tiles of a move.
func (s *scorer) pair(i, j slot) int {
	if r := s.tiles[i&slotMask].row; r == s.tiles[j&slotMask].row {
		return s.weight(&s.takenInRow[s.rows[r&slotMask].bucket()])
	}
	return 0
}

// move scores any legal move.
func (s *scorer) move(i, j slot) int {
	score := s.taken(i) + s.taken(j) + s.pair(i, j)
	g := &s.groups[s.tiles[i&slotMask].shown]
	if g.left != 4 {
		return score + s.weight(&s.takenOfMany)
	}
	var stay [4]slot
	n := 0
	for _, m := range s.members[g.first : g.first+4] {
		stay[n&3] = m
		n += int(bit(m != i && m != j))
	}
	return score + s.kept(stay[0], stay[1])
}

// Score returns the policy's liking for a legal move. If features is not nil,
// the index of each weight in the sum is appended to it.
func (b *Board) Score(w *Weights, m mahjong.Move, features *[]uint16) int {
	s := scorer{Board: b, Weights: w, trace: features}
	k := b.tiles[m[0]].shown
	defer s.end(k, s.begin(k))
	return s.move(slot(m[0]), slot(m[1]))
}
