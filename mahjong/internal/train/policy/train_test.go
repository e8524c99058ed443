package main

import (
	"bytes"
	"go/format"
	"testing"
)

func TestTrainingImprovesOnNoWeights(t *testing.T) {
	const steps, deals = 16, 2000
	trainer := newTrainer(1)
	before := winShare(&trainer.weights, deals)
	for step := 1; step <= steps; step++ {
		trainer.step(step, steps)
	}
	if after := winShare(&trainer.weights, deals); after <= before {
		t.Errorf("the share of wins went from %.3f to %.3f", before, after)
	}
	text := source(&trainer.weights)
	if formatted, err := format.Source(text); err != nil || !bytes.Equal(formatted, text) {
		t.Errorf("the weights are not written as formatted Go: %v", err)
	}
}
