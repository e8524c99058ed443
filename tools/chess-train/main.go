// Command chess-train fits the engine's network to files that chess-selfplay wrote. With the
// vector kernels it is about ten times as fast:
//
//	GOEXPERIMENT=simd go run ./chess-train -epochs 20 -out network.bin games.bin
package main

import (
	"errors"
	"flag"
	"log"
	"math"
	"os"

	"github.com/petak/petak/internal/lib/atomicfile"
	"github.com/petak/petak/internal/lib/nnue"
	"github.com/petak/petak/internal/lib/rng"
)

const batchSize = 8192

type settings struct {
	from, out           string
	epochs              int
	rate, decay, lambda float64
	seed                uint64
}

func main() {
	log.SetFlags(0)
	var s settings
	flag.StringVar(&s.from, "from", "", "start from this network, not from random weights")
	flag.StringVar(&s.out, "out", "network.bin", "the file to write")
	flag.IntVar(&s.epochs, "epochs", 20, "passes over the samples")
	flag.Float64Var(&s.rate, "rate", 0.003, "the first learning rate, which falls in a straight line to 0")
	flag.Float64Var(&s.decay, "decay", 0.05, "weight decay")
	flag.Float64Var(&s.lambda, "lambda", 0.7, "0 learns each position's score, 1 its game's result")
	flag.Uint64Var(&s.seed, "seed", 1, "chooses the first weights and the order of samples")
	flag.Parse()
	if err := run(s, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(s settings, paths []string) error {
	taught, held, err := load(paths, float32(s.lambda))
	if err != nil {
		return err
	}
	if len(taught) < batchSize {
		return errors.New("too few samples: name files that chess-selfplay wrote")
	}
	log.Printf("%d samples, and %d held out", len(taught), len(held))
	random := rng.New(s.seed)
	m := newModel(&random)
	m.scales.measure(taught)
	if s.from != "" {
		network, err := readNetwork(s.from)
		if err != nil {
			return err
		}
		m.adopt(network)
	}
	for epoch := range s.epochs {
		rng.Shuffle(&random, taught)
		loss := m.epoch(taught, epoch, s)
		if every := (s.epochs + 4) / 5; (s.epochs-1-epoch)%every == 0 {
			targetLoss, resultLoss := m.test(held)
			log.Printf("epoch %d: loss %.6f, held out %.6f, on results %.6f", epoch+1, loss, targetLoss, resultLoss)
		}
	}
	return atomicfile.Write(s.out, m.quantise().Bytes())
}

// epoch learns from each sample once, and returns the mean loss.
func (m *model) epoch(taught []example, epoch int, s settings) (loss float64) {
	const warmUp = 50 // batches in which Adam's averages settle
	batches := len(taught) / batchSize
	for b := range batches {
		for i := range batchSize {
			loss += float64(m.learn(&taught[b*batchSize+i]))
		}
		step := float64(epoch*batches + b)
		rate := s.rate * math.Min(1-step/float64(s.epochs*batches), (step+1)/warmUp)
		m.step(float32(rate), float32(s.decay))
	}
	return loss / float64(batches*batchSize)
}

func readNetwork(path string) (*nnue.Network, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return nnue.Read(file)
}
