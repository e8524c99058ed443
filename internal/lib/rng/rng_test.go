package rng

import (
	"math"
	"slices"
	"testing"
)

// These values are a promise: a change to them changes every seeded deal.
func TestSequenceIsFrozen(t *testing.T) {
	s := New(0)
	// The published first outputs of SplitMix64.
	for _, want := range []uint64{0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F} {
		if got := s.Uint64(); got != want {
			t.Errorf("Uint64() = %#x, want %#x", got, want)
		}
	}
	s = New(42)
	items := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	Shuffle(&s, items)
	if want := []int{8, 3, 6, 5, 4, 0, 9, 2, 1, 7}; !slices.Equal(items, want) {
		t.Errorf("Shuffle = %v, want %v", items, want)
	}
	if got, want := s.Float64(), 0.6184820663561348; got != want {
		t.Errorf("Float64() = %v, want %v", got, want)
	}
	if got, want := Derive(42, 7), uint64(0x32028F50341EBD74); got != want {
		t.Errorf("Derive(42, 7) = %#x, want %#x", got, want)
	}
}

func TestShuffleIsUniformOverNeighbouringSeeds(t *testing.T) {
	const orders, each = 24, 1000
	counts := map[[4]int]int{}
	for seed := range uint64(orders * each) {
		s, items := New(seed), [4]int{0, 1, 2, 3}
		Shuffle(&s, items[:])
		counts[items]++
	}
	var chiSquare float64
	for _, n := range counts {
		chiSquare += math.Pow(float64(n-each), 2) / each
	}
	// With 23 degrees of freedom, chance passes 49.7 once in a thousand.
	if len(counts) != orders || chiSquare > 49.7 {
		t.Errorf("%d orders with χ² = %.1f", len(counts), chiSquare)
	}
}
