package pgn

import "bytes"

// The functions here read the tags that cutTag refuses. The splitter and the
// parser both use them, and so agree on where such a tag ends.

// maxTagLines bounds the lines over which a mail program or an editor may have wrapped a tag.
const maxTagLines = 4

// wrappedTagSize returns the size of the tag that begins text and ends on a
// later line, or 0. It is undecided if the answer needs more lines than text has.
func wrappedTagSize(text []byte) (size int, undecided bool) {
	end := lineEnd(text, 0)
	if first := bytes.TrimSpace(text[:end]); bytes.HasSuffix(first, []byte("]")) && bytes.Count(first, []byte(`"`)) != 1 {
		return 0, false
	}
	for range maxTagLines - 1 {
		start := end + 1
		if start >= len(text) {
			return 0, true
		}
		end = lineEnd(text, start)
		line := bytes.TrimSpace(text[start:end])
		if len(line) == 0 || line[0] == '[' {
			return 0, false
		}
		if bytes.HasSuffix(line, []byte("]")) {
			joined := joinLines(text[:end])
			if _, _, size := cutTag(joined); size == len(joined) && beginsQuotedTag(joined) {
				return end, false
			}
			return 0, false
		}
		if start = skipSpaces(text, start); end < len(text) && start < end && beginsMoves(text[start:]) {
			break
		}
	}
	return 0, false
}

// joinLines puts one space in the place of each line end and the space around it.
func joinLines(text []byte) []byte {
	var lines [][]byte
	for line := range bytes.Lines(text) {
		lines = append(lines, bytes.TrimSpace(line))
	}
	return bytes.Join(lines, []byte(" "))
}

// looseName returns the first word of a tag, whatever is wrong with the rest.
func looseName(text []byte) []byte {
	text = bytes.TrimLeft(text, "[ \t")
	end := 0
	for end < len(text) && nameBytes[text[end]] && isAlnum(text[0]) {
		end++
	}
	return text[:end]
}

// lacksOpeningBracket reports whether text begins with a line such as: Event "Open"]
func lacksOpeningBracket(text []byte) bool {
	return isLetter(text[0]) && hasPrefix(text[len(looseName(text)):], ` "`) &&
		bytes.HasSuffix(bytes.TrimSpace(text[:lineEnd(text, 0)]), []byte(`"]`))
}

// cutBrokenTag reads a tag that lacks a quote or a bracket, or has a space in
// its name. The name is empty if the text has none. The size is never 0, and the
// tag ends within its line.
func cutBrokenTag(text []byte) (name, value []byte, size int) {
	line := bytes.TrimRight(text[:lineEnd(text, 0)], " \t")
	size = brokenTagEnd(line)
	tag := bytes.TrimLeft(line[:size], "[ \t")
	name = looseName(tag)
	value = tag[len(name):]
	if words, quoted, ok := bytes.Cut(tag, []byte(`"`)); ok && bytes.Contains(quoted, []byte(`"`)) {
		if joined := bytes.Join(bytes.Fields(words), nil); len(looseName(joined)) == len(joined) {
			name, value = joined, quoted
		}
	}
	return name, bytes.Trim(bytes.TrimSuffix(value, []byte("]")), " \t\""), size
}

// brokenTagEnd leaves alone any moves or further tags on a broken tag's line.
func brokenTagEnd(line []byte) int {
	for at := 1; at < len(line); at++ {
		if line[at] == '[' && beginsQuotedTag(line[at:]) {
			line = bytes.TrimRight(line[:at], " \t")
		}
	}
	if bytes.HasSuffix(line, []byte("]")) {
		return len(line)
	}
	if at := bytes.IndexByte(line, ']'); at >= 0 {
		return at + 1
	}
	if bytes.Count(line, []byte(`"`)) >= 2 {
		return bytes.LastIndexByte(line, '"') + 1
	}
	return len(line)
}
