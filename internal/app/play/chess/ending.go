package chess

import (
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
)

// recordedOutcome returns a record's result, and no more of its cause than the board or the tags tell.
func recordedOutcome(record *pgn.Game) chess.Outcome {
	if record.Result == chess.NoResult {
		return chess.Outcome{}
	}
	if shown := chess.NewGameFrom(record.End()).Outcome(); shown.Result == record.Result {
		return shown
	}
	termination := strings.ToLower(record.Tags.Get("Termination"))
	for word, ending := range map[string]chess.Ending{"time": chess.FlagFall, "abandon": chess.Abandonment, "adjudic": chess.Adjudication} {
		if strings.Contains(termination, word) {
			return chess.Outcome{Result: record.Result, Ending: ending}
		}
	}
	return chess.Outcome{Result: record.Result, Ending: chess.Unstated}
}

func setOutcome(record *pgn.Game, outcome chess.Outcome) {
	record.Result = outcome.Result
	record.Tags.Set("Result", outcome.Result.String())
	if outcome.Ending == chess.FlagFall {
		record.Tags.Set("Termination", "time forfeit")
	} else if outcome.Over() || !strings.EqualFold(record.Tags.Get("Termination"), "unterminated") {
		record.Tags.Delete("Termination")
	}
}
