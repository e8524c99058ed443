package pgn

import "bytes"

// The splitter's ways with a text that breaks the rules. Each keeps a fault
// within its own game.

// beginsTag reports whether a tag begins at s.at, well written or not.
func (s *splitter) beginsTag() bool {
	rest := s.text[s.at:]
	if name, _ := tagName(rest); name != nil {
		return true
	}
	return lacksOpeningBracket(rest) || rest[0] == '[' && s.wrappedTagSize(s.at) > 0
}

// wrappedTagSize is the function of that name, and reads the lines that it needs.
func (s *splitter) wrappedTagSize(at int) int {
	for {
		size, undecided := wrappedTagSize(s.text[at:])
		if !undecided || !s.readLine() {
			return size
		}
	}
}

// brokenTagSize returns the size of the malformed tag at s.at. The tags after
// it belong to the same game.
func (s *splitter) brokenTagSize() int {
	if size := s.wrappedTagSize(s.at); size > 0 {
		return size
	}
	_, _, size := cutBrokenTag(s.text[s.at:])
	return size
}

// hasName reports whether the present game has a tag with the name of the one at s.at.
func (s *splitter) hasName() bool {
	name := looseName(s.text[s.at:])
	for _, at := range s.tags {
		if len(name) > 0 && bytes.Equal(looseName(s.text[at:]), name) {
			return true
		}
	}
	return false
}

// beginsAgain reports whether the line at s.at begins another game, though the
// one whose moves began at first had no result.
func (s *splitter) beginsAgain(first int) bool {
	line := s.text[skipSpaces(s.text, s.at):]
	if line[0] == '1' {
		digits, dots, size := cutNumber(line)
		// After words that are no moves, this is only the start of the same game.
		return len(digits) == 1 && dots == 1 && beginsMoves(s.text[first:]) && !s.answersFirstMove(first, line[size:])
	}
	// Bare lists of moves have only a blank line between them.
	return len(s.tags) == 0 && s.at >= 2 && s.text[s.at-2] == '\n' && line[0] != '\n' &&
		!isDigit(s.text[first]) && beginsMoves(line) && !isDigit(line[0])
}

// answersFirstMove reports whether the move that begins text is Black's first,
// though it is numbered "1." as White's was. No first move of White's reaches
// the fifth rank, unless the tags set up a position.
func (s *splitter) answersFirstMove(first int, text []byte) bool {
	text = text[skipSpaces(text, 0):]
	word := bytes.TrimRight(text[:wordSize(text)], "+#")
	if !looksLikeMove(word) || !holdsOneMove(s.text[first:s.at]) {
		return false
	}
	return word[len(word)-1]-'5' < 4 || bytes.Contains(s.text[:first], []byte("[FEN "))
}

// holdsOneMove reports whether the main line of a text is a single move.
func holdsOneMove(text []byte) bool {
	moves := 0
	for at := skipFiller(text, 0); at < len(text) && moves < 2; at = skipFiller(text, at) {
		if text[at] == '(' {
			at = variationEnd(text, at+1) + 1
			continue
		}
		size := max(wordSize(text[at:]), 1)
		if looksLikeMove(text[at : at+size]) {
			moves++
		}
		at += size
	}
	return moves == 1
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
		s.at = i + 1
		if text[i] == '}' {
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
