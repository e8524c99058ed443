package nnue

import (
	"bytes"
	"encoding/binary"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
)

func randomRow(random *rng.Source, reach int) (r Row) {
	for i := range r {
		r[i] = int16(random.IntN(2*reach+1) - reach)
	}
	return r
}

func randomNetwork(random *rng.Source, reach int) *Network {
	n := new(Network)
	for _, part := range n.parts(shapes[0]) {
		row := randomRow(random, reach)
		copy(part, row[:])
	}
	for c := range n.Counted {
		for unit := range n.Counted[c] {
			n.Counted[c][unit] = int8(random.Uint64())
		}
	}
	n.arranged.arrange(&n.Counted)
	return n
}

// randomBoard has a king for each side, and no pawn on the first or the last rank.
func randomBoard(random *rng.Source) (b Board) {
	for i := 0; i < 2 || random.IntN(20) > 0; {
		square, kind := random.IntN(64), max(1, random.IntN(9)-3)
		if i < 2 {
			kind = 6
		}
		if bit := uint64(1) << square; b.Types[0]&bit == 0 && (kind != 1 || square >= 8 && square < 56) {
			b.Types[0], b.Types[kind], b.Colours[i%2] = b.Types[0]|bit, b.Types[kind]|bit, b.Colours[i%2]|bit
			i++
		}
	}
	return b
}

func TestKernelsEqualTheirPlainTwins(t *testing.T) {
	random := rng.New(1)
	for _, reach := range []int{MaxWeight, 2 * One, 32767} { // the last overflows
		n := randomNetwork(&random, reach)
		for i := range 1000 {
			var survey, plain Survey
			board := randomBoard(&random)
			survey.Take(&board)
			if surveyPlain(&plain, &board); survey != plain {
				t.Fatalf("%x: got %v, want %v", board, survey, plain)
			}
			var change Change
			for side := range change {
				c := &change[side]
				c.To, c.From, c.Victim = Feature(random.Uint64()), Feature(random.Uint64()), Feature(random.Uint64())
			}
			var got, want [2]Row
			before := [2]Row{randomRow(&random, reach), randomRow(&random, reach)}
			n.Update(&got, &before, &change)
			updatePlain(&want, &before, &n.Rows, &change)
			add(&got[0], &got[0], &n.Bias)
			addPlain(&want[0], &want[0], &n.Bias)
			ours, theirs := &survey.Counts[0], &survey.Counts[1]
			if got != want || weigh(&got[0], &got[1], &n.Head[1], ours, theirs, &n.arranged) != weighPlain(&got[0], &got[1], &n.Head[1], ours, theirs, &n.arranged) {
				t.Fatalf("they differ in trial %d with weights up to %d", i, reach)
			}
		}
	}
}

func TestSurveyOfTheStart(t *testing.T) {
	const ends = 1<<56 | 1
	var s Survey
	s.Take(&Board{
		Types:   [7]uint64{0xFFFF00000000FFFF, 0x00FF00000000FF00, 0x42 * ends, 0x24 * ends, 0x81 * ends, 0x08 * ends, 0x10 * ends},
		Colours: [2]uint64{0xFFFF, 0xFFFF << 48},
	})
	// The knights reach four squares, each rook its knight and the queen a bishop.
	// Three pawns shelter the king, and all eight can step and stand abreast on a
	// bishop's colour. The leaps are safe, and the rooks undefended.
	want := [Tallies]uint8{0: 4, 2: 2, 3: 1, 27: 3, 28: 8, 37: 4, 41: 2, 43: 8, 45: 8}
	if s.Counts != [2][Tallies]uint8{want, want} || s.ByPawns != [2]uint64{0xFF << 16, 0xFF << 40} {
		t.Errorf("got %+v", s)
	}
}

func TestANarrowNetworkStillReads(t *testing.T) {
	narrow := shapes[1]
	data := append([]byte(narrow.magic), make([]byte, 2*((768+1+2*Heads)*narrow.hidden+Heads))...)
	data[len(data)-2] = 123
	if n, err := Read(bytes.NewReader(data)); err != nil || n.Evaluate(&[2]Row{}, &Survey{}, 0, 32) != 123 {
		t.Errorf("it reads otherwise: %v", err)
	}
}

func TestEvaluateUnits(t *testing.T) {
	var n Network
	n.Head[0][0][5], n.Head[0][1][9], n.HeadBias[0] = HeadOne, -HeadOne, 7
	// 1² for the mover, clipped from 2, less 0.2² for the other side.
	if got, want := n.Evaluate(&[2]Row{{9: One / 5}, {5: 2 * One}}, &Survey{}, 1, 8), Scale*24/25+7; got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestFileRoundTrip(t *testing.T) {
	random := rng.New(2)
	n := randomNetwork(&random, 1000)
	data := n.Bytes()
	if again, err := Read(bytes.NewReader(data)); err != nil || *again != *n {
		t.Errorf("it read back otherwise: %v", err)
	}
	tooLarge := bytes.Replace(new(Network).Bytes(), []byte{0}, binary.AppendVarint(nil, 1<<15), 1)
	for _, bad := range [][]byte{nil, data[1:], data[:len(data)-1], append(data, 0), tooLarge} {
		if _, err := Read(bytes.NewReader(bad)); err == nil {
			t.Errorf("a file of %d bytes was accepted", len(bad))
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(shapes[0].magic))
	f.Add(new(Network).Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		if n, err := Read(bytes.NewReader(data)); err == nil {
			if again, err := Read(bytes.NewReader(n.Bytes())); err != nil || *again != *n {
				t.Errorf("it writes back otherwise: %v", err)
			}
		}
	})
}
