package main

import (
	"math"
	"testing"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/value"
)

// recordGame has the learned network play a shuffle, and keeps its inputs in the trainer.
func recordGame(trainer *trainer, at *table, seed uint64) {
	at.board.Start(mahjong.Shuffle(at.layout, seed))
	trainer.play(&at.board)
}

func learnedTrainer(t *testing.T) *trainer {
	t.Helper()
	trainer := newTrainer(1, 0.6)
	trainer.load(read("../../value/weights.bin"))
	trainer.judge.Network.Set(trainer.round())
	return trainer
}

func TestThePackedNetworkAgreesWithThePlainOne(t *testing.T) {
	trainer, compared := learnedTrainer(t), 0
	for i := range trainer.tables[:16] {
		recordGame(trainer, &trainer.tables[i], uint64(i))
		for _, turn := range trainer.game {
			if plain := trainer.chance(&turn.input); math.Abs(float64(plain-turn.chance)) > 0.01 {
				t.Fatalf("on layout %d the chance is %.4f, and in integers %.4f", i, plain, turn.chance)
			}
			compared++
		}
	}
	if compared < 100 {
		t.Errorf("only %d positions were compared", compared)
	}
}

func TestLearningMovesAChanceTowardsItsTarget(t *testing.T) {
	for _, target := range []float32{0, 1} {
		trainer := learnedTrainer(t)
		recordGame(trainer, &trainer.tables[0], 1)
		in := &trainer.game[0].input
		before := trainer.chance(in)
		trainer.learn(in, target)
		trainer.step(0.001)
		if after := trainer.chance(in); (after-before)*(target-before) <= 0 {
			t.Errorf("towards %v, the chance went from %v to %v", target, before, after)
		}
	}
}

func TestWeightsReadBackTheSame(t *testing.T) {
	weights := learnedTrainer(t).round()
	data := value.Encode(weights)
	if again, err := value.Decode(data); err != nil || *again != *weights {
		t.Errorf("the weights changed: %v", err)
	}
	if _, err := value.Decode(data[:len(data)-1]); err == nil {
		t.Error("weights that stop short were read")
	}
}
