package pgn

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/petak/petak/chess"
)

// The functions here recognise one token at the front of a text. The splitter
// and the parser both use them, and so agree on where a game's parts lie.

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }
func isAlnum(c byte) bool  { return isLetter(c) || isDigit(c) }

// nameBytes may follow the first character of a tag's name.
var nameBytes = byteSet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+#=:-.")

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

// spaceSize returns the bytes of the white space character that begins text, or
// 0. Web pages add no-break spaces, and joined files byte-order marks.
func spaceSize(text []byte) int {
	if c := text[0]; c < utf8.RuneSelf {
		if c <= ' ' {
			return 1
		}
		return 0
	}
	const zeroWidthSpace, byteOrderMark = '\u200b', '\ufeff'
	if r, size := utf8.DecodeRune(text); unicode.IsSpace(r) || r == zeroWidthSpace || r == byteOrderMark {
		return size
	}
	return 0
}

// skipSpaces returns the first place from i on that is not white space within the line.
func skipSpaces(text []byte, i int) int {
	if i < len(text) && text[i]-'!' <= '~'-'!' {
		return i // this much is inlined
	}
	return skipSomeSpaces(text, i)
}

func skipSomeSpaces(text []byte, i int) int {
	for size := 1; size > 0 && i < len(text) && text[i] != '\n'; i += size {
		size = spaceSize(text[i:])
	}
	return i
}

