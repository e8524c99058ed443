package pgn

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/petak/petak/internal/lib/textfile"
)

// A splitter cuts a stream into games without knowing the rules of chess. It
// looks only at brackets, results and the starts of lines, which takes less
// time than the moves do. So games can be skipped or parsed on other cores, and
// a fault in one cannot spread to the next.
type splitter struct {
	lines   *textfile.Reader // nil if text has them all from the start, and so never changes
	store   []byte           // the memory of text
	text    []byte           // whole lines, each with its '\n', from the start of the present game
	at      int              // how far text has been looked at
	line    int              // the number of text's first line
	prose   int              // the first line that was skipped as not PGN
	skipped int              // lines of the file before those that lines reads
	names   [][2]int         // where the present game's tags lie in text
	err     error
}

// newSplitter reads a text whose first line has the given number.
func newSplitter(text io.Reader, line int) *splitter {
	return &splitter{lines: textfile.NewReader(text), line: line, skipped: line - 1}
}

// entries yields each game, and last any error.
func (s *splitter) entries(yield func(Entry, error) bool) {
	found := false
	for entry, ok := s.next(); ok; entry, ok = s.next() {
		if found = true; !yield(entry, nil) {
			return
		}
	}
	if s.err != nil {
		yield(Entry{}, s.err)
	} else if !found && s.prose > 0 {
		yield(Entry{}, textfile.Errorf(s.prose,
			`%w: PGN begins with a tag such as [Event "?"], or with moves such as 1. e4 e5`, ErrNoGame))
	}
}

// next returns the next game. It reads nothing past the line of a game's
// result, so a program that waits for the answer is not kept waiting.
func (s *splitter) next() (entry Entry, ok bool) {
	if !s.skipPreamble() {
		return Entry{}, false
	}
	ended := false
	if s.skipTags() {
		ended = s.skipMoves()
	}
	if s.err != nil && !ended {
		return Entry{}, false
	}
	if entry = (Entry{text: s.text[:s.at:s.at], line: s.line}); s.lines != nil {
		entry.text = bytes.Clone(entry.text)
	}
	s.drop()
	return entry, true
}

// more reports whether there is a byte at s.at, and reads a line if need be.
func (s *splitter) more() bool { return s.at < len(s.text) || s.readLine() }

func (s *splitter) readLine() bool {
	if s.err != nil || s.lines == nil {
		return false
	}
	if !s.lines.Next() {
		s.err = s.lines.Err()
		if fault, ok := errors.AsType[*ParseError](s.err); ok {
			fault.Line += s.skipped
		}
		return false
	}
	line := s.lines.Bytes()
	size := len(s.text) + len(line) + 1
	if size > MaxGameSize {
		s.err = textfile.Errorf(s.line, "the game is %w of %d MiB", ErrLimit, MaxGameSize>>20)
		return false
	}
	if size > cap(s.text) {
		if 2*size > cap(s.store) {
			s.store = make([]byte, max(2*size, 16<<10))
		}
		s.text = s.store[:copy(s.store, s.text)]
	}
	s.text = append(append(s.text, line...), '\n')
	return true
}

// drop forgets the text that has been looked at.
func (s *splitter) drop() {
	s.line += bytes.Count(s.text[:s.at], []byte{'\n'})
	s.text, s.at = s.text[s.at:], 0
}

// skipPreamble drops what stands before a game, such as a title, and reports
// whether a game follows. A comment stays if moves follow it directly.
func (s *splitter) skipPreamble() bool {
	for commented := false; s.more(); {
		rest := s.text[s.at:]
		if name, _ := tagName(rest); name != nil {
			s.drop()
			return true
		}
		switch size := spaceSize(rest); {
		case size > 0:
			s.at += size
		case isEscape(s.text, s.at):
			s.at = lineEnd(s.text, s.at)
		case rest[0] == ';':
			s.at, commented = lineEnd(s.text, s.at), true
		case rest[0] == '{':
			start := s.at
			if commented = true; !s.skipComment() {
				s.at = start // a game of its own, for the parser to report
				return true
			}
		case beginsMoves(rest):
			return true
		default:
			if s.drop(); s.prose == 0 {
				s.prose = s.line
			}
			s.at, commented = proseSize(s.text), false
		}
		if !commented {
			s.drop()
		}
	}
	return false
}

// skipTags passes a game's tags, and reports whether moves may follow. Blank
// lines may lie among the tags, so a game with tags alone ends only where a
// name comes again after one.
func (s *splitter) skipTags() bool {
	s.names = s.names[:0]
	for lineEnds, gap := 0, 0; s.more(); {
		rest := s.text[s.at:]
		switch c := rest[0]; {
		case c == '\n':
			if s.at, lineEnds = s.at+1, lineEnds+1; lineEnds == 2 {
				gap = s.at
			}
		case c == '[':
			name, _, size := cutTag(rest)
			if gap > 0 && s.hasName(name) {
				s.at = gap
				return false
			}
			if size == 0 {
				size = s.brokenTagSize()
			}
			if len(s.names) == MaxTags {
				s.err = textfile.Errorf(s.line, "the tags are %w of %d", ErrLimit, MaxTags)
				return false
			}
			s.names = append(s.names, [2]int{s.at, s.at + size})
			s.at, lineEnds, gap = s.at+size, 0, 0
		case c == '{':
			if !s.skipComment() {
				return false
			}
			gap, lineEnds = s.at, 0
		case c == ';', isEscape(s.text, s.at):
			s.at, lineEnds = lineEnd(s.text, s.at), 0
		case spaceSize(rest) > 0:
			s.at += spaceSize(rest)
		default:
			return true
		}
	}
	return false
}

