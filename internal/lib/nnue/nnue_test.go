package nnue

import (
	"bytes"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
)

func randomRow(random *rng.Source, reach int) (r Row) {
	for i := range r {
		r[i] = int16(random.IntN(2*reach+1) - reach)
	}
	return r
}

func TestKernelsEqualTheirPlainTwins(t *testing.T) {
	random := rng.New(1)
	for i := range 400 {
		reach := []int{MaxWeight, 2 * One, 32767}[i%3] // the last overflows
		src, a, b, c := randomRow(&random, reach), randomRow(&random, reach), randomRow(&random, reach), randomRow(&random, reach)
		var got, want [3]Row
		add(&got[0], &src, &a)
		addPlain(&want[0], &src, &a)
		addSub(&got[1], &src, &a, &b)
		addSubPlain(&want[1], &src, &a, &b)
		addSubSub(&got[2], &src, &a, &b, &c)
		addSubSubPlain(&want[2], &src, &a, &b, &c)
		if head := &[2]Row{b, c}; got != want || weigh(&src, &a, head) != weighPlain(&src, &a, head) {
			t.Fatalf("they differ in trial %d", i)
		}
	}
}

func TestEvaluateUnits(t *testing.T) {
	var n Network
	n.Head[0][0][5], n.Head[0][1][9], n.HeadBias[0] = HeadOne, -HeadOne, 7
	// 1² for the mover, clipped from 2, less 0.2² for the other side.
	if got, want := n.Evaluate(&Row{5: 2 * One}, &Row{9: One / 5}, 8), Scale*24/25+7; got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestFileRoundTrip(t *testing.T) {
	random, n := rng.New(2), new(Network)
	for _, part := range n.parts() {
		row := randomRow(&random, 1000)
		copy(part, row[:])
	}
	data := n.Bytes()
	if again, err := Read(bytes.NewReader(data)); err != nil || *again != *n {
		t.Errorf("it read back otherwise: %v", err)
	}
	for _, bad := range [][]byte{nil, data[1:], data[:len(data)-1], append(data, 0)} {
		if _, err := Read(bytes.NewReader(bad)); err == nil {
			t.Errorf("a file of %d bytes was accepted", len(bad))
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(magic))
	f.Add(new(Network).Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		if n, err := Read(bytes.NewReader(data)); err == nil && !bytes.Equal(n.Bytes(), data) {
			t.Error("it writes back otherwise")
		}
	})
}
