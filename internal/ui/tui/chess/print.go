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
		fmt.Fprintf(w, "White has %s, and Black %s.\n", clockFace(g.timeLeft(white)), clockFace(g.timeLeft(black)))
	}
	if g.view.Result != "" {
		fmt.Fprintln(w, ending(g.view))
		return
	}
	if now.Check != "" {
		fmt.Fprint(w, "Check. ")
	}
	fmt.Fprintf(w, "%s to move.\n", sideNames[sideOf(now.Turn)])
	if g.view.Claim != "" {
		fmt.Fprintln(w, g.claim())
	}
}

func (g *game) claim() string {
	return fmt.Sprintf(`Draw by %s may be claimed: type "draw".`, g.view.Claim)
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
		fmt.Fprintf(w, "%v is taken back.\n", f.Move)
	}
	for _, f := range frames[same:] {
		fmt.Fprintf(w, "%v: %s.\n", f.Move, f.Move.Words)
	}
	g.printed = frames
}
