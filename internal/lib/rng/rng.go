// Package rng is the one generator behind every seed in Petak.
//
// It is SplitMix64 (Steele, Lea and Flood, 2014). Its sequence, and the way
// that each method consumes it, are frozen by a test: deal 42 must be the same
// on every machine and in every release.
package rng

import "math/bits"

// gamma is 2^64 divided by the golden ratio, the generator's increment.
const gamma = 0x9E3779B97F4A7C15

// Source is a stream of pseudo-random numbers. A copy continues the same
// stream on its own. The zero value is the stream of seed 0.
type Source struct{ state uint64 }

// New returns the stream of a seed. Neighbouring seeds give unrelated streams.
func New(seed uint64) Source { return Source{state: seed} }

// Derive returns a seed for the n-th independent use of another seed.
func Derive(seed, n uint64) uint64 { return mix(mix(seed+gamma) + n*gamma) }

// Uint64 returns the next 64 bits.
func (s *Source) Uint64() uint64 {
	s.state += gamma
	return mix(s.state)
}

// IntN returns a number in [0, n) without bias, by Lemire's method of
// multiplying and rejecting. n must be positive.
func (s *Source) IntN(n int) int {
	bound := uint64(n)
	high, low := bits.Mul64(s.Uint64(), bound)
	if low < bound {
		for least := -bound % bound; low < least; {
			high, low = bits.Mul64(s.Uint64(), bound)
		}
	}
	return int(high)
}

// Float64 returns a number in [0, 1).
func (s *Source) Float64() float64 { return float64(s.Uint64()>>11) / (1 << 53) }

// Shuffle puts items in a uniformly random order.
func Shuffle[T any](s *Source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}
