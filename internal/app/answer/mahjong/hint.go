package mahjong

import (
	"context"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
)

// Hint is the answer of hint.
type Hint struct {
	Move     *mahjong.Move `json:"move"`
	Win      float64       `json:"win"`
	Safe     bool          `json:"safe"`
	Playouts int           `json:"playouts"`
	Reason   string        `json:"reason"`
	Count    int           `json:"count,omitempty"`

	Advice hint.Advice `json:"-"`
}

// Advise finds the best move from the faces of a view. The index is its place in a batch.
func Advise(ctx context.Context, adviser *hint.Adviser, view mahjong.Position, seed uint64, index int) (Hint, error) {
	adviser.Seed = rng.Derive(seed, uint64(index))
	advice, err := adviser.Advise(ctx, view)
	a := Hint{Win: advice.Win, Safe: advice.Safe, Playouts: advice.Playouts, Reason: advice.Reason.String(), Count: advice.Count, Advice: advice}
	if advice.Found {
		a.Move = &advice.Move
	}
	return a, err
}
