package pgn

import (
	"errors"
	"strings"

	"github.com/petak/petak/chess"
)

// A language says what the capitals at the ends of a move stand for.
type language struct{ letters, english string }

// englishLetters name the pieces in standard PGN.
const englishLetters = "KQRBNP"

// languages are tried in turn until one reads the whole game. A letter may be a
// file in one and a piece in another: "Cc3" is a French knight's move. So even
// English takes such a capital for a file only when no other reading is legal.
var languages = [...]language{
	{englishLetters, englishLetters},
	{"KDTLSP", "KQRBNN"},   // German, Dutch and the Scandinavian languages
	{"RDTFABC", "KQRBBBN"}, // French, Spanish, Italian and Portuguese
	{englishLetters + "ACDF", englishLetters + "acdf"},
}

// knownLetters holds every letter of those languages.
var knownLetters = byteSet("KQRBNPDTLSFAC")

// parse reads the game in the first language that fits it. Where none does, the
// fault is that of the one which read furthest.
func (p *parser) parse() error {
	fault := p.parseOnce()
	if _, ok := errors.AsType[*chess.MoveError](fault); !ok {
		return fault
	}
	furthest := p.at
	for language := 1; language < len(languages); language++ {
		*p = parser{Entry: p.Entry, task: p.task, language: language}
		switch err := p.parseOnce(); {
		case !p.foreign: // or a mistaken "Re2" would pass as a French king's move
		case err == nil:
			return nil
		case p.at > furthest:
			fault, furthest = err, p.at
		}
	}
	return fault
}

// parseMove reads one move in the parser's language.
func (p *parser) parseMove(pos *chess.Position, text []byte) (chess.Move, error) {
	var buffer [16]byte
	word, foreign := append(buffer[:0], text...), false
	language := &languages[p.language]
	if first := word[0]; knownLetters[first] {
		i := strings.IndexByte(language.letters, first)
		if i < 0 {
			return chess.NoMove, &chess.MoveError{
				Text: string(text), Err: chess.ErrInvalid, Reason: "write a move like e4, Nf3, O-O or g1f3",
			}
		}
		word[0], foreign = language.english[i], strings.IndexByte(englishLetters, first) < 0
	}
	last := len(word) - 1
	for last > 0 && !isAlnum(word[last]) {
		last--
	}
	if i := strings.IndexByte(language.letters, word[last]); last > 0 && i >= 0 {
		word[last], foreign = language.english[i], foreign || strings.IndexByte(englishLetters, text[last]) < 0
	}
	m, err := pos.ParseMoveBytes(word)
	if refusal, ok := errors.AsType[*chess.MoveError](err); ok {
		refusal.Text = string(text)
	}
	p.foreign = p.foreign || foreign && err == nil
	return m, err
}
