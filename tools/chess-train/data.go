package main

import (
	"math"
	"os"
	"slices"

	"github.com/petak/petak/internal/lib/nnue"
	"github.com/petak/petak/tools/internal/sample"
)

// heldOutEvery is how many games there are to each that is only tested on. It is
// prime, so as not to fall in step with the games that chess-selfplay plays out.
const heldOutEvery = 53

// example is a sample with the points that the network should expect of it.
type example struct {
	sample.Sample
	target float32
	counts [2][nnue.Tallies]uint8
}

func newExample(s sample.Sample) example {
	var survey nnue.Survey
	survey.Take(s.Board())
	return example{Sample: s, counts: survey.Counts}
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }

// load reads samples and gives them their targets, by TD(λ) (Sutton, 1988): a
// mean of the scores that follow in the game, the nearer counting for more, and
// finally of its result. That looks further ahead than one search does, and is
// less noisy than the result alone.
func load(paths []string, lambda float32) (taught, held []example, err error) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, nil, err
		}
		taught = slices.Grow(taught, len(data)/sample.Size)
		var next example
		for i := len(data)/sample.Size - 1; i >= 0; i-- {
			e := newExample(sample.Sample(data[i*sample.Size:]))
			future := next.target
			if next.Occupied() == 0 || next.Game() != e.Game() {
				future = e.Points()
			} else if next.Turn() != e.Turn() {
				future = 1 - future
			}
			e.target = (1-lambda)*sigmoid(float32(e.Score())/nnue.Scale) + lambda*future
			if next = e; e.Game()%heldOutEvery == 0 {
				held = append(held, e)
			} else {
				taught = append(taught, e)
			}
		}
	}
	return taught, held, nil
}
