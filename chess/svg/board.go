package svg

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/petak/petak/chess"
)

// DefaultSize is a picture's width and height in pixels, unless it has its own.
const DefaultSize = 480

// unit is the side of a square, in the picture's own coordinates.
const unit = 100

const (
	lightSquare = "#efdcb9"
	darkSquare  = "#b48a62"
)

// Ink is the colour of an arrow.
type Ink uint8

// The inks.
const (
	Green Ink = iota
	Red
	Blue
	Yellow
)

var inks = [...]string{Green: "#1a7a2e", Red: "#b02323", Blue: "#1546a0", Yellow: "#e08a00"}

// Arrow points from one square to another, or rings a square if they are the same.
type Arrow struct {
	From, To chess.Square
	Ink      Ink
}

// Picture is a board to draw. A king in check glows red.
type Picture struct {
	Position      chess.Position
	Bottom        chess.Colour   // whose side is nearest
	Marked        chess.Bitboard // tinted, as the squares of the last move are
	Arrows        []Arrow
	NoCoordinates bool
	Size          int
}

// SVG returns the picture as a document that stands alone.
func (p *Picture) SVG() string {
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%[1]d" viewBox="0 0 %d %[2]d" role="img">`+"\n",
		cmp.Or(p.Size, DefaultSize), 8*unit)
	fmt.Fprintf(&b, "<title>Chess position, %v to move</title>\n<desc>%s</desc>\n<defs>\n", p.Position.Turn(), p.Position.FEN())
	writeSymbols(&b, func(piece chess.Piece) bool { return p.Position.Pieces(piece.Colour(), piece.Type()) != 0 })
	b.WriteString("</defs>\n")
	p.writeSquares(&b)
	if !p.NoCoordinates {
		p.writeCoordinates(&b)
	}
	if p.Position.InCheck() {
		p.writeCheck(&b)
	}
	for s := range p.Position.Occupied().Squares() {
		x, y := p.corner(s)
		fmt.Fprintf(&b, `<use href="#%s" x="%d" y="%d" width="%d" height="%[4]d"/>`+"\n", symbolID(p.Position.PieceAt(s)), x, y, unit)
	}
	for _, arrow := range p.Arrows {
		p.writeArrow(&b, arrow)
	}
	b.WriteString("</svg>\n")
	return b.String()
}

// corner returns the top left of a square.
func (p *Picture) corner(s chess.Square) (x, y int) {
	if p.Bottom == chess.Black {
		s = chess.H8 - s
	}
	return s.File() * unit, (7 - s.Rank()) * unit
}

func isDark(s chess.Square) bool { return (s.File()+s.Rank())%2 == 0 }

func (p *Picture) writeSquares(b *strings.Builder) {
	var dark chess.Bitboard
	for s := range chess.NoSquare {
		if isDark(s) {
			dark |= s.Bitboard()
		}
	}
	fmt.Fprintf(b, `<rect width="%d" height="%[1]d" fill="%s"/>`+"\n", 8*unit, lightSquare)
	p.fill(b, dark, `fill="`+darkSquare+`"`)
	p.fill(b, p.Marked, `fill="#a4c814" fill-opacity=".45"`)
}

func (p *Picture) fill(b *strings.Builder, squares chess.Bitboard, attributes string) {
	if squares == 0 {
		return
	}
	b.WriteString(`<path d="`)
	for s := range squares.Squares() {
		x, y := p.corner(s)
		fmt.Fprintf(b, "M%d %dh%dv%[3]dh-%[3]dz", x, y, unit)
	}
	fmt.Fprintf(b, `" shape-rendering="crispEdges" %s/>`+"\n", attributes)
}

// writeCoordinates letters the bottom row and numbers the left column, in the
// corners that no piece reaches.
func (p *Picture) writeCoordinates(b *strings.Builder) {
	b.WriteString(`<g fill="none" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">` + "\n")
	for s := range chess.NoSquare {
		label := func(path string, x, y int) {
			ink := "#8c6543"
			if isDark(s) {
				ink = "#fbf0da"
			}
			fmt.Fprintf(b, `<path transform="translate(%d %d)" stroke="%s" d="%s"/>`+"\n", x, y, ink, path)
		}
		x, y := p.corner(s)
		if x == 0 {
			label(rankLabels[s.Rank()], x+5, y+5)
		}
		if y == 7*unit {
			label(fileLabels[s.File()], x+87, y+80)
		}
	}
	b.WriteString("</g>\n")
}

func (p *Picture) writeCheck(b *strings.Builder) {
	x, y := p.corner(p.Position.King(p.Position.Turn()))
	b.WriteString(`<radialGradient id="check" r=".66"><stop offset=".3" stop-color="#f01010"/>` +
		`<stop offset="1" stop-color="#d00000" stop-opacity="0"/></radialGradient>` + "\n")
	fmt.Fprintf(b, `<rect x="%d" y="%d" width="%d" height="%[3]d" fill="url(#check)"/>`+"\n", x, y, unit)
}

// writeArrow draws one outline, so that shaft and head do not show through each other.
func (p *Picture) writeArrow(b *strings.Builder, a Arrow) {
	const tail, shaft, head, barb = 22, 8, 42, 19 // the gap at the start, and the arrow's dimensions
	ink := inks[int(a.Ink)%len(inks)]
	x, y := p.corner(a.From)
	if a.From == a.To {
		fmt.Fprintf(b, `<circle cx="%d" cy="%d" r="45" fill="none" stroke="%s" stroke-width="7" opacity=".75"/>`+"\n",
			x+unit/2, y+unit/2, ink)
		return
	}
	toX, toY := p.corner(a.To)
	dx, dy := float64(toX-x), float64(toY-y)
	fmt.Fprintf(b, `<path transform="translate(%d %d) rotate(%.1f)" d="M%d %dH%.0fv-%dl%d %dl-%[8]d %[9]dv-%[7]dH%[4]dz" fill="%[10]s" opacity=".75"/>`+"\n",
		x+unit/2, y+unit/2, math.Atan2(dy, dx)*180/math.Pi, tail, -shaft, math.Hypot(dx, dy)-head, barb, head, shaft+barb, ink)
}
