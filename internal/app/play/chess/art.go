package chess

import (
	"fmt"
	"io"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/svg"
)

var art = map[string]func(io.Writer) error{
	"sprite": func(w io.Writer) error {
		_, err := io.WriteString(w, svg.Sprite())
		return err
	},
	"cover": cover,
}

// coverFEN is Légal's mate.
const coverFEN = "rn1q1bnr/ppp1kB1p/3p2p1/3NN3/4P3/8/PPPP1PPP/R1BbK2R b KQ - 2 7"

// cover shows the far five ranks, where the mate is.
func cover(w io.Writer) error {
	p, err := chess.ParseFEN(coverFEN)
	if err != nil {
		return err
	}
	picture := svg.Picture{Position: p, Size: 800, NoCoordinates: true, Marked: chess.D5.Bitboard()}
	_, err = fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="500" viewBox="0 0 800 500">%s</svg>`, picture.SVG())
	return err
}

func (g *game) Draw(w io.Writer) error {
	picture := svg.Picture{Position: *g.board.Position(), Bottom: g.bottom(), NoCoordinates: true}
	if m := g.board.LastMove(); m != chess.NoMove {
		picture.Marked = m.From().Bitboard() | m.To().Bitboard()
	}
	_, err := io.WriteString(w, picture.SVG())
	return err
}