// lineEnd returns the place of the first line end from i on.
func lineEnd(text []byte, i int) int {
	if n := bytes.IndexByte(text[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(text)
}

// isEscape reports whether an escape line, which readers ignore, begins at i.
func isEscape(text []byte, i int) bool { return text[i] == '%' && (i == 0 || text[i-1] == '\n') }

// tagName returns the name of the tag that begins text, and where its value
// begins. The name is nil if no tag begins there.
func tagName(text []byte) (name []byte, valueAt int) {
	if len(text) == 0 || text[0] != '[' {
		return nil, 0
	}
	start := skipSpaces(text, 1)
	end := start
	for end < len(text) && nameBytes[text[end]] {
		end++
	}
	if valueAt = end + 1; !hasPrefix(text[end:], ` "`) {
		valueAt = skipSpaces(text, end)
	}
	if end == start || !isAlnum(text[start]) || valueAt == len(text) {
		return nil, 0
	}
	// Without quotes to show that it is a tag, "[12 games]" is a title.
	if text[valueAt] != '"' && (valueAt == end || isDigit(text[start])) {
		return nil, 0
	}
	return text[start:end], valueAt
}

// cutTag reads the tag that begins text; its size is 0 if there is none or it
// is not closed on its line. The value keeps its escapes.
//
// Many programs do not escape quotes or backslashes, so a value ends at a quote
// that a bracket follows: the first one not escaped, or else the last.
func cutTag(text []byte) (name, value []byte, size int) {
	name, at := tagName(text)
	if name == nil {
		return nil, nil, 0
	}
	if text[at] != '"' {
		n := bytes.IndexAny(text[at:], "]\n\"") // [White Elo "2000"] does not name White
		if n < 0 || text[at+n] != ']' {
			return nil, nil, 0
		}
		return name, bytes.Trim(text[at:at+n], " \t'“”„"), at + n + 1
	}
	// Most values have nothing odd in them, and a search finds their end at once.
	if n := bytes.IndexByte(text[at+1:], '"'); n >= 0 && hasPrefix(text[at+1+n:], "\"]\n") && text[at+n] != '\\' &&
		bytes.IndexByte(text[at+1:], '\n') > n {
		return name, text[at+1 : at+1+n], at + n + 3
	}
	escaped := false
	for i := at + 1; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == '"' {
			if next := skipSpaces(text, i+1); next < len(text) && text[next] == ']' {
				if value, size = text[at+1:i], next+1; !escaped {
					break
				}
			}
		}
		escaped = text[i] == '\\' && !escaped
	}
	return name, value, size
}

// cutResult reads the game result that begins text; its size is 0 if there is none.
func cutResult(text []byte) (result chess.Result, size int) {
	if hasPrefix(text, "*") {
		return chess.NoResult, 1
	}
	if len(text) == 0 || text[0]-'0' > 1 && text[0] != "½"[0] {
		return chess.NoResult, 0
	}
	white, size := cutPoints(text)
	if size == 0 {
		return chess.NoResult, 0
	}
	black, alone := -1, size
	at := skipSpaces(text, size)
	for _, dash := range [...]string{"-", ":", "–", "—", "−"} {
		if hasPrefix(text[at:], dash) {
			at = skipSpaces(text, at+len(dash))
			black, size = cutPoints(text[at:])
			size += at
			break
		}
	}
	switch {
	case size < len(text) && isAlnum(text[size]):
		return chess.NoResult, 0
	case white+black == 2:
		return [...]chess.Result{chess.BlackWins, chess.Draw, chess.WhiteWins}[white], size
	case white == 1 && size == alone:
		return chess.Draw, size
	}
	return chess.NoResult, 0
}

// cutPoints reads one side's score, in half points.
func cutPoints(text []byte) (halves, size int) {
	for _, half := range [...]string{"1/2", "½", "0.5"} {
		if hasPrefix(text, half) {
			return 1, len(half)
		}
	}
	if len(text) > 0 && text[0]-'0' < 2 {
		return 2 * int(text[0]-'0'), 1
	}
	return -1, 0
}

// cutNumber reads a move number with its dots; its size is 0 if there is none.
// More than one dot, as in "12..." or "12. ...", announces Black's move.
func cutNumber(text []byte) (digits []byte, dots, size int) {
	for size < len(text) && isDigit(text[size]) {
		size++
	}
	digits = text[:size]
	for size > 0 {
		switch at := skipSpaces(text, size); {
		case hasPrefix(text[at:], "."):
			dots, size = dots+1, at+1
		case hasPrefix(text[at:], "…"):
			dots, size = dots+3, at+len("…")
		default:
			return digits, dots, size
		}
	}
	return nil, 0, 0
}

// wordEnds marks the bytes that cannot be part of a move.
var wordEnds = byteSet("{}()[];$!?*.,")

func byteSet(members string) (set [256]bool) {
	for i := range len(members) {
		set[members[i]] = true
	}
	return set
}

// wordSize returns the bytes of the word that begins text.
func wordSize(text []byte) int {
	for i, c := range text {
		if wordEnds[c] || spaceSize(text[i:]) > 0 {
			return i
		}
	}
	return len(text)
}

// looksLikeMove tells a move, legal or not, from a word of prose.
func looksLikeMove(word []byte) bool {
	if hasPrefix(word, "O-O") || hasPrefix(word, "0-0") {
		return true
	}
	const longest = len("♘b1xc3+")
	if len(word) > longest {
		return false
	}
	word = bytes.ToLower(bytes.TrimRight(word, "+#=QRBNqrbn"))
	n := len(word)
	return n >= 2 && word[n-2]-'a' < 8 && word[n-1]-'1' < 8 &&
		len(bytes.Trim(word, "kqrnpabcdefgh12345678x:-♔♕♖♗♘♚♛♜♝♞")) == 0
}

// proseSize returns the size of the prose that begins text: the whole line, but
// for a game that follows a label, as in "Round 3: 1. e4 e5 2. Nf3". One move
// alone, as in "Answers to 1. e4", is part of the title.
func proseSize(text []byte) int {
	line := text[:lineEnd(text, 0)]
	for _, first := range [...]string{" 1.", "\t1."} {
		if label, moves, ok := bytes.Cut(line, []byte(first)); ok && bytes.Contains(moves, []byte(" 2.")) {
			if moves = moves[skipSpaces(moves, 0):]; looksLikeMove(moves[:wordSize(moves)]) {
				return len(label) + 1
			}
		}
	}
	return len(line)
}

// beginsMoves reports whether a game without tags begins text, rather than prose.
func beginsMoves(text []byte) bool {
	if _, size := cutResult(text); size > 0 {
		return text[skipSpaces(text, size)] == '\n'
	}
	digits, dots, size := cutNumber(text)
	text = text[skipSpaces(text, size):]
	if string(digits) == "1" && dots > 0 && !isDigit(text[0]) {
		return true // even if the first move is mistyped
	}
	return looksLikeMove(text[:wordSize(text)])
}
