package chess

import (
	"fmt"
	"strings"
	"time"

	rules "github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/internal/ui/tui"
)

// The indexes of a view's pairs.
const white, black = 0, 1

var sideNames = [2]string{"White", "Black"}

// pieceLetters orders the tables of pieces.
const pieceLetters = "pnbrqk"

var pieceNames = [...]string{"pawn", "knight", "bishop", "rook", "queen", "king"}

// pieceOf reads a letter of FEN. The piece is -1 for an empty square.
func pieceOf(letter byte) (piece, side int) {
	if piece = strings.IndexByte(pieceLetters, letter); piece >= 0 {
		return piece, black
	}
	return strings.IndexByte(strings.ToUpper(pieceLetters), letter), white
}

func sideOf(colour string) int {
	if colour == "black" {
		return black
	}
	return white
}

func capturedInWords(letters string) string {
	var parts []string
	for piece, name := range pieceNames {
		if n := strings.Count(strings.ToLower(letters), pieceLetters[piece:piece+1]); n > 0 {
			parts = append(parts, english.Count(n, name))
		}
	}
	if len(parts) == 0 {
		return "nothing"
	}
	return strings.Join(parts, ", ")
}

// lineText returns moves as in a book: "12... Qb6 13. Nf3 Qxb2".
func lineText(moves []*chess.Move) string {
	var words []string
	for i, m := range moves {
		if i == 0 || sideOf(m.Colour) == white {
			words = append(words, strings.Replace(m.String(), " ", "", 1))
		} else {
			words = append(words, m.SAN)
		}
	}
	return strings.Join(words, " ")
}

// ending announces the end of the game.
func ending(v chess.View) string {
	text := fmt.Sprintf("%s, %s.", v.Outcome, v.Result)
	for _, way := range []string{"checkmate", "stalemate"} {
		if strings.HasSuffix(v.Outcome, way) {
			return english.Capital(way) + ". " + strings.Replace(text, " by "+way, "", 1)
		}
	}
	return text
}

// Below shortTime a clock shows tenths.
const shortTime, tenth = 10 * time.Second, time.Second / 10

// timeLeft returns a side's time. The game must have clocks.
func (g *game) timeLeft(side int) time.Duration {
	return time.Duration(g.view.Clocks.At(rules.Colour(side), g.table.Clock().Milliseconds())) * time.Millisecond
}

func clockFace(left time.Duration) string {
	if left < shortTime {
		return fmt.Sprintf("%s.%d", tui.ClockFace(left), int(left%time.Second/tenth))
	}
	return tui.ClockFace(left)
}
