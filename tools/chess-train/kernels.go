package main

import "math"

// These define what the vector kernels compute, up to rounding.

// Adam's constants (Kingma and Ba, 2015). Slopes are sums over a batch, and
// epsilon keeps a feature that is hardly ever seen from taking full steps.
const (
	beta1   = 0.9
	beta2   = 0.99
	epsilon = 1e-4
)

// gatherPlain sets sum to the sum of the chosen rows.
func gatherPlain(sum *row, rows []row, chosen []uint16) {
	*sum = row{}
	for _, r := range chosen {
		for i, x := range &rows[r] {
			sum[i] += x
		}
	}
}

// scatterPlain adds term to each of the chosen rows.
func scatterPlain(term *row, rows []row, chosen []uint16) {
	for _, r := range chosen {
		for i, x := range term {
			rows[r][i] += x
		}
	}
}

// weighPlain returns what an accumulator adds to the output.
func weighPlain(acc, head *row) (sum float32) {
	for i, x := range acc {
		x = max(0, min(x, 1))
		sum += x * x * head[i]
	}
	return sum
}

// unweighPlain carries the output's slope back: it adds to the head's, and
// replaces the accumulator with its own.
func unweighPlain(acc, head, headSlope *row, slope float32) {
	for i, x := range acc {
		x = max(0, min(x, 1))
		headSlope[i] += slope * x * x
		if acc[i] = 0; x < 1 {
			acc[i] = 2 * slope * x * head[i]
		}
	}
}

// adamPlain steps a row of parameters, scaled by keep and held within ±limit.
func adamPlain(p, slope, mean, square *row, rate, keep, limit float32) {
	for i, g := range slope {
		mean[i] = beta1*mean[i] + (1-beta1)*g + tiny
		square[i] = beta2*square[i] + (1-beta2)*g*g + tiny
		p[i] = max(-limit, min(keep*p[i]-rate*mean[i]/(float32(math.Sqrt(float64(square[i])))+epsilon), limit))
	}
}

// tiny keeps idle averages from decaying into denormal numbers, which are slow.
const tiny = 1e-20

// informPlain adds what the counts say to the units that hear them.
func informPlain(acc *units, weights *countMatrix, counts *countInputs) {
	for c, x := range counts {
		for i, weight := range &weights[c] {
			acc[i] += x * weight
		}
	}
}

// uninformPlain carries those units' slope back to the counts' weights.
func uninformPlain(slope *units, weightSlope *countMatrix, counts *countInputs) {
	for c, x := range counts {
		for i, s := range slope {
			weightSlope[c][i] += x * s
		}
	}
}
