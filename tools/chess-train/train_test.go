package main

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/nnue"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/tools/internal/sample"
)

func mustFEN(t *testing.T, fen string) *chess.Position {
	t.Helper()
	p, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

const middlegame = "2kr3r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R4RK1 b - - 0 1"

// livelyModel has most of its units between the two clips, and none without a say.
func livelyModel() *model {
	random := rng.New(1)
	m := newModel(&random)
	for i := range m.parameters[biasRow] {
		m.parameters[biasRow][i] = 0.5
		m.parameters[sideRows][i] = float32(math.Copysign(0.05, float64(m.parameters[sideRows][i])))
	}
	for i := range nnue.Tallies {
		m.scales.mean[i], m.scales.factor[i] = 1.5, 0.5
	}
	m.compose()
	return m
}

func TestSlopesEqualFiniteDifferences(t *testing.T) {
	m, e := livelyModel(), new(newExample(sample.New(mustFEN(t, middlegame), 0, 0)))
	e.target = 0.9
	m.learn(e)
	for _, r := range []int{int(m.features[0][3]), int(m.features[1][9]), biasRow, headRows + 2*m.head + 1, headBiasRow, countRows, countRows + 6} {
		for i := range 8 {
			const h = 0.004
			halfLoss := func(change float32) float64 {
				m.network[r][i] += change
				return math.Pow(float64(m.predict(e)-e.target), 2) / 2
			}
			want := (halfLoss(h) - halfLoss(-2*h)) / (2 * h)
			halfLoss(h)
			if got := float64(m.networkSlope[r][i]); math.Abs(got-want) > 2e-5+0.02*math.Abs(want) {
				t.Errorf("row %d, weight %d: slope %g, want %g", r, i, got, want)
			}
		}
	}
}

func TestQuantisedNetworkAgreesWithTheModel(t *testing.T) {
	m, p := livelyModel(), mustFEN(t, middlegame)
	network, err := nnue.Read(bytes.NewReader(m.quantise().Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	m.adopt(network)
	if !bytes.Equal(m.quantise().Bytes(), network.Bytes()) {
		t.Fatal("adopting a network changed it")
	}
	var acc [2]nnue.Row
	for c := range chess.Colour(2) {
		var features []nnue.Feature
		for s := range p.Occupied().Squares() {
			features = append(features, nnue.NewView(uint8(c), uint8(p.King(c))).See(nnue.NewFeature(uint8(p.PieceAt(s)), uint8(s))))
		}
		network.Refresh(&acc[c], features)
	}
	e := newExample(sample.New(p, 0, 0))
	got := sigmoid(float32(network.Evaluate(&acc, &nnue.Survey{Counts: e.counts}, int(p.Turn()), p.Occupied().Count())) / nnue.Scale)
	if want := m.predict(&e); math.Abs(float64(got-want)) > 0.001 {
		t.Errorf("the engine expects %v points and the trainer %v", got, want)
	}
}

func TestKernelsEqualTheirPlainTwins(t *testing.T) {
	random := rng.New(2)
	var got [6]row
	for i := range got {
		got[i].randomise(&random, 1.5)
	}
	got[5] = row{}
	want := got
	gather(&got[0], got[:], []uint16{1, 2, 2})
	gatherPlain(&want[0], want[:], []uint16{1, 2, 2})
	scatter(&got[1], got[:], []uint16{2, 3})
	scatterPlain(&want[1], want[:], []uint16{2, 3})
	got[4][0], want[4][0] = weigh(&got[0], &got[1]), weighPlain(&want[0], &want[1])
	unweigh(&got[0], &got[1], &got[2], 0.3)
	unweighPlain(&want[0], &want[1], &want[2], 0.3)
	adam(&got[3], &got[2], &got[4], &got[5], 0.01, 0.9, 1)
	adamPlain(&want[3], &want[2], &want[4], &want[5], 0.01, 0.9, 1)
	counts, weights, plainWeights := countInputs(got[1][:]), countMatrix{3: {5: 1}, 60: {31: -2}}, countMatrix{3: {5: 1}, 60: {31: -2}}
	uninform(informed(&got[2]), &weights, &counts)
	uninformPlain(informed(&want[2]), &plainWeights, &counts)
	inform(informed(&got[5]), &weights, &counts)
	informPlain(informed(&want[5]), &plainWeights, &counts)
	for r := range got {
		for i, x := range got[r] {
			if math.Abs(float64(x-want[r][i])) > 1e-4 {
				t.Fatalf("row %d, number %d: got %v, want %v", r, i, x, want[r][i])
			}
		}
	}
}

func TestTargetsLookAheadWithinAGame(t *testing.T) {
	white, black := mustFEN(t, chess.StartFEN), mustFEN(t, middlegame)
	var data []byte
	for _, s := range []sample.Sample{sample.New(white, 0, 1), sample.New(black, 0, 1), sample.New(white, 0, 2)} {
		s.SetResult(2)
		data = append(data, s[:]...)
	}
	path := filepath.Join(t.TempDir(), "games.bin")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	taught, _, err := load([]string{path}, 0.5)
	if err != nil || len(taught) != 3 {
		t.Fatalf("read %d samples: %v", len(taught), err)
	}
	for i, want := range []float32{0.75, 0.25, 0.625} { // the last first
		if taught[i].target != want {
			t.Errorf("target %d is %v, want %v", i, taught[i].target, want)
		}
	}
}
