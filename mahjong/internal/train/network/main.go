// Network learns the weights of the network behind the Mahjong hint, from nothing
// but its own games:
//
//	go run ./mahjong/internal/train/network -o mahjong/internal/value/weights.bin
//
// The method is temporal-difference learning (Sutton, 1988): the network plays
// the moves that it likes best, and the chance that it gave each position is
// moved towards the chances that it gave the following ones, and the result.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/petak/petak/mahjong/internal/value"
)

func main() {
	steps := flag.Int("steps", 20_000, "updates of the weights")
	seed := flag.Uint64("seed", 1, "seed of the deals")
	rate := flag.Float64("rate", 0.002, "the learning rate at the start; it falls evenly to nothing")
	lambda := flag.Float64("lambda", 0.6, "the share of a target that comes from beyond the next position")
	from := flag.String("from", "", "a `file` of weights to start from")
	out := flag.String("o", "weights.bin", "the `file` to write")
	flag.Parse()

	t := newTrainer(*seed, float32(*lambda))
	if *from != "" {
		t.load(read(*from))
	}
	for step := 1; step <= *steps; step++ {
		t.train(float32(*rate) * float32(*steps-step+1) / float32(*steps))
		if step%500 == 0 || step == *steps {
			log.Printf("step %d: won %.1f%% of %d Turtles", step, 100*float64(t.turtlesWon)/float64(t.turtles), t.turtles)
			t.turtles, t.turtlesWon = 0, 0
			if err := os.WriteFile(*out, value.Encode(t.round()), 0o644); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func read(path string) *value.Parameters[int16] {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	weights, err := value.Decode(data)
	if err != nil {
		log.Fatalf("%s: %v", path, err)
	}
	return weights
}
