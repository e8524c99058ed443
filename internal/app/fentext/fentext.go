// Package fentext reads a chess position as people paste it.
package fentext

import (
	"errors"
	"strings"

	"github.com/petak/petak/chess"
)

// HasBoard tells an attempt at a position from a title, which may hold a date.
func HasBoard(line string) bool {
	word, _, _ := strings.Cut(line, " ")
	cutShort := strings.Contains(word, "/") && strings.Trim(word, "/12345678"+pieces) == "" && strings.ContainsAny(word, pieces)
	return cutShort || strings.Count(line, "/") > 2 || line == "startpos"
}

const pieces = "KQRBNPkqrbnp"

// Parse reads FEN or EPD, also with what is copied along with it from a PGN tag,
// a UCI command, a numbered list or a spreadsheet.
func Parse(text string, chess960 bool) (chess.Position, error) {
	line := text
	text, _, _ = strings.Cut(text, ";")
	if number, rest, ok := strings.Cut(text, " "); ok && isListNumber(number) {
		text = rest
	}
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
	readCounters(&epd.Setup, line)
	epd.Setup.Chess960 = epd.Setup.Chess960 || chess960
	return epd.Setup.Position()
}

// readCounters takes the EPD operations that belong to the position from after a
// line's first semicolon. All else there may be any remark, of any length.
func readCounters(setup *chess.Setup, line string) {
	if !strings.Contains(line, "hmvc") && !strings.Contains(line, "fmvn") {
		return
	}
	// Read as operations, the position and its labels are one more that is ignored.
	epd, _ := chess.ParseEPD(chess.StartFEN + ";" + strings.TrimLeft(line, `"`))
	if epd.Operands("hmvc") != nil {
		setup.HalfmoveClock = epd.Setup.HalfmoveClock
	}
	if epd.Operands("fmvn") != nil {
		setup.MoveNumber = epd.Setup.MoveNumber
	}
}

// isListNumber reports whether a word is like "12." or "12)".
func isListNumber(word string) bool {
	mark := strings.TrimLeft(word, "0123456789")
	return mark != word && (mark == "." || mark == ")" || mark == ":")
}
