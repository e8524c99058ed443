package main

import (
	"math"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/playout"
)

const (
	dealsPerStep = 128
	gamesPerDeal = 6
	learningRate = 0.03 // at the start; it falls evenly to nothing
	decay        = 0.01
	beta1, beta2 = 0.9, 0.995 // Adam's memories of the gradient and of its square
)

type vector [playout.NumWeights]float32

type trainer struct {
	weights            playout.Weights
	exact              vector // the weights before rounding
	gradient           vector
	momentum, variance vector

	random  rng.Source
	layouts []*mahjong.Layout
	starts  []playout.Board // one for each layout, which it stays prepared for
	board   playout.Board
	games   [gamesPerDeal]game

	moves  []mahjong.Move
	chance []float64
}

// A game records, for each move that was on offer, its features and how the
// log of the game's probability depends on its score.
type game struct {
	features []uint16
	offers   []offer
	won      float32
}

type offer struct {
	end   int // of its features
	slope float32
}

func newTrainer(seed uint64) *trainer {
	layouts := mahjong.Layouts()[:6] // the others are kept for measuring on layouts that are new to it
	return &trainer{random: rng.New(seed), layouts: layouts, starts: make([]playout.Board, len(layouts))}
}

func (t *trainer) step(step, steps int) {
	clear(t.gradient[:])
	for n := range dealsPerStep {
		layout := 0 // the Turtle, which most people play, gets three deals in four
		if n%4 == 0 {
			layout = t.random.IntN(len(t.layouts))
		}
		t.starts[layout].Start(mahjong.Shuffle(t.layouts[layout], t.random.Uint64()))
		t.learnFrom(&t.starts[layout])
	}
	rate := learningRate * float32(steps-step+1) / float32(steps)
	warmth := float32(1 - math.Pow(beta2, float64(step)))
	for i, g := range t.gradient {
		t.momentum[i] += (1 - beta1) * (g - t.momentum[i])
		t.variance[i] += (1 - beta2) * (g*g - t.variance[i])
		spread := float32(math.Sqrt(float64(t.variance[i]/warmth))) + 0.3
		t.exact[i] += rate * (t.momentum[i]/spread - decay*t.exact[i])
		t.weights.Flat()[i] = int16(math.Round(float64(t.exact[i] * playout.WeightUnit)))
	}
}

// learnFrom plays one deal several times, and adds to the gradient.
func (t *trainer) learnFrom(start *playout.Board) {
	var mean float32
	for i := range t.games {
		t.board.CopyFrom(start)
		t.play(&t.games[i])
		mean += t.games[i].won / gamesPerDeal
	}
	for _, g := range &t.games {
		advantage, from := g.won-mean, 0
		if math.Abs(float64(advantage)) < 0.01 {
			continue
		}
		for _, o := range g.offers {
			for _, feature := range g.features[from:o.end] {
				t.gradient[feature] += advantage * o.slope
			}
			from = o.end
		}
	}
}

// play plays to the end, drawing each move with a chance that grows with its score.
func (t *trainer) play(g *game) {
	*g = game{features: g.features[:0], offers: g.offers[:0]}
	for t.board.Settle() {
		t.moves, t.chance = t.board.AppendMoves(t.moves[:0]), t.chance[:0]
		if len(t.moves) == 1 {
			t.board.Play(t.moves[0])
			continue
		}
		first, total := len(g.offers), 0.0
		for _, m := range t.moves {
			odds := math.Exp(float64(t.board.Score(&t.weights, m, &g.features)) / playout.WeightUnit)
			t.chance, total = append(t.chance, odds), total+odds
			g.offers = append(g.offers, offer{end: len(g.features)})
		}
		chosen, mark := 0, t.random.Float64()*total
		for i, odds := range t.chance {
			g.offers[first+i].slope = float32(-odds / total)
			if mark >= 0 {
				chosen, mark = i, mark-odds
			}
		}
		g.offers[first+chosen].slope++
		t.board.Play(t.moves[chosen])
	}
	if t.board.Won() {
		g.won = 1
	}
}
