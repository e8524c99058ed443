package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Steps is a set of the techniques that the engine adds to plain alpha-beta.
// Leaving some out with [Options.Without] shows what each is worth.
type Steps uint32

// The steps, in a sensible order of building them.
const (
	Quiescence      Steps = 1 << iota // follow captures past the horizon
	HashTable                         // remember what was searched before
	History                           // try first the quiet moves that refuted others
	Windows                           // aspiration windows and principal variation search
	ReverseFutility                   // give up a node that is far above beta
	NullMove                          // give up a node where even passing fails high
	Reductions                        // search late moves less deeply
	MovePruning                       // skip late and futile quiet moves
	Exchange                          // order and prune by static exchange evaluation
	Continuation                      // history of replies and follow-ups
	Singular                          // extend a move that alone is good
	Correction                        // learn the evaluation's error during the game
	Pacing                            // spend the clock where the best move is in doubt
	NeuralNetwork                     // evaluate by the network, not by classical terms
)

var stepNames = [...]string{
	"quiescence", "hash-table", "history", "windows", "reverse-futility", "null-move", "reductions",
	"move-pruning", "exchange", "continuation", "singular", "correction", "pacing", "network",
}

// ParseSteps reads names such as "null-move,singular", as [Steps.String] writes them.
func ParseSteps(names string) (Steps, error) {
	var set Steps
	for name := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(names), ",", " ")) {
		i := slices.Index(stepNames[:], name)
		if i < 0 {
			return 0, fmt.Errorf("no step is called %q: choose from %s", name, strings.Join(stepNames[:], ", "))
		}
		set |= 1 << i
	}
	return set, nil
}

// String returns the steps' names with commas between them.
func (s Steps) String() string {
	var names []string
	for i, name := range stepNames {
		if s&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ",")
}