// brokenTagSize returns the size of the malformed tag at s.at: its line, and the
// next if a mail program has wrapped the value onto that. The tags after it
// belong to the same game.
func (s *splitter) brokenTagSize() int {
	end := lineEnd(s.text, s.at)
	if bytes.Count(s.text[s.at:end], []byte{'"'}) == 1 && (end+1 < len(s.text) || s.readLine()) {
		next := s.text[end+1 : lineEnd(s.text, end+1)]
		if line := bytes.TrimSpace(next); bytes.HasSuffix(line, []byte(`"]`)) && line[0] != '[' {
			end += 1 + len(next)
		}
	}
	return end - s.at
}

func (s *splitter) hasName(name []byte) bool {
	return slices.ContainsFunc(s.names, func(span [2]int) bool {
		earlier, _ := tagName(s.text[span[0]:span[1]])
		return name != nil && bytes.Equal(earlier, name)
	})
}

// signs marks the bytes that matter among the moves. Those after the brackets
// occur in results; 0xC2 and 0xE2 begin "½" and the long dashes.
var signs = byteSet("\n{;()[" + "*-/:\xc2\xe2")

// skipMoves passes a game's moves, and reports whether it saw their end before
// the end of the input.
func (s *splitter) skipMoves() bool {
	for depth, first := 0, s.at; s.more(); {
		text, i := s.text, s.at
		for !signs[text[i]] {
			i++
		}
		s.at = i + 1
		switch text[i] {
		case '\n':
			if !s.more() {
				return false
			}
			if isEscape(s.text, s.at) {
				s.at = lineEnd(s.text, s.at)
			} else if depth == 0 && s.beginsAgain(first) {
				return true
			}
		case '{':
			if s.at = i; !s.skipComment() {
				return false
			}
		case ';':
			s.at = lineEnd(text, i)
		case '(':
			if depth++; depth > MaxDepth {
				s.err = &ParseError{Line: s.line + bytes.Count(text[:i], []byte{'\n'}), Err: errTooDeep}
				return false
			}
		case ')':
			depth = max(depth-1, 0)
		case '[':
			if beginsQuotedTag(text[i:]) {
				s.at = i
				return true
			}
		default:
			if depth > 0 || text[i] == '-' && text[i+1] == 'O' {
				continue
			}
			if end := resultEnd(text, i); end > 0 {
				s.at = end
				s.skipAfterword()
				return true
			}
		}
	}
	return false
}

// beginsAgain reports whether the line at s.at begins another game, though the
// one whose moves began at first had no result.
func (s *splitter) beginsAgain(first int) bool {
	line := s.text[skipSpaces(s.text, s.at):]
	if line[0] == '1' {
		digits, dots, _ := cutNumber(line)
		// After words that are no moves, this is only the start of the same game.
		return len(digits) == 1 && dots == 1 && beginsMoves(s.text[first:])
	}
	// Bare lists of moves have only a blank line between them.
	return len(s.names) == 0 && s.at >= 2 && s.text[s.at-2] == '\n' && line[0] != '\n' &&
		!isDigit(s.text[first]) && beginsMoves(line) && !isDigit(line[0])
}

// resultEnd returns the end of the result that the sign at i is part of, or 0.
func resultEnd(text []byte, i int) int {
	const longestScore = len("0.5 ")
	for start := max(i-longestScore, 0); start <= i; start++ {
		if text[start] != '*' && start > 0 && isAlnum(text[start-1]) {
			continue
		}
		if _, size := cutResult(text[start:]); start+size > i {
			return start + size
		}
	}
	return 0
}

// skipAfterword passes the comments that follow a result on its line.
func (s *splitter) skipAfterword() {
	for {
		at := skipSpaces(s.text, s.at)
		switch _, size := cutResult(s.text[at:]); {
		case size > 0:
			s.at = at + size
		case s.text[at] == ';':
			s.at = lineEnd(s.text, at)
		case s.text[at] == '{':
			if s.at = at; !s.skipComment() {
				return
			}
		default:
			return
		}
	}
}

var commentSigns = byteSet("\n{}")

// skipComment passes the comment at s.at, and reports whether it was closed.
//
// A missing brace must not swallow the games after it. If a line of the comment
// begins with a tag, and another comment or the end of the input comes before
// any closing brace, the game is taken to end at that line.
func (s *splitter) skipComment() bool {
	suspect := 0
	for s.at++; s.more(); {
		text, i := s.text, s.at
		if suspect == 0 && text[i-1] == '\n' && beginsQuotedTag(text[i:]) {
			suspect = i
		}
		for !commentSigns[text[i]] {
			i++
		}
		if s.at = i + 1; text[i] == '}' {
			return true
		}
		if suspect > 0 && (text[i] == '{' || i-suspect > MaxGameSize/2) {
			break
		}
	}
	if suspect > 0 {
		s.at = suspect
	}
	return false
}

func beginsQuotedTag(text []byte) bool {
	name, at := tagName(text)
	return name != nil && text[at] == '"'
}
