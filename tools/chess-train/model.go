package main

import (
	"math"
	"slices"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/nnue"
	"github.com/petak/petak/internal/lib/rng"
)

type row [nnue.Hidden]float32

// The network as a list of rows: its features come first.
const (
	biasRow     = nnue.Features
	headRows    = biasRow + 1
	headBiasRow = headRows + 2*nnue.Heads
	countRows   = headBiasRow + 1 // each holds the weights of several counts
	networkRows = countRows + 2*nnue.Tallies*nnue.Informed/nnue.Hidden
)

// Each row of the network is trained as a sum of parameters: one of its own, and
// some that it shares. What a piece is worth anywhere, on a rank or on a file is
// then learnt from all its squares at once, which matters when data is scarce.
const (
	pieceRows     = networkRows
	rankRows      = pieceRows + 16
	fileRows      = rankRows + 16*8
	sideRows      = fileRows + 16*8 // shared by the heads
	parameterRows = sideRows + 2
)

// maxHeadPart keeps the two parts of a head's weight within what the engine allows.
const maxHeadPart = float32(nnue.MaxWeight) / nnue.HeadOne / 2

type model struct {
	network, networkSlope [networkRows]row
	parameters, slope     [parameterRows]row
	mean, square          [parameterRows]row // Adam's running averages of slope
	parts                 [networkRows][]uint16

	scales countScales

	// What predict leaves for learn, the mover's view first.
	acc      [2]row
	features [2][]uint16
	counts   [2]countInputs
	head     int
}

func newModel(random *rng.Source) *model {
	m := new(model)
	for r := range uint16(networkRows) {
		spread := 0.0
		switch piece, square := r>>6, chess.Square(r&63); {
		case r < nnue.Features && !nnue.Real(r):
			continue
		case r < nnue.Features:
			m.parts[r] = []uint16{r, pieceRows + piece, rankRows + 8*piece + uint16(square.Rank()), fileRows + 8*piece + uint16(square.File())}
			spread = 0.1
		case r >= headRows && r < headBiasRow:
			m.parts[r] = []uint16{r, sideRows + (r-headRows)%2}
		case r >= countRows:
			m.parts[r], spread = []uint16{r}, 0.03
		default:
			m.parts[r] = []uint16{r}
		}
		m.parameters[r].randomise(random, spread)
	}
	m.parameters[sideRows].randomise(random, 0.1)
	m.parameters[sideRows+1].randomise(random, 0.1)
	m.compose()
	return m
}

func (r *row) randomise(random *rng.Source, spread float64) {
	for i := range r {
		r[i] = float32(spread * (2*random.Float64() - 1))
	}
}

func (m *model) compose() {
	for r, parts := range m.parts {
		gather(&m.network[r], m.parameters[:], parts)
	}
}

// predict returns the points that the side to move should expect.
func (m *model) predict(e *example) float32 {
	// Both views begin as White's, unmirrored, until the kings have been seen.
	var kings [2]uint8
	mover, other := m.features[0][:0], m.features[1][:0]
	for b := e.Occupied(); b != 0; b &= b - 1 {
		piece, square := e.Piece(len(mover)), uint8(b.First())
		if piece.Type() == chess.King {
			kings[piece.Colour()] = square
		}
		mover = append(mover, nnue.NewFeature(uint8(piece), square))
	}
	us := uint8(e.Turn())
	ours, theirs := nnue.NewView(us, kings[us]), nnue.NewView(us^1, kings[us^1])
	for i, f := range mover {
		mover[i], other = f^uint16(ours), append(other, f^uint16(theirs))
	}
	m.head = nnue.HeadFor(len(mover))
	m.features = [2][]uint16{append(mover, biasRow), append(other, biasRow)}

	m.scales.apply(&m.counts, &e.counts, int(us))

	output := m.network[headBiasRow][m.head]
	for side := range m.acc {
		gather(&m.acc[side], m.network[:], m.features[side])
		inform(informed(&m.acc[side]), countWeights(&m.network), &m.counts[side])
		output += weigh(&m.acc[side], &m.network[headRows+2*m.head+side])
	}
	return sigmoid(output)
}

// learn adds an example's gradient to the batch, and returns its squared error.
func (m *model) learn(e *example) float32 {
	predicted := m.predict(e)
	miss := predicted - e.target
	slope := miss * predicted * (1 - predicted)
	m.networkSlope[headBiasRow][m.head] += slope
	for side := range m.acc {
		h := headRows + 2*m.head + side
		unweigh(&m.acc[side], &m.network[h], &m.networkSlope[h], slope)
		scatter(&m.acc[side], m.networkSlope[:], m.features[side])
		uninform(informed(&m.acc[side]), countWeights(&m.networkSlope), &m.counts[side])
	}
	return miss * miss
}

