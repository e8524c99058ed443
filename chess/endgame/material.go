package endgame

import (
	"fmt"
	"strings"

	"github.com/petak/petak/chess"
)

// letters has each type of man at its own number.
const letters = " PNBRQK"

// Material names an ending by the men of its two sides, such as KRvKB. Values
// compare with ==, and the zero value is the two bare kings.
type Material struct {
	// For each colour, four bits count each type of man: pawns in the lowest, queens
	// in the highest. So of two sides with equally many men, the greater is the stronger.
	sides [2]uint32
}

// MaterialOf returns the men of a position, White's first.
func MaterialOf(p *chess.Position) Material {
	var m Material
	if p == nil {
		return m
	}
	for men := p.Occupied() &^ p.ByType(chess.King); men != 0; men &= men - 1 {
		m = m.plus(p.PieceAt(men.First()), 1)
	}
	return m
}

// ParseMaterial reads a name such as "KRvKB", "krpvkr" or "KQKR".
func ParseMaterial(name string) (Material, error) {
	sides := strings.Split(strings.Replace(strings.ToUpper(name), "VK", "K", 1), "K")
	const mostMen = 15 // besides the king
	if len(sides) != 3 || sides[0] != "" || strings.Trim(sides[1]+sides[2], "PNBRQ") != "" || max(len(sides[1]), len(sides[2])) > mostMen {
		return Material{}, fmt.Errorf("%q is no material; write it as KRvKB", name)
	}
	var m Material
	for c, side := range sides[1:] {
		for _, letter := range side {
			m = m.plus(chess.NewPiece(chess.Colour(c), chess.PieceType(strings.IndexRune(letters, letter))), 1)
		}
	}
	return m, nil
}

// String returns the name, with White's men first.
func (m Material) String() string {
	name := [2]string{"K", "K"}
	for _, piece := range m.men() {
		name[piece.Colour()] += string(letters[piece.Type()])
	}
	return name[chess.White] + "v" + name[chess.Black]
}

// Men returns the number of men, kings included.
func (m Material) Men() int { return m.count(chess.White) + m.count(chess.Black) + 2 }

// Swapped returns the ending with the colours exchanged.
func (m Material) Swapped() Material { return Material{[2]uint32{m.sides[1], m.sides[0]}} }

// canonical returns the form that has a table, in which White has more men or
// stronger ones, and whether that is the swapped one.
func (m Material) canonical() (Material, bool) {
	white, black := m.count(chess.White), m.count(chess.Black)
	if black > white || black == white && m.sides[chess.Black] > m.sides[chess.White] {
		return m.Swapped(), true
	}
	return m, false
}

func (m Material) count(c chess.Colour) (men int) {
	for counts := m.sides[c]; counts != 0; counts >>= 4 {
		men += int(counts & 15)
	}
	return men
}

func (m Material) plus(piece chess.Piece, n int) Material {
	m.sides[piece.Colour()&1] += uint32(n << (4 * (piece.Type() - chess.Pawn)))
	return m
}

// men lists all but the kings: White's and then Black's, from queen to pawn.
func (m Material) men() (men []chess.Piece) {
	for c, counts := range m.sides {
		for t := chess.Queen; t >= chess.Pawn; t-- {
			for range counts >> (4 * (t - chess.Pawn)) & 15 {
				men = append(men, chess.NewPiece(chess.Colour(c), t))
			}
		}
	}
	return men
}
