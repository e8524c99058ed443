package pgn

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/textfile"
)

// lineWidth is the standard's: fewer than 80 characters. Only a comment, which
// is written as it is, makes a line longer.
const lineWidth = 79

// Write writes a game and the blank line after it. It writes nothing if the
// game has an illegal move or a tag name that PGN cannot hold.
func Write(w io.Writer, g *Game) error {
	text, err := g.AppendText(nil)
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}

// String returns what [Write] writes, or the fault that it finds as a comment.
func (g *Game) String() string {
	text, err := g.AppendText(nil)
	if err != nil {
		return "; " + oneLine(err.Error()) + "\n"
	}
	return string(text)
}

// AppendText appends what [Write] writes.
func (g *Game) AppendText(dst []byte) ([]byte, error) {
	if g == nil {
		return dst, errors.New("there is no game to write")
	}
	w := writer{text: dst}
	if err := w.game(g); err != nil {
		return dst, err
	}
	return w.text, nil
}

type writer struct {
	text   []byte
	column int  // bytes on the present line of moves
	open   int  // variations that have not been closed
	glued  bool // the next word follows an opening bracket
}

func (w *writer) game(g *Game) error {
	if err := w.tags(g.truthfulTags()); err != nil {
		return err
	}
	if err := w.line(&g.Main, g.start()); err != nil {
		return err
	}
	w.comments(g.Main.After)
	w.result(g.Result)
	return nil
}

func (w *writer) result(result chess.Result) {
	w.word([]byte(result.String()))
	w.text = append(w.text, "\n\n"...)
}

// truthfulTags returns the tags, corrected where reading them back would give
// another start or result than the game has, and with a whole FEN.
func (g *Game) truthfulTags() Tags { return g.correctTags(slices.Clone(g.Tags)) }

// correctTags is truthfulTags for tags that it may change.
func (g *Game) correctTags(tags Tags) Tags {
	if tagged := resultOf(tags.Get("Result")); tagged != chess.NoResult && tagged != g.Result {
		tags.Set("Result", g.Result.String())
	}
	start, fen := g.start(), tags.index("FEN")
	if fen >= 0 {
		tags[fen].Name = "FEN"
		if !start.Chess960() || tags[fen].Value != start.ShredderFEN() {
			tags[fen].Value = start.FEN()
		}
	}
	if tagged, err := startOf(tags.Get("FEN"), tags.Get("Variant")); err == nil && tagged == start {
		return tags
	}
	if chess960, err := isChess960(tags.Get("Variant")); start.Chess960() && !chess960 {
		tags.Set("Variant", "Chess960")
	} else if err != nil || chess960 != start.Chess960() {
		tags.Delete("Variant")
	}
	tags.Set("SetUp", "1")
	tags.Set("FEN", start.FEN())
	return tags
}

