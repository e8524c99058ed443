package chess

import "strings"

// Colour is a side.
type Colour uint8

// The two sides.
const (
	White Colour = iota
	Black
)

// Other returns the opposite side.
func (c Colour) Other() Colour { return c ^ 1 }

// String returns "White" or "Black".
func (c Colour) String() string { return [2]string{"White", "Black"}[c&1] }

// adjective is the colour as it stands before a noun.
func (c Colour) adjective() string { return strings.ToLower(c.String()) }

// homeRank returns the rank on which the side's king starts.
func (c Colour) homeRank() Bitboard { return rank1 << (56 * (c & 1)) }

// forward returns the difference between squares that a pawn's step makes.
func (c Colour) forward() int { return 8 - 16*int(c&1) }

// PieceType is a piece without its colour.
type PieceType uint8

// The types of piece, and NoPieceType for the lack of one.
const (
	NoPieceType PieceType = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

// String returns the type's name in lower case, such as "knight".
func (t PieceType) String() string {
	return [8]string{"none", "pawn", "knight", "bishop", "rook", "queen", "king", "none"}[t&7]
}

// Value returns the customary points: 1, 3, 3, 5 and 9, and 0 for a king.
func (t PieceType) Value() int { return [8]int{0, 1, 3, 3, 5, 9}[t&7] }

// Piece is a type and a colour: the type in the low three bits and the colour
// in the fourth, so a table of 16 entries can be indexed by it.
type Piece uint8

// The pieces, and NoPiece for an empty square.
const (
	NoPiece Piece = iota
	WhitePawn
	WhiteKnight
	WhiteBishop
	WhiteRook
	WhiteQueen
	WhiteKing
	_
	_
	BlackPawn
	BlackKnight
	BlackBishop
	BlackRook
	BlackQueen
	BlackKing
)

// pieceLetters holds each piece's FEN letter at its index.
const pieceLetters = ".PNBRQK..pnbrqk."

// NewPiece returns the piece of a colour and a type.
func NewPiece(c Colour, t PieceType) Piece { return Piece(c)<<3 | Piece(t) }

// Type returns the piece's type, which is NoPieceType for NoPiece.
func (p Piece) Type() PieceType { return PieceType(p & 7) }

// Colour returns the piece's side.
func (p Piece) Colour() Colour { return Colour(p>>3) & 1 }

// String returns the piece's letter in FEN, upper case for White, or "." for NoPiece.
func (p Piece) String() string { return pieceLetters[p&15 : p&15+1] }

// Figurine returns the piece's Unicode symbol, such as ♘, or a middle dot for NoPiece.
func (p Piece) Figurine() rune {
	if !p.valid() {
		return '·'
	}
	return '♔' + rune(King-p.Type()) + 6*rune(p.Colour())
}

func (p Piece) valid() bool { return p < 16 && pieceLetters[p] != '.' }

// pieceOfLetter returns the piece that a FEN letter names, or NoPiece.
func pieceOfLetter(letter byte) Piece {
	return Piece(max(strings.IndexByte(pieceLetters, letter), 0))
}
