// Package nnue is the arithmetic and the file format of the chess engine's
// efficiently updatable neural network (Yu Nasu, 2018).
//
// Each side has a view of the board, turned so that it plays up and mirrored so
// that its king is on the queen's side. Every piece on its square is a feature,
// and a view's accumulator is the sum of its features' rows, so a move changes
// it by two or three rows. Some units also hear the counts of a [Survey]. The two
// accumulators, the mover's first, are clipped, squared and weighed by one of a few
// heads, chosen by the number of pieces.
//
// Everything is integer arithmetic, and gives the same numbers on every machine.
package nnue

//go:generate go run -C ../../../tools -tags purego ./chess-kernels -out ../internal/lib/nnue/kernels_amd64.s -pkg nnue

// The network's shape.
const (
	Features = 1024 // a quarter of them name no piece
	Hidden   = 192
	Heads    = 4
	Tallies  = 48 // counts for each side
	Informed = 32 // the last units, which also hear the counts
)

// The fixed-point units.
const (
	One       = 255 // 1.0 in an accumulator, and where it is clipped
	HeadOne   = 64  // 1.0 in a head's weights
	MaxWeight = 127 // of a head, so that One times a weight fits 16 bits
	// Scale turns the output, a log-odds of winning, into centipawns. It is the
	// inverse of the slope in Lichess's formula for winning chances.
	Scale = 272
)

// Row is an accumulator, or what one feature adds to it.
type Row [Hidden]int16

// Network holds the weights. It does not change once it has been read.
type Network struct {
	Rows     [Features]Row
	Bias     Row
	arranged countWeights                // set by Read
	Counted  [2 * Tallies][Informed]int8 // for a view's own counts and then the other side's
	Head     [Heads][2]Row               // for the mover's accumulator and the other
	HeadBias [Heads]int16                // in centipawns
}

// Feature is a piece on a square in some view.
type Feature = uint16

// View is how one side sees the board.
type View uint16

// NewView returns the view of a side, 0 for White or 1 for Black, whose king is
// on a square. Squares and pieces are numbered as in package chess.
func NewView(side, king uint8) View {
	const otherColour, flipRanks, flipFiles = 8 << 6, 56, 7
	return View(side&1)*(otherColour|flipRanks) | View(king>>2&1)*flipFiles
}

// NewFeature returns the feature of a piece on a square, on the board as it stands.
func NewFeature(piece, square uint8) Feature { return Feature(piece)<<6 | Feature(square) }

// See returns what a feature of the board is in this view. Those of empty squares
// all become 0, so that one row of zeros stays in the cache.
func (v View) See(f Feature) Feature {
	seen := f ^ Feature(v)
	if f < 1<<6 {
		seen = 0
	}
	return seen
}

// Real reports whether a feature names a piece.
func Real(f Feature) bool { return f>>6&7 != 0 && f>>6&7 != 7 }

// HeadFor returns the head that judges a board with 2 to 32 pieces.
func HeadFor(pieces int) int { return (pieces - 1) / 8 & (Heads - 1) }

func (n *Network) row(f Feature) *Row { return &n.Rows[f%Features] }

// Refresh sets an accumulator from all its features.
func (n *Network) Refresh(acc *Row, features []Feature) {
	*acc = n.Bias
	for _, f := range features {
		add(acc, acc, n.row(f))
	}
}

// Change is what a move does to both views: the features of the piece that lands,
// of the one that leaves and of any victim. Feature 0 names no piece and adds nothing.
type Change [2]struct{ To, From, Victim Feature }

// Update sets both accumulators from those before a change.
func (n *Network) Update(acc, before *[2]Row, c *Change) { update(acc, before, &n.Rows, c) }

// Evaluate returns the worth of a position to the side to move, in centipawns.
// The accumulators are White's and Black's.
func (n *Network) Evaluate(acc *[2]Row, s *Survey, turn, pieces int) int {
	h, us, them := HeadFor(pieces), turn&1, turn&1^1
	sum := weigh(&acc[us], &acc[them], &n.Head[h], &s.Counts[us], &s.Counts[them], &n.arranged)
	return int(int64(sum)*Scale/(One*One*HeadOne)) + int(n.HeadBias[h])
}

// countWeights is Network.Counted in the orders that the kernels want.
type countWeights struct {
	quads [2 * Tallies / 4][Informed][4]int8 // four counts side by side
	lanes [2 * Tallies][Informed / 4]uint64  // four units summed into a word, 16 bits apart
}

func (w *countWeights) arrange(counted *[2 * Tallies][Informed]int8) {
	*w = countWeights{}
	for c := range counted {
		for unit, weight := range &counted[c] {
			w.quads[c/4][unit][c%4] = weight
			w.lanes[c][unit/4] += uint64(weight) << (unit % 4 * 16)
		}
	}
}
