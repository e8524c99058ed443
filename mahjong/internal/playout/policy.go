package playout

import (
	"math/bits"

	"github.com/petak/petak/mahjong"
)

// The policy scores a move by adding up one weight from each of several
// tables. Some describe the two tiles taken: what they free, and how long their
// rows are. The others describe the two of that kind that stay, which the move
// binds to each other: what they hold up, and how hard each is to reach.

// The sizes of the tables' dimensions.
const (
	piles    = 8          // what a tile holds up outside its row: see pileBucket
	lengths  = 6          // tiles in a row: see lengthBuckets
	longest  = 12         // the same, counted singly
	classes  = 20         // the state of a tile's kind: see classOf
	levels   = 5          // what the free tiles of a kind hold up
	urges    = 5 * levels // those levels for each state in urgeOf
	accesses = 7          // how a tile is blocked: see access
	stages   = 6          // tiles still unseen: see stage
	walls    = 3          // sides of a tile on which its row has a bound tile
)

// Where each table starts among the weights.
const (
	takenPlace   = 0                                   // [pile][length]
	takenNext    = takenPlace + piles*longest          // [covered][length][class] of the next in the row
	takenSecond  = takenNext + 2*lengths*classes       // [covered][class] of the one after it
	takenFar     = takenSecond + 2*classes             // [free][length][class] of the row's other end
	takenOutside = takenFar + 2*lengths*classes        // [below][freed][class] of a tile outside the row
	takenBelow   = takenOutside + 2*2*classes          // [distance][length] of a tile beneath
	takenBeside  = takenBelow + 4*lengths              // [other end free][length] of a row at its side
	takenBound   = takenBeside + 2*lengths             // [bound tiles][length] of the row
	takenStage   = takenBound + 4*lengths              // [stage][pile]
	urgeNext     = takenStage + stages*piles           // [covered][urge] of the next in the row
	urgeSecond   = urgeNext + 2*urges                  // [covered][urge] of the one after it
	urgeThird    = urgeSecond + 2*urges                // and of the third
	urgeOutside  = urgeThird + 2*urges                 // [freed][urge] of a tile outside the row
	takenRun     = urgeOutside + 2*urges               // [uncovered tiles that come next][length]
	keptPile     = takenRun + 4*lengths                // [access][partner's access][pile]
	keptRow      = keptPile + accesses*accesses*piles  // [access][partner's access][length]
	keptWalls    = keptRow + accesses*accesses*lengths // [access][partner's access][walls]
	keptStage    = keptWalls + accesses*accesses*walls // [stage][pile, or unseen] when the partner is unseen
	keptTogether = keptStage + stages*(piles+1)        // [distance][length] when both are in one row
	keptWorth    = keptTogether + 3*lengths            // [level of what a free one holds up][partner's access]
	takenInRow   = keptWorth + 8*accesses              // [length] when both taken are in one row
	takenOfMany  = takenInRow + lengths                // when more than two stay

	// NumWeights counts the weights of a policy.
	NumWeights = takenOfMany + 1

	weightMask = 1<<12 - 1
)

// WeightUnit is the score that makes a move e times as likely in training.
const WeightUnit = 256

// Weights is a policy. Those past NumWeights are padding.
type Weights [weightMask + 1]int16

func pileBucket(under, beyond uint8) uint8 {
	switch {
	case under < 2 && beyond >= 5:
		return 6 + uint8(bit(beyond >= 12))
	case under < 4:
		return under
	}
	return 4 + uint8(bit(under >= 8))
}

var lengthBuckets = [16]uint8{0, 0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5}

func (r *row) length() uint { return uint(r.high-r.low) + 1 }
func (r *row) bucket() uint { return uint(lengthBuckets[min(r.length(), 15)]) }

// The classes of a tile that are not told by counting its kind.
const (
	classHidden = 0
	classOwn    = 1 // of the kind being taken
	classMany   = 2 // of a kind with more than four left
)

var many = [8]uint8{classMany, classMany, classMany, classMany, classMany, classMany, classMany, classMany}

// classOf is indexed by how many pairs of a kind are left, then by how many of
// its tiles are free and how many seen.
var classOf = [4][4][8]uint8{
	1: {{1: 3, 2: 4}, {1: 5, 2: 6}, {2: 6}},
	2: {{1: 7, 2: 8, 3: 9, 4: 10}, {1: 11, 2: 12, 3: 13, 4: 14}, {2: 15, 3: 16, 4: 17}, {3: 18, 4: 19}},
	3: {many, many, many, many},
}

// urgeOf is indexed like classOf. It sets apart a free tile that waits for its
// partner, and one, two or three free of four.
var urgeOf = [4][4]uint8{1: {1: 1}, 2: {1: 2, 2: 3, 3: 4}}

