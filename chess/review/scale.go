package review

import (
	"math"

	"github.com/petak/petak/chess/engine"
)

// The formulas and thresholds in this file are the ones that Lichess publishes.

// Chances turns a score into winning chances, from -1 for a lost game to 1 for a won one.
func Chances(score engine.Score) float64 {
	if _, mate := score.Mate(); mate {
		return math.Copysign(1, float64(score))
	}
	return 2/(1+math.Exp(-0.00368208*float64(score))) - 1
}

// percentPerChance turns a difference in chances into points of win percentage.
const percentPerChance = 50

func accuracyOf(loss float64) float64 {
	if loss == 0 {
		return 100 // the formula's constants are rounded
	}
	return max(0, 103.1668*math.Exp(-0.043544*percentPerChance*loss)-3.1669)
}

// Judgement grades a move by the chances that it lost.
type Judgement uint8

// The grades, each worse than the one before.
const (
	Sound      Judgement = iota
	Inaccuracy           // 0.1 or more
	Mistake              // 0.2 or more
	Blunder              // 0.3 or more
)

const blunderLoss = 0.3

func judgementOf(loss float64) Judgement {
	switch {
	case loss >= blunderLoss:
		return Blunder
	case loss >= 0.2:
		return Mistake
	case loss >= 0.1:
		return Inaccuracy
	}
	return Sound
}

// String returns the grade's name in lower case.
func (j Judgement) String() string {
	return [...]string{"sound", "inaccuracy", "mistake", "blunder"}[min(j, Blunder)]
}

// Symbol returns the mark that follows such a move: "", "?!", "?" or "??".
func (j Judgement) Symbol() string { return [...]string{"", "?!", "?", "??"}[min(j, Blunder)] }