// step ends a batch with one step of AdamW (Loshchilov and Hutter, 2019). Shared
// parameters decay less, so that a weight is its own only where the data insists.
func (m *model) step(rate, decay float32) {
	for r, parts := range m.parts {
		scatter(&m.networkSlope[r], m.slope[:], parts)
	}
	for r := range m.parameters {
		keep, limit := 1-rate*decay, float32(2)
		if r >= pieceRows || r == biasRow {
			keep = 1 - rate*decay/8
		}
		if r >= sideRows || r >= headRows && r < headBiasRow {
			limit = maxHeadPart
		}
		if r >= countRows && r < networkRows {
			limit = maxCountWeight
		}
		adam(&m.parameters[r], &m.slope[r], &m.mean[r], &m.square[r], rate, keep, limit)
	}
	clear(m.networkSlope[:])
	clear(m.slope[:])
	m.compose()
}

// test returns the mean squared error against the targets and against the results.
func (m *model) test(examples []example) (targets, results float64) {
	for i := range examples {
		e := &examples[i]
		predicted := m.predict(e)
		targets += math.Pow(float64(predicted-e.target), 2)
		results += math.Pow(float64(predicted-e.Points()), 2)
	}
	return targets / float64(len(examples)), results / float64(len(examples))
}

// pairRows calls visit with each row's weights in n and what 1.0 is there.
func pairRows(n *nnue.Network, visit func(r int, weights []int16, one float32)) {
	for r := range n.Rows {
		visit(r, n.Rows[r][:], nnue.One)
	}
	visit(biasRow, n.Bias[:], nnue.One)
	for r := range 2 * nnue.Heads {
		visit(headRows+r, n.Head[r/2][r%2][:], nnue.HeadOne)
	}
	visit(headBiasRow, n.HeadBias[:], nnue.Scale)
}

func (m *model) quantise() *nnue.Network {
	n := new(nnue.Network)
	pairRows(n, func(r int, weights []int16, one float32) {
		for i := range weights {
			weights[i] = int16(math.Round(float64(m.network[r][i] * one)))
		}
	})
	m.scales.fold(n, countWeights(&m.network))
	return n
}

// adopt sets the parameters so that they add up to n. Each shared one in turn
// takes the mean of what its rows have left.
func (m *model) adopt(n *nnue.Network) {
	random := m.network
	clear(m.parameters[:])
	pairRows(n, func(r int, weights []int16, one float32) {
		for i, weight := range weights {
			m.parameters[r][i] = float32(weight) / one
		}
	})
	rows := (*[networkRows]row)(m.parameters[:])
	m.scales.unfold(n, countWeights(rows), informed(&rows[biasRow]))
	reviveUnits(rows, &random, n)
	var sharers [parameterRows][]uint16
	for r, parts := range m.parts {
		for _, p := range parts {
			sharers[p] = append(sharers[p], uint16(r))
		}
	}
	for p := pieceRows; p < parameterRows; p++ {
		var taken row
		gather(&taken, m.parameters[:], sharers[p])
		for i, sum := range taken {
			m.parameters[p][i] = sum / float32(max(len(sharers[p]), 1))
			if p >= sideRows {
				m.parameters[p][i] = max(-maxHeadPart, min(m.parameters[p][i], maxHeadPart))
			}
			taken[i] = -m.parameters[p][i]
		}
		scatter(&taken, m.parameters[:], sharers[p])
	}
	m.compose()
}

// reviveUnits gives random weights to the units that have no say in n, as those of
// a narrower network have none. From zero they would never learn.
func reviveUnits(rows, random *[networkRows]row, n *nnue.Network) {
	const startingBias = 0.3
	for unit := range nnue.Hidden {
		if slices.ContainsFunc(n.Head[:], func(h [2]nnue.Row) bool { return h[0][unit] != 0 || h[1][unit] != 0 }) {
			continue
		}
		for r := range nnue.Features {
			rows[r][unit] = random[r][unit] / 4
		}
		rows[biasRow][unit] = startingBias
		if i := unit - (nnue.Hidden - nnue.Informed); i >= 0 {
			for c := range countWeights(rows) {
				countWeights(rows)[c][i] = countWeights(random)[c][i]
			}
		}
	}
}
