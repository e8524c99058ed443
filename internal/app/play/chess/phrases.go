package chess

import (
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/words"
)

// SideName returns "White" or "Black".
func SideName(c chess.Colour) words.Phrase {
	if c == chess.Black {
		return words.Say("Black")
	}
	return words.Say("White")
}

// PieceName returns "pawn", "knight" and so on.
func PieceName(kind chess.PieceType) words.Phrase { return words.Term("chess piece", kind.String()) }

func endingName(e chess.Ending) words.Phrase { return words.Term("chess ending", e.String()) }

// outcomePhrase is [chess.Outcome.String] in any language.
func outcomePhrase(o chess.Outcome) words.Phrase {
	winner, won := o.Result.Winner()
	switch {
	case won && o.Ending == chess.FlagFall:
		return words.Say("%s wins on time", SideName(winner))
	case won && o.Ending == chess.Unstated:
		return words.Say("%s wins", SideName(winner))
	case won && o.Ending == chess.Resignation:
		return words.Say("%s wins by resignation", SideName(winner))
	case won:
		return words.Say("%s wins by %s", SideName(winner), endingName(o.Ending))
	case o.Ending == chess.FlagFall:
		return words.Say("Draw: time ran out, but the other side cannot mate")
	case o.Ending == chess.Resignation:
		return words.Say("Draw: a side resigned, but the other cannot mate")
	case o.Ending == chess.Unstated:
		return words.Say("result|Draw")
	}
	return words.Say("Draw by %s", endingName(o.Ending))
}

// announcement is the outcome and its score, as it is called at the board.
func announcement(o chess.Outcome) words.Phrase {
	switch winner, _ := o.Result.Winner(); o.Ending {
	case chess.Checkmate:
		return words.Say("Checkmate. %s wins, %s.", SideName(winner), o.Result.String())
	case chess.Stalemate:
		return words.Say("Stalemate. Draw, %s.", o.Result.String())
	default:
		return words.Say("%s, %s.", outcomePhrase(o), o.Result.String())
	}
}

// movePhrase says a move aloud: "White knight f3 takes pawn on e5, check".
func movePhrase(p *chess.Position, m chess.Move) words.Phrase {
	side, from, to := SideName(p.Turn()), m.From().String(), m.To().String()
	if m == chess.NoMove {
		return words.Say("%s passes", side)
	}
	mover := words.Say("side and piece|%s %s", side, PieceName(p.PieceAt(m.From()).Type())).Capital()
	said := words.Say("move|%s %s to %s", mover, from, to)
	switch rook, _ := p.CastlingRook(m); {
	case m.IsCastling() && rook > m.From():
		said = words.Say("%s castles kingside", side)
	case m.IsCastling():
		said = words.Say("%s castles queenside", side)
	case m.IsEnPassant():
		said = words.Say("%s %s takes en passant on %s", mover, from, to)
	case m.IsCapture():
		said = words.Say("%s %s takes %s on %s", mover, from, PieceName(p.Captured(m).Type()), to)
	}
	if promoted := m.Promotion(); promoted != chess.NoPieceType {
		said = words.Say("%s and becomes a %s", said, PieceName(promoted))
	}
	switch next := p.After(m); {
	case next.IsCheckmate():
		return words.Say("%s, checkmate", said)
	case next.InCheck():
		return words.Say("%s, check", said)
	}
	return said
}

// Taken says what a side has captured: "White has captured 2 pawns, 1 rook (7 points)."
func (f Frame) Taken(side chess.Colour) words.Phrase {
	count := func(letter string) int { return strings.Count(strings.ToLower(f.Captured[side]), letter) }
	kinds := []words.Phrase{
		words.Say("%d pawns", count("p")), words.Say("%d knights", count("n")), words.Say("%d bishops", count("b")),
		words.Say("%d rooks", count("r")), words.Say("%d queens", count("q")),
	}
	taken := words.Join(", ", slices.DeleteFunc(kinds, func(kind words.Phrase) bool { return kind.Args[0] == 0 })...)
	if taken.IsZero() {
		taken = words.Say("captured|nothing")
	}
	return words.Say("%s has captured %s (%d points).", SideName(side), taken, f.Score[side])
}

// lineText returns moves as in a book: "12...Qb6 13.Nf3 Qxb2".
func lineText(moves []*Move) string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = m.SAN
		if i == 0 || m.Colour == colourName(chess.White) {
			texts[i] = strings.Replace(m.String(), " ", "", 1)
		}
	}
	return strings.Join(texts, " ")
}
