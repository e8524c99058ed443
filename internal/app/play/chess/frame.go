package chess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
)

// Frame is a position, ready to be shown, and the move that led to it. Pairs
// hold White's and then Black's.
type Frame struct {
	Move *Move  `json:"move,omitempty"` // nil at the start
	FEN  string `json:"fen"`
	// Board has each square's letter in FEN, or a dot, in the order a1, b1 … h8.
	Board string `json:"board"`
	Turn  string `json:"turn"`            // "white" or "black"
	Check string `json:"check,omitempty"` // the square of a king in check
	// Captured has the letters of the pieces that each side has taken, the
	// cheapest first, and Score their points.
	Captured [2]string `json:"captured"`
	Score    [2]int    `json:"score"`
	// Lead is by how many points White's pieces on the board outweigh Black's.
	Lead int `json:"lead"`
}

// Move is a move in each form that a front end needs.
type Move struct {
	SAN    string `json:"san"` // also the command that plays it
	Number int    `json:"number"`
	Colour string `json:"colour"`
	From   string `json:"from"`
	To     string `json:"to"`
	// Rook is where the rook stands before castling. Pointing at it also means
	// this move, which matters in Chess960, where To may be From or a plain step.
	Rook      string `json:"rook,omitempty"`
	Promotion string `json:"promotion,omitempty"` // the new piece's letter in FEN
	Words     string `json:"words"`               // "White knight f3 takes pawn on e5, check"
}

// String returns the move as in a book: "12. Nf3" or "12... Qxb2".
func (m *Move) String() string {
	if m.Colour == colourName(chess.Black) {
		return fmt.Sprintf("%d... %s", m.Number, m.SAN)
	}
	return fmt.Sprintf("%d. %s", m.Number, m.SAN)
}

// legalFrames returns what each legal move leads to from the present frame, in the order of the SAN.
func legalFrames(board *chess.Game, present Frame) []Frame {
	legal, p := []Frame{}, board.Position()
	for _, m := range board.Moves() {
		legal = append(legal, present.after(p, m))
	}
	slices.SortFunc(legal, func(a, b Frame) int { return strings.Compare(a.Move.SAN, b.Move.SAN) })
	return legal
}

// after returns the next frame. f must be the one that shows p.
func (f Frame) after(p *chess.Position, m chess.Move) Frame {
	if m == chess.NoMove {
		f.Move = &Move{SAN: p.SAN(m), Number: p.MoveNumber(), Colour: colourName(p.Turn()), Words: p.Turn().String() + " passes"}
		return f.showing(new(after(*p, m)))
	}
	if taken := p.Captured(m); taken != chess.NoPiece {
		const cheapestFirst = "pPnNbBrRqQ"
		letters := []byte(f.Captured[p.Turn()] + taken.String())
		slices.SortFunc(letters, func(a, b byte) int { return strings.IndexByte(cheapestFirst, a) - strings.IndexByte(cheapestFirst, b) })
		f.Captured[p.Turn()] = string(letters)
		f.Score[p.Turn()] += taken.Type().Value()
	}
	f.Move = describe(p, m)
	return f.showing(new(p.After(m)))
}

func (f Frame) showing(p *chess.Position) Frame {
	var squares strings.Builder
	f.FEN, f.Turn, f.Check, f.Lead = p.FEN(), colourName(p.Turn()), "", 0
	for s := range chess.NoSquare {
		piece := p.PieceAt(s)
		squares.WriteString(piece.String())
		f.Lead += piece.Type().Value() * (1 - 2*int(piece.Colour()))
	}
	f.Board = squares.String()
	if p.InCheck() {
		f.Check = p.King(p.Turn()).String()
	}
	return f
}

func describe(p *chess.Position, m chess.Move) *Move {
	move := &Move{SAN: p.SAN(m), Number: p.MoveNumber(), Colour: colourName(p.Turn()), From: m.From().String(), To: m.To().String()}
	mover := p.PieceAt(m.From()).Type()
	switch {
	case m.IsCastling():
		rook, _ := p.CastlingRook(m)
		move.Rook, move.Words = rook.String(), fmt.Sprintf("%v castles queenside", p.Turn())
		if rook > m.From() {
			move.Words = fmt.Sprintf("%v castles kingside", p.Turn())
		}
	case m.IsEnPassant():
		move.Words = fmt.Sprintf("%v pawn %v takes en passant on %v", p.Turn(), m.From(), m.To())
	case m.IsCapture():
		move.Words = fmt.Sprintf("%v %v %v takes %v on %v", p.Turn(), mover, m.From(), p.Captured(m).Type(), m.To())
	default:
		move.Words = fmt.Sprintf("%v %v %v to %v", p.Turn(), mover, m.From(), m.To())
	}
	if promoted := m.Promotion(); promoted != chess.NoPieceType {
		move.Promotion = chess.NewPiece(p.Turn(), promoted).String()
		move.Words += " and becomes a " + promoted.String()
	}
	switch move.SAN[len(move.SAN)-1] {
	case '+':
		move.Words += ", check"
	case '#':
		move.Words += ", checkmate"
	}
	return move
}