// tags writes the tags, and the blank line after them.
func (w *writer) tags(tags Tags) error {
	for _, tag := range tags {
		if tag.Name == "" || !isAlnum(tag.Name[0]) || !holdsOnly(tag.Name, &nameBytes) {
			return fmt.Errorf("%s cannot name a tag: use letters, digits and _", textfile.Quote(tag.Name))
		}
		value := tag.Value
		if !holdsOnly(value, &plainBytes) {
			value = strings.ReplaceAll(strings.ReplaceAll(oneLine(value), `\`, `\\`), `"`, `\"`)
		}
		text := append(append(append(w.text, '['), tag.Name...), ' ', '"')
		w.text = append(append(text, value...), '"', ']', '\n')
	}
	if len(tags) > 0 {
		w.text = append(w.text, '\n')
	}
	return nil
}

// plainBytes can be written as they are, in a tag and in a comment.
var plainBytes = func() (set [256]bool) {
	for c := ' '; c <= '~'; c++ {
		set[c] = !strings.ContainsRune(`"\}`, c)
	}
	return set
}()

func holdsOnly[Text string | []byte](text Text, set *[256]bool) bool {
	for i := range len(text) {
		if !set[text[i]] {
			return false
		}
	}
	return true
}

func (w *writer) line(line *Line, pos chess.Position) error {
	if w.open > MaxDepth {
		return errTooDeep
	}
	w.comments(line.Comments)
	var buffer [32]byte
	interrupted := true // so Black's move needs its number too
	for i := range line.Moves {
		m, before, word := &line.Moves[i], pos, buffer[:0]
		if !play(&pos, m.Move) {
			return fmt.Errorf("%w: %v in %v", chess.ErrIllegal, m.Move, pos)
		}
		if interrupted || before.Turn() == chess.White {
			word = append(appendNumber(word, &before), ' ')
		}
		w.word(before.AppendSAN(word, m.Move))
		if err := w.annotations(m, &before); err != nil {
			return err
		}
		interrupted = len(m.Comments)+len(m.Variations) > 0
	}
	return nil
}

func (w *writer) annotations(m *Move, before *chess.Position) error {
	for _, nag := range m.NAGs {
		w.nag(nag)
	}
	w.comments(m.Comments)
	for i := range m.Variations {
		w.glued = true
		w.space(len("(100... Nbxd7+"))
		w.text, w.column, w.open = append(w.text, '('), w.column+1, w.open+1
		if err := w.line(&m.Variations[i], *before); err != nil {
			return err
		}
		if w.column >= lineWidth {
			w.newLine()
		}
		w.text, w.column, w.open, w.glued = append(w.text, ')'), w.column+1, w.open-1, false
		w.comments(m.Variations[i].After)
	}
	return nil
}

func (w *writer) nag(nag NAG) {
	var buffer [len("$255")]byte
	w.word(strconv.AppendInt(append(buffer[:0], '$'), int64(nag), 10))
}

// appendNumber appends "12." before White's move, and "12..." before Black's.
func appendNumber(dst []byte, pos *chess.Position) []byte {
	switch n := pos.MoveNumber(); {
	case n < 10:
		dst = append(dst, '0'+byte(n), '.')
	case n < 100:
		dst = append(dst, '0'+byte(n/10), '0'+byte(n%10), '.')
	default:
		dst = append(strconv.AppendInt(dst, int64(n), 10), '.')
	}
	if pos.Turn() == chess.Black {
		dst = append(dst, '.', '.')
	}
	return dst
}

func (w *writer) comments(comments []string) {
	for _, comment := range comments {
		writeComment(w, strings.TrimSpace(comment))
	}
}

// writeComment writes a trimmed comment in braces. PGN has no escape for a closing
// brace, so a comment with one takes the other form, from a semicolon to the line's end.
func writeComment[Text string | []byte](w *writer, text Text) {
	if len(text) > 0 && holdsOnly(text, &plainBytes) {
		w.begin(len(text) + len("{}"))
		w.text = append(append(append(w.text, '{'), text...), '}')
		return
	}
	comment := strings.TrimSpace(printable(string(text)))
	if looksUnclosed(comment) {
		comment = oneLine(comment)
	}
	if strings.Contains(comment, "}") {
		w.word([]byte("; " + oneLine(comment)))
		w.newLine()
	} else if comment != "" {
		w.word([]byte("{" + comment + "}"))
	}
}

// looksUnclosed reports whether the reader would take the comment for one that
// lacks its brace and has run into the next game.
func looksUnclosed(comment string) bool {
	_, rest, _ := strings.Cut(comment, "\n")
	suspect := false
	for line := range strings.Lines(rest) {
		if suspect = suspect || beginsQuotedTag([]byte(line)); suspect && strings.Contains(line, "{") {
			return true
		}
	}
	return false
}

func (w *writer) word(word []byte) {
	w.begin(len(word))
	w.text = append(w.text, word...)
}

// begin makes way for a word of the given size.
func (w *writer) begin(size int) {
	if !w.glued {
		w.space(size)
	}
	w.column, w.glued = w.column+size, false
}

// space parts the last word from one of the given size, and leaves room for brackets to close.
func (w *writer) space(size int) {
	if w.column > 0 && w.column+1+size+min(w.open, 3) > lineWidth {
		w.newLine()
	} else if w.column > 0 {
		w.text, w.column = append(w.text, ' '), w.column+1
	}
}

func (w *writer) newLine() { w.text, w.column = append(w.text, '\n'), 0 }

// printable replaces what no text file can hold as it is.
func printable(text string) string {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, string(utf8.RuneError)), "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\x00", " "), string(lostByte), " ")
}

func oneLine(text string) string { return strings.ReplaceAll(printable(text), "\n", " ") }
