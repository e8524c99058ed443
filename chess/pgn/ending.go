package pgn

import (
	"strings"

	"github.com/petak/petak/chess"
)

// endingTags are the tags for each ending that a board does not show. The
// standard's Termination tag calls several of them "normal", and an Ending tag
// tells those apart.
var endingTags = [...]struct {
	ending              chess.Ending
	termination, detail string
	// others are how chess servers end their own Termination tags.
	others []string
}{
	{chess.FlagFall, "time forfeit", "", []string{"on time", "timeout", "timeout vs insufficient material"}},
	{chess.Abandonment, "abandoned", "", []string{"abandonment"}},
	{chess.Adjudication, "adjudication", "", []string{"adjudicated"}},
	{chess.Forfeit, "rules infraction", "", []string{"forfeit", "illegal move"}},
	{chess.Resignation, "normal", "resignation", []string{"resignation", "resigns", "resigned"}},
	{chess.Agreement, "normal", "agreement", []string{"agreement", "agreed"}},
	{chess.ThreefoldRepetition, "normal", "repetition", []string{"repetition"}},
	{chess.FiftyMoves, "normal", "fifty-moves", []string{"50-move rule"}},
	{chess.Unstated, "", "unstated", nil},
}

// taggedEnding returns the ending that the tags give, or Ongoing if they give
// none or only call it normal.
func (t Tags) taggedEnding() chess.Ending {
	termination, detail := strings.ToLower(strings.TrimSpace(t.Get("Termination"))), t.Get("Ending")
	for _, row := range endingTags {
		if row.detail != "" && strings.EqualFold(detail, row.detail) {
			return row.ending
		}
	}
	if termination == "" || termination == "normal" {
		return chess.Ongoing
	}
	for _, row := range endingTags {
		for _, words := range append([]string{row.termination}, row.others...) {
			if words != "" && strings.HasSuffix(termination, words) {
				return row.ending
			}
		}
	}
	return chess.Unstated
}

// setEnding leaves tags that already give the ending in their own words.
func (t *Tags) setEnding(ending chess.Ending) {
	if t.taggedEnding() == ending {
		return
	}
	t.Delete("Termination")
	t.Delete("Ending")
	for _, row := range endingTags {
		if row.ending == ending && row.termination != "" {
			t.Set("Termination", row.termination)
		}
		if row.ending == ending && row.detail != "" {
			t.Set("Ending", row.detail)
		}
	}
}

// Outcome returns how the game ended, and guesses nothing: a result that neither
// the board nor the Termination tag explains has the ending [chess.Unstated].
// A recorded result stands, even where the board gives another.
func (g *Game) Outcome() chess.Outcome {
	played, err := g.replayMoves()
	if err != nil {
		played = chess.NewGameFrom(g.End())
	}
	if shown := played.Outcome(); g.Result == chess.NoResult || g.Result == shown.Result {
		return shown
	}
	return chess.Outcome{Result: g.Result, Ending: orUnstated(g.Tags.taggedEnding())}
}

func orUnstated(ending chess.Ending) chess.Ending {
	if ending == chess.Ongoing {
		return chess.Unstated
	}
	return ending
}

// SetOutcome sets the result, and the tags from which [Game.Outcome] reads it
// and the ending. If that is the game's outcome already, its tags stay as they are.
func (g *Game) SetOutcome(outcome chess.Outcome) {
	if g.Result != outcome.Result {
		g.Result = outcome.Result
		g.Tags.Set("Result", outcome.Result.String())
		g.Tags.setEnding(chess.Ongoing)
	}
	if g.Outcome() != outcome {
		g.Tags.setEnding(outcome.Ending)
	}
}
