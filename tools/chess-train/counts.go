package main

import (
	"math"
	"unsafe"

	"github.com/petak/petak/internal/lib/nnue"
)

type (
	// units is the part of a row that hears the counts.
	units [nnue.Informed]float32
	// countInputs is one view's counts, its own side's first, as the model sees them.
	countInputs [2 * nnue.Tallies]float32
	countMatrix [2 * nnue.Tallies]units
)

// maxCountWeight keeps a weight within a byte once it has been scaled back.
const maxCountWeight = math.MaxInt8 * leastSpread / nnue.One

// leastSpread keeps a count that is nearly always 0 from being scaled up far.
const leastSpread = 1.0

func informed(r *row) *units { return (*units)(r[nnue.Hidden-nnue.Informed:]) }

func countWeights(rows *[networkRows]row) *countMatrix {
	return (*countMatrix)(unsafe.Pointer(&rows[countRows]))
}

// countScales centres each count and brings all to a like size, so that one
// learning rate suits them. The engine's weights have this folded in.
type countScales struct{ mean, factor [nnue.Tallies]float32 }

func (s *countScales) measure(examples []example) {
	for i := range nnue.Tallies {
		var sum, squares, n float64
		for e := 0; e < len(examples); e += 1 + len(examples)>>14 {
			for _, counts := range &examples[e].counts {
				x := float64(counts[i])
				sum, squares, n = sum+x, squares+x*x, n+1
			}
		}
		mean := sum / n
		s.mean[i], s.factor[i] = float32(mean), float32(1/max(leastSpread, 2*math.Sqrt(max(0, squares/n-mean*mean))))
	}
}

func (s *countScales) apply(views *[2]countInputs, counts *[2][nnue.Tallies]uint8, mover int) {
	for side := range views {
		for i, count := range &counts[mover^side] {
			x := (float32(count) - s.mean[i]) * s.factor[i]
			views[side][i], views[side^1][nnue.Tallies+i] = x, x
		}
	}
}

// fold sets the counts' weights in n, and moves their means into its bias.
func (s *countScales) fold(n *nnue.Network, weights *countMatrix) {
	for unit := range nnue.Informed {
		var shift float64
		for c := range weights {
			weight := math.Round(float64(weights[c][unit] * s.factor[c%nnue.Tallies] * nnue.One))
			n.Counted[c][unit] = int8(weight)
			shift += weight * float64(s.mean[c%nnue.Tallies])
		}
		n.Bias[nnue.Hidden-nnue.Informed+unit] -= int16(math.Round(shift))
	}
}

// unfold is the reverse of fold.
func (s *countScales) unfold(n *nnue.Network, weights *countMatrix, bias *units) {
	for unit := range bias {
		var shift float64
		for c := range weights {
			weight := float64(n.Counted[c][unit])
			weights[c][unit] = float32(weight) / nnue.One / s.factor[c%nnue.Tallies]
			shift += weight * float64(s.mean[c%nnue.Tallies])
		}
		bias[unit] += float32(math.Round(shift)) / nnue.One
	}
}
