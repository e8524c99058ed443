package chess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/opening"
	"github.com/petak/petak/internal/app/words"
)

// Frame is a position, ready to be shown, and the move that led to it. Pairs
// hold White's and then Black's.
type Frame struct {
	Move *Move  `json:"move,omitempty"` // nil at the start
	FEN  string `json:"fen"`
	// Board has each square's letter in FEN, or a dot, in the order a1, b1 … h8.
	Board string `json:"board"`
	Turn  string `json:"turn" ts:"\"white\" | \"black\""`
	Check string `json:"check,omitempty"` // the square of a king in check
	// Captured has the letters of the pieces that each side has taken, the
	// cheapest first, and Score their points.
	Captured [2]string `json:"captured"`
	Score    [2]int    `json:"score"`
	// Lead is by how many points White's pieces on the board outweigh Black's.
	Lead int `json:"lead"`
	// FewMen says that there are five men or fewer, so that [Light] is worth offering.
	FewMen bool `json:"fewMen,omitempty"`
	// Opening names the last position on the way here that has a name: "C50 Italian Game".
	Opening string `json:"opening,omitempty"`
}

// Move is a move in each form that a front end needs.
type Move struct {
	SAN    string `json:"san"` // also the command that plays it
	Number int    `json:"number"`
	Colour string `json:"colour" ts:"\"white\" | \"black\""`
	From   string `json:"from"` // empty for a pass, as To is
	To     string `json:"to"`
	// Rook is where the rook stands before castling. Pointing at it also means
	// this move, which matters in Chess960, where To may be From or a plain step.
	Rook      string       `json:"rook,omitempty"`
	Promotion string       `json:"promotion,omitempty"` // the new piece's letter in FEN
	Words     words.Phrase `json:"words"`               // "White knight f3 takes pawn on e5, check"
}

// String returns the move as in a book: "12. Nf3" or "12... Qxb2".
func (m *Move) String() string {
	if m.Colour == colourName(chess.Black) {
		return fmt.Sprintf("%d... %s", m.Number, m.SAN)
	}
	return fmt.Sprintf("%d. %s", m.Number, m.SAN)
}

// Frames returns a position outside any game, and what each legal move leads to.
func Frames(p chess.Position) (now Frame, legal []Frame) {
	now = Frame{}.showing(&p)
	return now, legalFrames(chess.NewGameFrom(p), now)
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
	if m.IsCapture() {
		taken := p.Captured(m)
		const cheapestFirst = "pPnNbBrRqQ"
		letters := []byte(f.Captured[p.Turn()] + taken.String())
		slices.SortFunc(letters, func(a, b byte) int { return strings.IndexByte(cheapestFirst, a) - strings.IndexByte(cheapestFirst, b) })
		f.Captured[p.Turn()] = string(letters)
		f.Score[p.Turn()] += taken.Type().Value()
	}
	f.Move = describe(p, m)
	return f.showing(new(after(*p, m)))
}

func (f Frame) showing(p *chess.Position) Frame {
	var squares strings.Builder
	f.FEN, f.Turn, f.Check, f.Lead = p.FEN(), colourName(p.Turn()), "", 0
	for s := range chess.NoSquare {
		piece := p.PieceAt(s)
		squares.WriteString(piece.String())
		f.Lead += piece.Type().Value() * (1 - 2*int(piece.Colour()))
	}
	f.Board, f.FewMen = squares.String(), p.Occupied().Count() <= endgame.MaxMen
	if named, ok := opening.At(*p); ok {
		f.Opening = named.ECO + " " + named.Name
	}
	if p.InCheck() {
		f.Check = p.King(p.Turn()).String()
	}
	return f
}

func describe(p *chess.Position, m chess.Move) *Move {
	move := &Move{SAN: p.SAN(m), Number: p.MoveNumber(), Colour: colourName(p.Turn()), Words: movePhrase(p, m)}
	if m == chess.NoMove {
		return move
	}
	move.From, move.To = m.From().String(), m.To().String()
	if m.IsCastling() {
		rook, _ := p.CastlingRook(m)
		move.Rook = rook.String()
	}
	if promoted := m.Promotion(); promoted != chess.NoPieceType {
		move.Promotion = chess.NewPiece(p.Turn(), promoted).String()
	}
	return move
}
