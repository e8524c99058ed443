// Package fentext reads a chess position as people paste it.
package fentext

import (
	"errors"
	"strings"

	"github.com/petak/petak/chess"
)

// HasBoard tells an attempt at a position from a title, which may hold a date.
func HasBoard(line string) bool { return strings.Count(line, "/") > 2 || line == "startpos" }

// Parse reads FEN or EPD, also with what is copied along with it from a PGN tag,
// a UCI command or a spreadsheet.
func Parse(text string, chess960 bool) (chess.Position, error) {
	text, _, _ = strings.Cut(text, ";")
	text = strings.Trim(text, " \t\r\n\"'“”[],")
	for _, label := range []string{"position ", "fen ", "fen:"} {
		if len(text) >= len(label) && strings.EqualFold(text[:len(label)], label) {
			text = strings.TrimLeft(text[len(label):], " \"")
		}
	}
	if text == "startpos" {
		text = chess.StartFEN
	}
	epd, err := chess.ParseEPD(text)
	if err != nil {
		return chess.Position{}, err
	}
	if epd.Operands("moves") != nil {
		return chess.Position{}, errors.New("moves after a position are not played; give the FEN that they lead to")
	}
	epd.Setup.Chess960 = epd.Setup.Chess960 || chess960
	return epd.Setup.Position()
}
