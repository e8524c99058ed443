package chess

import (
	"strings"

	"github.com/petak/petak/internal/app/play/chess"
)

// squareAt names the square in a column and a row of the board as it is shown.
func (g *game) squareAt(column, row int) string {
	if g.flipped {
		column, row = 7-column, 7-row
	}
	return string([]byte{'a' + byte(column), '8' - byte(row)})
}

func letterOn(f chess.Frame, square string) byte {
	return f.Board[8*(square[1]-'1')+square[0]-'a']
}

func (g *game) Key(key string) bool {
	if g.reviewed() && g.cursor == "" {
		switch key {
		case "left":
			key = ","
		case "right":
			key = "."
		case "up":
			key = "<"
		case "down":
			key = ">"
		}
	}
	switch key {
	case ",", "pgup", "wheelup":
		g.turnTo(g.ply - 1)
	case ".", "pgdown", "wheeldown":
		g.turnTo(g.ply + 1)
	case "<":
		g.toMistake(-1)
	case ">":
		g.toMistake(1)
	case "home":
		g.turnTo(0)
	case "end":
		g.turnTo(g.last())
	case "left":
		g.moveCursor(-1, 0)
	case "right":
		g.moveCursor(1, 0)
	case "up":
		g.moveCursor(0, 1)
	case "down":
		g.moveCursor(0, -1)
	case "enter", "space":
		if g.cursor == "" {
			g.moveCursor(0, 0)
		} else {
			g.touch(g.cursor)
		}
	case "esc":
		if g.selected == "" {
			g.cursor = ""
		}
		g.selected, g.suggested = "", nil
	default:
		return false
	}
	return true
}

// moveCursor goes right and up the screen. The cursor first appears on the king's pawn.
func (g *game) moveCursor(right, up int) {
	if g.cursor == "" {
		g.cursor = [2]string{"e2", "e7"}[sideOf(g.frame().Turn)]
		return
	}
	if g.flipped {
		right, up = -right, -up
	}
	g.cursor = string([]rune{max('a', min('h', rune(g.cursor[0])+rune(right))), max('1', min('8', rune(g.cursor[1])+rune(up)))})
}

// touch picks up the piece on a square, or puts down there the one that was picked up.
func (g *game) touch(square string) {
	if g.put(square) {
		return
	}
	held := g.selected
	piece, side := pieceOf(letterOn(g.frame(), square))
	g.selected = ""
	switch {
	case square == held:
	case piece >= 0 && side == sideOf(g.frame().Turn):
		g.selected = square
	case held != "":
		// The game says why not.
		g.table.Report(g.Move(held + square))
	}
}

// put reports whether the piece that was picked up can go to a square, and moves it.
func (g *game) put(square string) bool {
	moves := g.movesBetween(g.selected, square)
	switch {
	case len(moves) == 0:
		return false
	case moves[0].Promotion == "":
		g.table.Report(g.Move(moves[0].SAN))
	default:
		g.choosePiece(func(letter string) error { return g.Move(moves[0].From + square + letter) })
	}
	g.selected = ""
	return true
}

// movesBetween returns the legal moves from one square to another, castling
// last: in Chess960 a plain step of the king may end on the same square.
func (g *game) movesBetween(from, to string) (moves []*chess.Move) {
	var castlings []*chess.Move
	for _, f := range g.legal {
		switch m := f.Move; {
		case m.From != from || from == to || m.To != to && m.Rook != to:
		case m.Rook != "":
			castlings = append(castlings, m)
		default:
			moves = append(moves, m)
		}
	}
	return append(moves, castlings...)
}

// held returns the square of the piece that is picked up, or that a typed move begins with.
func (g *game) held() string {
	typed := strings.ToLower(g.table.Typed())
	for _, f := range g.legal {
		if strings.HasPrefix(typed, f.Move.From) {
			return f.Move.From
		}
	}
	return g.selected
}
