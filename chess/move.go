package chess

// Move is a move in 16 bits: its two squares and what sort of move it is. It
// has meaning in the position that generated or parsed it. Moves compare with ==.
//
// Castling is the king's move to the c-file or the g-file, also in Chess960,
// where the king may be there already.
type Move uint16

// NoMove is the lack of a move, and stands for a pass where one is allowed.
const NoMove Move = 0

// MaxMoves bounds the legal moves of any Position: fifteen queens with 27 moves
// each, and a king with 10. No position from a real game has more than 218.
const MaxMoves = 15*27 + 10

// The bits of a Move are, from the lowest, six for To, six for From and four for its sort.
const (
	fromShift      = 6
	sortShift      = 12
	sortMask  Move = 15 << sortShift

	castleShort Move = 2 << sortShift
	castleLong  Move = 3 << sortShift
	capture     Move = 4 << sortShift
	enPassant   Move = 5 << sortShift // includes capture
	promotion   Move = 8 << sortShift // the two low bits then hold the type, less Knight
)

func newMove(from, to Square, sort Move) Move { return Move(from)<<fromShift | Move(to) | sort }

func promotionTo(t PieceType) Move { return promotion | Move(t-Knight)<<sortShift }

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m>>fromShift) & 63 }

// To returns the square that the piece reaches.
func (m Move) To() Square { return Square(m) & 63 }

// Promotion returns what a pawn becomes, or NoPieceType.
func (m Move) Promotion() PieceType {
	if m&promotion == 0 {
		return NoPieceType
	}
	return Knight + PieceType(m>>sortShift&3)
}

// IsCapture reports whether the move takes a piece, en passant or otherwise.
func (m Move) IsCapture() bool { return m&capture != 0 }

// IsQuiet reports whether the move neither captures nor promotes.
func (m Move) IsQuiet() bool { return m&(capture|promotion) == 0 }

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m&sortMask == enPassant }

// IsCastling reports whether the move castles.
func (m Move) IsCastling() bool { return m&(sortMask&^(castleShort^castleLong)) == castleShort }

// CaptureSquare returns where the piece that m captures stands: To, except en passant.
func (m Move) CaptureSquare() Square {
	if m.IsEnPassant() {
		return m.To().onRankOf(m.From())
	}
	return m.To()
}

// String returns the move as UCI writes it in standard chess: "e2e4", "e7e8q",
// "e1g1", and "0000" for NoMove. [Position.UCI] also knows Chess960.
func (m Move) String() string {
	if m == NoMove {
		return "0000"
	}
	text := m.To().appendTo(m.From().appendTo(make([]byte, 0, 5)))
	if t := m.Promotion(); t != NoPieceType {
		text = append(text, pieceLetters[NewPiece(Black, t)])
	}
	return string(text)
}
