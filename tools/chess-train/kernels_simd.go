//go:build amd64 && goexperiment.simd

package main

import "simd/archsimd"

// These need AVX2 and FMA. gather and scatter keep a block of eight vectors in
// registers while they pass over the rows.

type (
	vector = archsimd.Float32x8
	block  [64]float32
)

func at(r *row, i int) *[8]float32   { return (*[8]float32)(r[i:]) }
func get(r *row, i int) vector       { return archsimd.LoadFloat32x8(at(r, i)) }
func all(x float32) vector           { return archsimd.BroadcastFloat32x8(x) }
func (b *block) get(i int) vector    { return archsimd.LoadFloat32x8((*[8]float32)(b[8*i:])) }
func (b *block) put(i int, v vector) { v.Store((*[8]float32)(b[8*i:])) }

func gather(sum *row, rows []row, chosen []uint16) {
	for i := 0; i <= len(sum)-len(block{}); i += len(block{}) {
		var v0, v1, v2, v3, v4, v5, v6, v7 vector
		for _, r := range chosen {
			b := (*block)(rows[r][i:])
			v0, v1, v2, v3 = v0.Add(b.get(0)), v1.Add(b.get(1)), v2.Add(b.get(2)), v3.Add(b.get(3))
			v4, v5, v6, v7 = v4.Add(b.get(4)), v5.Add(b.get(5)), v6.Add(b.get(6)), v7.Add(b.get(7))
		}
		b := (*block)(sum[i:])
		b.put(0, v0)
		b.put(1, v1)
		b.put(2, v2)
		b.put(3, v3)
		b.put(4, v4)
		b.put(5, v5)
		b.put(6, v6)
		b.put(7, v7)
	}
	archsimd.ClearAVXUpperBits()
}

func scatter(term *row, rows []row, chosen []uint16) {
	for i := 0; i <= len(term)-len(block{}); i += len(block{}) {
		t := (*block)(term[i:])
		v0, v1, v2, v3, v4, v5, v6, v7 := t.get(0), t.get(1), t.get(2), t.get(3), t.get(4), t.get(5), t.get(6), t.get(7)
		for _, r := range chosen {
			b := (*block)(rows[r][i:])
			b.put(0, v0.Add(b.get(0)))
			b.put(1, v1.Add(b.get(1)))
			b.put(2, v2.Add(b.get(2)))
			b.put(3, v3.Add(b.get(3)))
			b.put(4, v4.Add(b.get(4)))
			b.put(5, v5.Add(b.get(5)))
			b.put(6, v6.Add(b.get(6)))
			b.put(7, v7.Add(b.get(7)))
		}
	}
	archsimd.ClearAVXUpperBits()
}

func weigh(acc, head *row) float32 {
	var sum, zero vector
	one := all(1)
	for i := 0; i <= len(acc)-8; i += 8 {
		x := get(acc, i).Max(zero).Min(one)
		sum = x.Mul(x).MulAdd(get(head, i), sum)
	}
	var lanes [4]float32
	sum.GetLo().Add(sum.GetHi()).Store(&lanes)
	archsimd.ClearAVXUpperBits()
	return lanes[0] + lanes[1] + lanes[2] + lanes[3]
}

func unweigh(acc, head, headSlope *row, slope float32) {
	var zero vector
	one, s := all(1), all(slope)
	for i := 0; i <= len(acc)-8; i += 8 {
		x := get(acc, i).Max(zero).Min(one)
		sx := s.Mul(x)
		sx.MulAdd(x, get(headSlope, i)).Store(at(headSlope, i))
		sx.Add(sx).Mul(get(head, i)).Masked(x.Less(one)).Store(at(acc, i))
	}
	archsimd.ClearAVXUpperBits()
}

func adam(p, slope, mean, square *row, rate, keep, limit float32) {
	high, low, vRate, vKeep := all(limit), all(-limit), all(rate), all(keep)
	b1, c1, b2, c2, floor, eps := all(beta1), all(1-beta1), all(beta2), all(1-beta2), all(tiny), all(epsilon)
	for i := 0; i <= len(p)-8; i += 8 {
		g := get(slope, i)
		m := b1.MulAdd(get(mean, i), c1.MulAdd(g, floor))
		s := b2.MulAdd(get(square, i), c2.MulAdd(g.Mul(g), floor))
		m.Store(at(mean, i))
		s.Store(at(square, i))
		vKeep.Mul(get(p, i)).Sub(vRate.Mul(m).Div(s.Sqrt().Add(eps))).Min(high).Max(low).Store(at(p, i))
	}
	archsimd.ClearAVXUpperBits()
}

func (u *units) get(i int) vector    { return archsimd.LoadFloat32x8((*[8]float32)(u[8*i:])) }
func (u *units) put(i int, v vector) { v.Store((*[8]float32)(u[8*i:])) }

func inform(acc *units, weights *countMatrix, counts *countInputs) {
	a0, a1, a2, a3 := acc.get(0), acc.get(1), acc.get(2), acc.get(3)
	var b0, b1, b2, b3 vector // a second set hides the latency of the first
	for c := 0; c <= len(counts)-2; c += 2 {
		x, w, y, v := all(counts[c]), &weights[c], all(counts[c+1]), &weights[c+1]
		a0, a1, a2, a3 = x.MulAdd(w.get(0), a0), x.MulAdd(w.get(1), a1), x.MulAdd(w.get(2), a2), x.MulAdd(w.get(3), a3)
		b0, b1, b2, b3 = y.MulAdd(v.get(0), b0), y.MulAdd(v.get(1), b1), y.MulAdd(v.get(2), b2), y.MulAdd(v.get(3), b3)
	}
	acc.put(0, a0.Add(b0))
	acc.put(1, a1.Add(b1))
	acc.put(2, a2.Add(b2))
	acc.put(3, a3.Add(b3))
	archsimd.ClearAVXUpperBits()
}

func uninform(slope *units, weightSlope *countMatrix, counts *countInputs) {
	s0, s1, s2, s3 := slope.get(0), slope.get(1), slope.get(2), slope.get(3)
	for c := range counts {
		x, w := all(counts[c]), &weightSlope[c]
		w.put(0, x.MulAdd(s0, w.get(0)))
		w.put(1, x.MulAdd(s1, w.get(1)))
		w.put(2, x.MulAdd(s2, w.get(2)))
		w.put(3, x.MulAdd(s3, w.get(3)))
	}
	archsimd.ClearAVXUpperBits()
}
