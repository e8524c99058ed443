package chess

import "github.com/petak/petak/internal/lib/rng"

// keys holds a random number for each feature of a position, and a hash is the
// exclusive or of those present (Zobrist, 1970). Callers store hashes, so the
// seed and the order of drawing are frozen by a test.
var keys struct {
	piece    [16][64]uint64
	castling [64]uint64 // by the rook's square
	passed   [64]uint64 // by the en-passant square; 0 for none
	black    uint64
}

func drawKeys() {
	source := rng.New(0)
	for piece := range Piece(16) {
		for s := range NoSquare {
			if piece.valid() {
				keys.piece[piece][s] = source.Uint64()
			}
		}
	}
	for s := range NoSquare {
		keys.castling[s], keys.passed[s] = source.Uint64(), source.Uint64()
	}
	keys.passed[0] = 0
	keys.black = source.Uint64()
}

func castlingHash(rooks Bitboard) (hash uint64) {
	for ; rooks != 0; rooks &= rooks - 1 {
		hash ^= keys.castling[rooks.First()&63]
	}
	return hash
}
