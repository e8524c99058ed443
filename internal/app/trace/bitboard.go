package trace

import (
	"fmt"
	"strconv"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/mailbox"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/art/diagram"
)

// BitboardStep is one piece's moves as sets of squares. A set is 16 hexadecimal
// digits, whose lowest bit is a1 and whose highest is h8.
type BitboardStep struct {
	Piece   string `json:"piece"`
	Square  string `json:"square"`
	Cell    int    `json:"cell"`    // the mailbox's number for the square
	Attacks string `json:"attacks"` // from the tables
	Mask    string `json:"mask"`    // what is not its own side's; for a pawn, what it could take
	Open    string `json:"open"`    // Attacks AND Mask
	Legal   string `json:"legal"`   // from the move generator, so with a pawn's steps and castling
	Pinned  bool   `json:"pinned"`
}

// Bitboards shows the sets from which the fast board finds each piece's moves, and returns the moves.
func Bitboards(p *chess.Position, watch Watch[BitboardStep]) []string {
	hex := func(b chess.Bitboard) string { return fmt.Sprintf("%016x", uint64(b)) }
	moves, us := p.Moves(), p.Turn()
	show := converted(watch, func(from chess.Square) BitboardStep {
		piece := p.PieceAt(from)
		attacks, mask := chess.Attacks(piece, from, p.Occupied()), ^p.ByColour(us)
		if piece.Type() == chess.Pawn {
			mask = p.ByColour(us.Other())
		}
		var legal chess.Bitboard
		for _, m := range moves {
			if m.From() == from {
				legal |= m.To().Bitboard()
			}
		}
		return BitboardStep{
			piece.String(), from.String(), int(mailbox.CellOf(from)),
			hex(attacks), hex(mask), hex(attacks & mask), hex(legal), p.Pinned(us).Has(from),
		}
	})
	for from := range p.ByColour(us).Squares() {
		show(from)
	}
	return mapped(moves, p.UCI)
}

func (s BitboardStep) String() string {
	return fmt.Sprintf("%s on %s: attacks %s, open %s, legal %s", s.Piece, s.Square, s.Attacks, s.Open, s.Legal)
}

// BitboardPicture draws a small board for each piece, four to a row.
func BitboardPicture(steps []BitboardStep) []byte {
	const across, pitch = 4, 9                                                        // a board, and a wall between
	m, _ := grid.New(across*pitch-1, max(len(steps)+across-1, across)/across*pitch-1) // the size is in range
	g := diagram.Grid{Title: "Each piece's bitboards: pale where it attacks, and a 1 where it may move", Map: m}
	for c := range m.Clone().Floor() {
		_ = m.SetWall(c, c.X%pitch == 8 || c.Y%pitch == 8) // the cell is on the map
	}
	for i, s := range steps {
		place := func(q chess.Square) grid.Cell {
			return grid.Cell{X: i%across*pitch + q.File(), Y: i/across*pitch + 7 - q.Rank()}
		}
		shade := func(set string, depth float64, text string) {
			bits, _ := strconv.ParseUint(set, 16, 64) // Bitboards wrote it
			for q := range chess.Bitboard(bits).Squares() {
				g.Shades = append(g.Shades, diagram.Shade{Cell: place(q), Depth: depth, Text: text})
			}
		}
		shade(s.Attacks, 0.2, "")
		shade(s.Legal, 1, "1")
		g.Pins = append(g.Pins, diagram.Pin{Cell: place(mailbox.Cell(s.Cell).Square()), Text: s.Piece})
	}
	return g.SVG()
}
