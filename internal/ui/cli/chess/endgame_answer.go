package chess

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/petak/petak/chess/endgame"
	answers "github.com/petak/petak/internal/app/answer/chess"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type endgameAnswer struct{ *answers.Ending }

func (a endgameAnswer) WriteText(w io.Writer) {
	writeBoard(w, &a.Position)
	if len(a.Moves) > 0 {
		fmt.Fprintln(w, a.sentence())
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, m := range a.Moves {
		fmt.Fprintf(table, "  %s\t%s\n", m.SAN, resultColumns(m.ExactResult))
	}
	table.Flush()
	fmt.Fprintln(w)
}

func (a endgameAnswer) sentence() string {
	winner := a.Position.Turn()
	if a.WDL < endgame.Draw {
		winner = winner.Other()
	}
	next := verb.Plural(max(a.DTZ, -a.DTZ), "ply", "plies")
	switch {
	case a.WDL == endgame.Draw:
		return "It is a draw."
	case a.WDL.Sign() == 0:
		return fmt.Sprintf("It is a draw by the fifty-move rule, without which %v would win.", winner)
	case a.Mate != nil:
		return fmt.Sprintf("%v wins: mate in %d, and a capture, pawn move or mate in %s.", winner, max(*a.Mate, -*a.Mate), next)
	}
	return fmt.Sprintf("%v wins: a capture, pawn move or mate comes in %s.", winner, next)
}

func resultColumns(r answers.ExactResult) string {
	if r.WDL == endgame.Draw {
		return "draws"
	}
	words := [...]string{"loses", "draws by the fifty-move rule, or would lose", "", "draws by the fifty-move rule, or would win", "wins"}
	columns := fmt.Sprintf("%s\tDTZ %d", words[r.WDL-endgame.Loss], max(r.DTZ, -r.DTZ))
	switch {
	case r.Mate == nil:
		return columns
	case *r.Mate < 0:
		return fmt.Sprintf("%s\tmated in %d", columns, -*r.Mate)
	}
	return fmt.Sprintf("%s\tmate in %d", columns, *r.Mate)
}
