package chess

import (
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/app/words"
)

func TestTheLibrarysWordsAreInTheCatalogue(t *testing.T) {
	for ending := chess.Checkmate; ending <= chess.Unstated; ending++ {
		equal(t, ending.String(), words.Known("chess ending", ending.String()), true)
		for _, result := range []chess.Result{chess.WhiteWins, chess.BlackWins, chess.Draw} {
			outcome := chess.Outcome{Result: result, Ending: ending}
			equal(t, "in English", outcomePhrase(outcome).String(), outcome.String())
		}
	}
	for kind := chess.Pawn; kind <= chess.King; kind++ {
		equal(t, kind.String(), words.Known("chess piece", kind.String()), true)
	}
	for level := engine.MinLevel; level <= engine.MaxLevel; level++ {
		equal(t, level.Name(), words.Known("chess level", level.Name()), true)
	}
}
