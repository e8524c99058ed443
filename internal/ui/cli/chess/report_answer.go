package chess

import (
	"cmp"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/petak/petak/internal/app/collection"
	"github.com/petak/petak/internal/lib/textfile"
)

// reportRows bounds the longer tables for a person. JSON has them whole.
const reportRows = 12

type reportAnswer struct{ collection.Report }

func (a reportAnswer) WriteText(w io.Writer) {
	fmt.Fprintf(w, "%s. Games: %d. Reviewed: %d.\n", textfile.Plain(a.Player), a.All.Games, a.All.Reviewed)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	defer table.Flush()
	a.writeRecords(table)
	if a.All.Reviewed == 0 {
		return
	}
	fmt.Fprintln(table, "\nPhase\tMoves\tAccuracy\tMistakes\tBlunders\tBlunders in 100 moves")
	for _, phase := range a.Phases {
		writeErrors(table, phase.Name, phase.Errors)
	}
	if len(a.Clocks) > 0 {
		fmt.Fprintln(table, "\nTime left\tMoves\tAccuracy\tMistakes\tBlunders\tBlunders in 100 moves")
	}
	for _, clock := range a.Clocks {
		name := minutes(clock.From) + " to " + minutes(clock.To)
		if clock.To == 0 {
			name = minutes(clock.From) + " or more"
		}
		writeErrors(table, name, clock.Errors)
	}
	if len(a.Slips) > 0 {
		fmt.Fprintln(table, "\nFirst error in the opening\tAs\tGames\tPlayed\tBetter")
	}
	for _, slip := range a.Slips[:min(len(a.Slips), reportRows)] {
		fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\n", cmp.Or(slip.Opening, "Unnamed"), slip.Colour, slip.Games, slip.Played, slip.Better)
	}
}

func (a reportAnswer) writeRecords(table io.Writer) {
	write := func(name string, r collection.Record) {
		fmt.Fprintf(table, "%s\t%s\t%d\t+%d =%d -%d\t%s\t%s\t%s\n", name, r.Colour, r.Games, r.Won, r.Drawn, r.Lost,
			orDash("%.0f%%", r.Score), orDash("%.0f%%", r.Accuracy), orDash(fmt.Sprint(r.Slips, ", at move %.0f"), r.SlipMove))
	}
	fmt.Fprintln(table, "\nOpening\tAs\tGames\tResults\tScore\tAccuracy\tOpenings that went wrong")
	write("All", a.All)
	for _, r := range a.Colours {
		write("All", r)
	}
	for _, r := range a.Openings[:min(len(a.Openings), reportRows)] {
		write(cmp.Or(r.Opening, "Unnamed"), r)
	}
	if more := len(a.Openings) - reportRows; more > 0 {
		fmt.Fprintf(table, "… and %d more, which --json lists\n", more)
	}
}

func writeErrors(table io.Writer, name string, e collection.Errors) {
	if e.Moves > 0 {
		fmt.Fprintf(table, "%s\t%d\t%.0f%%\t%d\t%d\t%.1f\n", name, e.Moves, e.Accuracy, e.Mistakes, e.Blunders, 100*float64(e.Blunders)/float64(e.Moves))
	}
}

func minutes(seconds int) string {
	const minute = int(time.Minute / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/minute, seconds%minute)
}

func orDash(format string, value *float64) string {
	if value == nil {
		return "-"
	}
	return fmt.Sprintf(format, *value)
}
