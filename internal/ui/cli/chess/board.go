package chess

import (
	"fmt"
	"io"

	"github.com/petak/petak/chess"
)

// writeBoard shows a position: the board, its FEN, and whose move it is.
func writeBoard(w io.Writer, p *chess.Position) {
	state := fmt.Sprintf("%v to move", p.Turn())
	switch {
	case p.IsCheckmate():
		state = fmt.Sprintf("%v is checkmated", p.Turn())
	case p.IsStalemate():
		state = fmt.Sprintf("%v is stalemated", p.Turn())
	case p.InCheck():
		state += ", in check"
	}
	fmt.Fprintf(w, "%s%s\n%s\n", p.Diagram(chess.White), p.FEN(), state)
}
