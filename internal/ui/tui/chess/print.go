package chess

import (
	"fmt"
	"io"
	"strings"
)

func (g *game) Print(w io.Writer) {
	g.printNews(w)
	now := g.view.Now()
	fmt.Fprintln(w)
	var files []string
	for row := range 8 {
		fmt.Fprintf(w, "%c ", g.squareAt(0, row)[1])
		for column := range 8 {
			fmt.Fprintf(w, " %c", letterOn(now, g.squareAt(column, row)))
		}
		fmt.Fprintln(w)
		files = append(files, g.squareAt(row, 0)[:1])
	}
	fmt.Fprintf(w, "   %s\n\n", strings.Join(files, " "))
	if g.view.Clocks != nil {
		fmt.Fprintln(w, g.table.T("White has %s, and Black %s.", clockFace(g.timeLeft(white)), clockFace(g.timeLeft(black))))
	}
	if p := g.view.Practice; p != nil && (g.last() == 0 || g.view.Result != "") {
		fmt.Fprintln(w, g.table.Word(practiceNews(p)))
	}
	if g.view.Result != "" {
		fmt.Fprintln(w, g.table.Word(g.view.Ending))
		return
	}
	if now.Check != "" {
		fmt.Fprint(w, g.table.T("Check."), " ")
	}
	fmt.Fprintln(w, g.table.T("%s to move.", g.sideName(sideOf(now.Turn))))
	if claim := g.claim(); claim != "" {
		fmt.Fprintln(w, claim)
	}
}

// claim says how a draw may be claimed, if one may.
func (g *game) claim() string {
	switch v := g.view; {
	case !v.Claim.IsZero():
		return g.table.T(`Draw by %s may be claimed: type "draw".`, v.Claim)
	case len(v.ClaimWith) > 0:
		return g.table.T(`A draw may be claimed with a move: type "draw %s".`, v.ClaimWith[0])
	}
	return ""
}

// printNews tells the moves that were made or taken back since the last board,
// or the last move of a game that has just been opened.
func (g *game) printNews(w io.Writer) {
	frames := g.view.Frames
	if g.printed == nil {
		g.printed = frames[:max(1, g.last())]
	}
	same := 0
	for same < min(len(frames), len(g.printed)) && frames[same].FEN == g.printed[same].FEN {
		same++
	}
	for _, f := range g.printed[same:] {
		fmt.Fprintln(w, g.table.T("%s is taken back.", f.Move.String()))
	}
	for i, f := range frames[same:] {
		n := g.node(same + i)
		fmt.Fprintln(w, strings.TrimSpace(fmt.Sprintf("%v%s: %s. %s", f.Move, glyphsOf(n), g.table.Word(f.Move.Words), oneLine(n.Comment))))
	}
	g.printed = frames
}
