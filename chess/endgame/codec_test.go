package endgame

import (
	"slices"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/rng"
)

func TestCodecsGiveBackTheLargestBlock(t *testing.T) {
	random, p := rng.New(1), new(buffers)
	for _, c := range []codec{newCodec(1), changesCodec{}} {
		for _, mask := range []uint64{0, 1, 1<<64 - 1} {
			rows, got := make([]row, len(codes{})*rowsInBlock), make([]row, len(codes{})*rowsInBlock)
			for i := range 64 * len(rows) {
				rows[i/64][i%64] = chess.Bitboard(random.Uint64() & mask)
			}
			packed := slices.Clone(c.pack(rows, p))
			if len(packed) > maxBlockBytes || !c.unpack(packed, got, p) || !slices.Equal(got, rows) {
				t.Errorf("%T, with the bits %x: %d bytes", c, mask, len(packed))
			}
		}
	}
}
