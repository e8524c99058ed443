package pgn

import (
	"bytes"
	"io"

	"github.com/petak/petak/internal/lib/textfile"
)

// A splitter cuts a stream into games without knowing the rules of chess. It
// looks only at brackets, results and the starts of lines, which takes less
// time than the moves do. So games can be skipped or parsed on other cores, and
// a fault in one cannot spread to the next. recover.go has its ways with faults.
type splitter struct {
	buffer
	prose     int   // the first line that was skipped as not PGN
	tags      []int // where the present game's tags begin in text
	plainTags bool  // see Entry
}

// newSplitter reads a text whose first line has the given number.
func newSplitter(text io.Reader, line int) *splitter {
	return &splitter{buffer: buffer{lines: textfile.NewReader(text), line: line, skipped: line - 1}}
}

// entries yields each game, and last any error.
func (s *splitter) entries(yield func(Entry, error) bool) {
	found := false
	for entry, ok := s.next(); ok; entry, ok = s.next() {
		found = true
		if !yield(entry, nil) {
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
	hasMoves := s.skipTags()
	entry = Entry{line: s.line, tagsEnd: s.at, plainTags: s.plainTags}
	ended := hasMoves && s.skipMoves()
	if s.err != nil && !ended {
		return Entry{}, false
	}
	entry.text = s.take()
	return entry, true
}

// skipPreamble drops what stands before a game, such as a title, and reports
// whether a game follows. A comment stays if moves follow it directly.
func (s *splitter) skipPreamble() bool {
	for commented := false; s.more(); {
		if s.beginsTag() {
			s.drop()
			return true
		}
		rest := s.text[s.at:]
		switch size := spaceSize(rest); {
		case size > 0:
			s.at += size
		case isEscape(s.text, s.at):
			s.at = lineEnd(s.text, s.at)
		case rest[0] == ';':
			s.at, commented = lineEnd(s.text, s.at), true
		case rest[0] == '{':
			start := s.at
			commented = true
			if !s.skipComment() {
				s.at = start // a game of its own, for the parser to report
				return true
			}
		case beginsMoves(rest):
			return true
		default:
			s.drop()
			if s.prose == 0 {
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
	s.tags, s.plainTags = s.tags[:0], s.at == 0
	for lineEnds, gap := 0, 0; s.more(); {
		rest := s.text[s.at:]
		switch c := rest[0]; {
		case c == '\n':
			s.at++
			lineEnds++
			if lineEnds == 2 {
				gap = s.at
			}
		case c == '[', lacksOpeningBracket(rest):
			if gap > 0 && s.hasName() {
				s.at = gap
				return false
			}
			if !s.skipTag() {
				return false
			}
			lineEnds, gap = 0, 0
		case c == '{':
			s.plainTags = false
			if !s.skipComment() {
				return false
			}
			gap, lineEnds = s.at, 0
		case c == ';', isEscape(s.text, s.at):
			s.at, lineEnds = lineEnd(s.text, s.at), 0
		case strays[c]:
			s.at, s.plainTags = s.at+1, false
		case spaceSize(rest) > 0:
			s.at += spaceSize(rest)
		default:
			return true
		}
	}
	return false
}

// skipTag passes one tag, and reports false if it is one too many.
func (s *splitter) skipTag() bool {
	if len(s.tags) == MaxTags {
		s.err = textfile.Errorf(s.line, "the tags are %w of %d", ErrLimit, MaxTags)
		return false
	}
	name, value, size := cutTag(s.text[s.at:])
	s.plainTags = s.plainTags && size > 0 && !bearsOnMoves(name, value)
	if size == 0 {
		size = s.brokenTagSize()
	}
	s.tags = append(s.tags, s.at)
	s.at += size
	return true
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
			s.at = i
			if !s.skipComment() {
				return false
			}
		case ';':
			s.at = lineEnd(text, i)
		case '(':
			depth++
			if depth > MaxDepth {
				s.err = &ParseError{Line: s.line + bytes.Count(text[:i], []byte{'\n'}), Err: errTooDeep}
				return false
			}
		case ')':
			depth = max(depth-1, 0)
		case '[':
			if beginsQuotedTag(text[i:]) || text[max(i, 1)-1] == '\n' && s.wrappedTagSize(i) > 0 {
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
			s.at = at
			if !s.skipComment() {
				return
			}
		default:
			return
		}
	}
}