// A scorer adds up the weights of a move's features.
type scorer struct {
	*Board
	weights *Weights
	reader  uint64    // the bit of the kind being scored
	trace   *[]uint16 // receives the features, if not nil
}

func (s *scorer) weight(feature uint) int {
	if s.trace != nil {
		*s.trace = append(*s.trace, uint16(feature))
	}
	return int(s.weights[feature&weightMask])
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
	score := s.weight(takenPlace+uint(p.pile)*longest+min(r.length(), longest)-1) +
		s.weight(takenBound+uint(min(bits.OnesCount64(r.bound), 3))*lengths+r.bucket()) +
		s.weight(takenStage+s.stage()*piles+uint(p.pile))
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
	score := s.weight(takenNext+(covered(next)*lengths+bucket)*classes+uint(g.class)) +
		s.weight(urgeNext+covered(next)*urges+uint(g.urge))
	if length == 2 {
		return score
	}
	second, far := &s.tiles[(end+2*step)&slotMask], &s.tiles[(r.low+r.high-end)&slotMask]
	g = s.groupOf(second)
	score += s.weight(takenSecond+covered(second)*classes+uint(g.class)) +
		s.weight(urgeSecond+covered(second)*urges+uint(g.urge)) +
		s.weight(takenFar+(uint(freedom(far.blocks))*lengths+bucket)*classes+uint(s.groupOf(far).class))
	if length == 3 {
		return score
	}
	third := &s.tiles[(end+3*step)&slotMask]
	run := 1 - covered(next)
	run += run &^ covered(second)
	run += run / 2 &^ covered(third)
	return score + s.weight(urgeThird+covered(third)*urges+uint(s.groupOf(third).urge)) +
		s.weight(takenRun+run*lengths+bucket)
}

// outsideRow scores a tile that is blocked from another row.
func (s *scorer) outsideRow(l link) int {
	t := &s.tiles[l.to&slotMask]
	g, r, freed := s.groupOf(t), s.rowOf(t), uint(freedom(t.blocks-l.by))
	score := s.weight(takenOutside + (uint(l.by/byAbove)*2+freed)*classes + uint(g.class))
	if l.by == byAbove {
		return score + s.weight(takenBelow+min(r.distance(l.to), 3)*lengths+r.bucket())
	}
	far := &s.tiles[(r.low+r.high-l.to)&slotMask]
	return score + s.weight(urgeOutside+freed*urges+uint(g.urge)) +
		s.weight(takenBeside+uint(freedom(far.blocks))*lengths+r.bucket())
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
		return s.weight(keptStage + s.stage()*(piles+1) + piles)
	}
	score := s.keptSeen(i, a*accesses+b)
	if a == 0 {
		score += s.weight(keptWorth + uint(min((s.worth(i)+3)/4, 7))*accesses + b)
	}
	if b == accessHidden {
		return score + s.weight(keptStage+s.stage()*(piles+1)+uint(s.places[i&slotMask].pile))
	}
	if r := s.tiles[i&slotMask].row; r == s.tiles[j&slotMask].row {
		score += s.weight(keptTogether + uint(min(max(i, j)-min(i, j), 3)-1)*lengths + s.rows[r&slotMask].bucket())
	}
	return score + s.keptSeen(j, b*accesses+a)
}

func (s *scorer) keptSeen(i slot, both uint) int {
	r := s.rowOf(&s.tiles[i&slotMask])
	around := bits.RotateLeft64(r.bound, -int(i)) // the tiles to its right come out low, and the others high
	sides := uint(bit(uint32(around) != 0) + bit(around>>32 != 0))
	return s.weight(keptPile+both*piles+uint(s.places[i&slotMask].pile)) +
		s.weight(keptRow+both*lengths+r.bucket()) +
		s.weight(keptWalls+both*walls+sides)
}

// pair scores what depends on both tiles of a move.
func (s *scorer) pair(i, j slot) int {
	if r := s.tiles[i&slotMask].row; r == s.tiles[j&slotMask].row {
		return s.weight(takenInRow + s.rows[r&slotMask].bucket())
	}
	return 0
}

// move scores any legal move.
func (s *scorer) move(i, j slot) int {
	score := s.taken(i) + s.taken(j) + s.pair(i, j)
	g := &s.groups[s.tiles[i&slotMask].shown]
	if g.left != 4 {
		return score + s.weight(takenOfMany)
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
	s := scorer{Board: b, weights: w, trace: features}
	k := b.tiles[m[0]].shown
	defer s.end(k, s.begin(k))
	return s.move(slot(m[0]), slot(m[1]))
}
