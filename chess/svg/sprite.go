// Package svg draws chess boards and pieces as SVG. Fill in a [Picture], and
// call [Picture.SVG].
//
// The drawings use paths and presentation attributes only: no font, style
// sheet or script, so they look the same everywhere and pass a strict content
// security policy.
package svg

import (
	"fmt"
	"strings"

	"github.com/petak/petak/chess"
)

// A livery is how one side's pieces are coloured.
type livery struct {
	prefix       string
	body, detail string
	seams        bool
}

const outline = "#1b1a18"

var liveries = [...]livery{
	{prefix: "w", body: "#fff", detail: outline},
	{prefix: "b", body: "#2d2b29", detail: "#e9e6e1", seams: true},
}

// Sprite returns an SVG document that shows nothing and holds the twelve
// pieces as symbols, each filling the square it is given. An id is the colour
// and the piece's letter, from "wP" to "bK":
//
//	<svg viewBox="0 0 1 1"><use href="pieces.svg#wN"/></svg>
func Sprite() string {
	var b strings.Builder
	b.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0" aria-hidden="true">` + "\n")
	writeSymbols(&b, func(chess.Piece) bool { return true })
	b.WriteString("</svg>\n")
	return b.String()
}

func symbolID(piece chess.Piece) string {
	return liveries[piece.Colour()].prefix + strings.ToUpper(piece.String())
}

func writeSymbols(b *strings.Builder, wanted func(chess.Piece) bool) {
	for _, colour := range []chess.Colour{chess.White, chess.Black} {
		for kind := chess.Pawn; kind <= chess.King; kind++ {
			if piece := chess.NewPiece(colour, kind); wanted(piece) {
				writeSymbol(b, piece)
			}
		}
	}
}

func writeSymbol(b *strings.Builder, piece chess.Piece) {
	l, s := liveries[piece.Colour()], shapes[piece.Type()-chess.Pawn]
	fmt.Fprintf(b, `<symbol id="%s" viewBox="0 0 100 100">`, symbolID(piece))
	fmt.Fprintf(b, `<g fill="%s" stroke="%s" stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round">`, l.body, outline)
	for _, part := range s.parts {
		fmt.Fprintf(b, `<path d="%s"/>`, part)
	}
	lines := s.lines
	if l.seams {
		lines += s.seams
	}
	if lines != "" {
		fmt.Fprintf(b, `<path d="%s" fill="none" stroke="%s" stroke-width="2.8"/>`, lines, l.detail)
	}
	if s.spots != "" {
		fmt.Fprintf(b, `<path d="%s" fill="%s" stroke="none"/>`, s.spots, l.detail)
	}
	b.WriteString("</g></symbol>\n")
}
