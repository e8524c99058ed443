package main

import (
	"math"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong/internal/value"
)

type (
	vector     = [value.Width]float32
	parameters = value.Parameters[float32]
)

// A model is the network in floating point, with what it takes to improve it.
type model struct {
	weights, gradient  parameters
	momentum, variance parameters
	rounded            value.Parameters[int16]
	steps              int

	// Of the last input.
	groups         []vector
	pooled, hidden vector
}

func newModel(random *rng.Source) *model {
	m := new(model)
	scatter := func(v *vector, size float32) {
		for i := range v {
			v[i] = size * float32(2*random.Float64()-1)
		}
	}
	// Every vector of a role starts the same, so a rare one starts as a typical one.
	for i := range m.weights.Group {
		if i%(12*6) == 0 {
			scatter(&m.weights.Group[i], 0.1)
		} else {
			m.weights.Group[i] = m.weights.Group[i-1]
		}
	}
	for j := range m.weights.Hidden {
		scatter(&m.weights.Hidden[j], 0.25)
	}
	scatter(&m.weights.Output, 0.25)
	scatter(&m.weights.Direct, 0.25)
	return m
}

func add(sum, v *vector) {
	for i := 0; i < len(sum); i += 4 {
		sum[i] += v[i]
		sum[i+1] += v[i+1]
		sum[i+2] += v[i+2]
		sum[i+3] += v[i+3]
	}
}

func addScaled(sum, v *vector, scale float32) {
	for i := range sum {
		sum[i] += scale * v[i]
	}
}

func dot(a, b *vector) (sum float32) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// chance is [value.Network.Chance] in its plain form, from 0 to 1.
func (m *model) chance(in *value.Input) float32 {
	w := &m.weights
	m.groups = m.groups[:0]
	for _, pick := range in.Groups {
		m.groups = append(m.groups, w.Group[pick])
	}
	for _, tile := range in.Tiles {
		for t, pick := range tile.Picks {
			add(&m.groups[tile.Group], &w.Tile[t][pick])
		}
	}
	m.pooled = vector{}
	for g := range m.groups {
		for i, x := range &m.groups[g] {
			m.pooled[i] += x * above0(x) / value.PoolDivisor
		}
	}
	for j := range m.hidden {
		x := dot(&w.Hidden[j], &m.pooled)
		for t, pick := range in.Board {
			x += w.Board[t][pick][j]
		}
		m.hidden[j] = max(x, 0)
	}
	logOdds := dot(&w.Output, &m.hidden) + dot(&w.Direct, &m.pooled)
	return float32(1 / (1 + math.Exp(-float64(logOdds))))
}

// above0 is 1 for a positive number and 0 for a negative one, without a branch.
func above0(x float32) float32 { return float32(int32(^math.Float32bits(x) >> 31)) }

// learn adds to the gradient that brings an input's chance nearer to a target.
func (m *model) learn(in *value.Input, target float32) {
	w, g := &m.weights, &m.gradient
	miss := target - m.chance(in)
	addScaled(&g.Output, &m.hidden, miss)
	addScaled(&g.Direct, &m.pooled, miss)
	var byPooled vector
	addScaled(&byPooled, &w.Direct, miss/value.PoolDivisor)
	for j, x := range m.hidden {
		if x > 0 {
			slope := miss * w.Output[j]
			addScaled(&g.Hidden[j], &m.pooled, slope)
			addScaled(&byPooled, &w.Hidden[j], slope/value.PoolDivisor)
			for t, pick := range in.Board {
				g.Board[t][pick][j] += slope
			}
		}
	}
	for n, pick := range in.Groups {
		group := &m.groups[n] // becomes the slope by its sum
		for i, x := range group {
			group[i] = byPooled[i] * above0(x)
		}
		add(&g.Group[pick], group)
	}
	for _, tile := range in.Tiles {
		for t, pick := range tile.Picks {
			add(&g.Tile[t][pick], &m.groups[tile.Group])
		}
	}
}

const (
	beta1, beta2 = 0.8, 0.998 // Adam's memories of the gradient and of its square
	// damping is added to the gradient's spread, so a rare vector moves slowly.
	damping = 0.01
	decay   = 0.02
)

// step applies the gradient by Adam (Kingma and Ba, 2015), and clears it.
func (m *model) step(rate float32) {
	m.steps++
	warmth := float32(1 / (1 - math.Pow(beta2, float64(m.steps))))
	momentum, variance, gradient := m.momentum.Vectors(), m.variance.Vectors(), m.gradient.Vectors()
	for n, weights := range m.weights.Vectors() {
		mean, square, slopes := momentum[n], variance[n], gradient[n]
		if *slopes == (vector{}) {
			continue
		}
		for i, g := range slopes {
			mean[i] += (1 - beta1) * (g - mean[i])
			square[i] += (1 - beta2) * (g*g - square[i])
			if g == 0 && math.Abs(float64(mean[i])) < 1e-12 { // denormal numbers are slow
				mean[i], square[i] = 0, max(square[i], 1e-20)
			}
			spread := float32(math.Sqrt(float64(square[i]*warmth))) + damping
			weights[i] += rate * (mean[i]/spread - decay*weights[i])
		}
		*slopes = vector{}
	}
}

// units calls f with each vector, its stored twin, and the stored weight that means 1.
func (m *model) units(f func(exact *vector, stored *[value.Width]int16, unit float32)) {
	exact, stored := m.weights.Vectors(), m.rounded.Vectors()
	const head = value.Width + 2 // Hidden, Output and Direct come last
	for n := range exact {
		if n < len(exact)-head {
			f(exact[n], stored[n], value.Unit)
		} else {
			f(exact[n], stored[n], value.HeadUnit)
		}
	}
}

// round returns the weights as they are stored.
func (m *model) round() *value.Parameters[int16] {
	m.units(func(exact *vector, stored *[value.Width]int16, unit float32) {
		limit := int32(unit) * value.MaxWeight / value.Unit
		for i, w := range exact {
			stored[i] = int16(min(max(int32(math.RoundToEven(float64(w*unit))), -limit), limit))
		}
	})
	return &m.rounded
}

// load starts from stored weights.
func (m *model) load(weights *value.Parameters[int16]) {
	m.rounded = *weights
	m.units(func(exact *vector, stored *[value.Width]int16, unit float32) {
		for i, w := range stored {
			exact[i] = float32(w) / unit
		}
	})
}
