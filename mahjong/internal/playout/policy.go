package playout

import "unsafe"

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

// Weights is a policy: tables of weights, each indexed by a few facts about a move.
// In their comments "length" is that of a tile's row, as a bucket.
type Weights struct {
	// For each tile taken.
	takenPlace   [piles][longest]int16      // its pile, and its row's exact length
	takenNext    [2][lengths][classes]int16 // the next in the row: covered?, length, class
	takenSecond  [2][classes]int16          // the one after that: covered?, class
	takenFar     [2][lengths][classes]int16 // the row's other end: free?, length, class
	takenOutside [2][2][classes]int16       // a tile that it blocks outside the row: beneath?, freed?, class
	takenBelow   [4][lengths]int16          // a tile beneath: its distance from an end, length
	takenBeside  [2][lengths]int16          // a row at its side: other end free?, length
	takenBound   [4][lengths]int16          // bound tiles in its row, length
	takenStage   [stages][piles]int16       // stage, pile
	urgeNext     [2][urges]int16            // the next in the row: covered?, urge
	urgeSecond   [2][urges]int16            // the second, likewise
	urgeThird    [2][urges]int16            // and the third
	urgeOutside  [2][urges]int16            // a tile outside the row: freed?, urge
	takenRun     [4][lengths]int16          // uncovered tiles that come next, length

	// For each of the two that stay. The first three go by its access and its partner's.
	keptPile     [accesses][accesses][piles]int16
	keptRow      [accesses][accesses][lengths]int16
	keptWalls    [accesses][accesses][walls]int16
	keptStage    [stages][piles + 1]int16 // if the partner is unseen: stage, and pile or that both are
	keptTogether [3][lengths]int16        // if both are in one row: their distance, length
	keptWorth    [8][accesses]int16       // if it is free: what it holds up, the partner's access

	// For the move as a whole.
	takenInRow  [lengths]int16 // if both tiles are in one row
	takenOfMany int16          // if more than two stay
}

// NumWeights counts the weights of a policy.
const NumWeights = int(unsafe.Sizeof(Weights{}) / unsafe.Sizeof(int16(0)))

// Flat returns the same weights as one list, which is how training sees them.
func (w *Weights) Flat() *[NumWeights]int16 { return (*[NumWeights]int16)(unsafe.Pointer(w)) }

// indexOf returns the place in [Weights.Flat] of one of the weights.
func (w *Weights) indexOf(weight *int16) uint16 {
	return uint16((uintptr(unsafe.Pointer(weight)) - uintptr(unsafe.Pointer(w))) / unsafe.Sizeof(*weight))
}

// Learned returns the policy that was learned from its own games. It must not be modified.
func Learned() *Weights { return (*Weights)(unsafe.Pointer(&learned)) }

// WeightUnit is the score that makes a move e times as likely in training.
const WeightUnit = 256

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
