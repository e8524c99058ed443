package chess

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// maxCommentBytes keeps a comment far below the longest line that PGN is read with.
const maxCommentBytes = 20_000

var (
	// embedded matches a command in a comment, such as "[%clk 0:01:00]".
	embedded = regexp.MustCompile(`\s*\[%\w+(\s[^\]]*)?\]`)
	// markLists matches the commands for arrows and for rings.
	markLists = regexp.MustCompile(`\s*\[%(?:cal|csl)\s([^\]]*)\]`)
	// markForm is an ink's letter, and the square of a ring or the two of an arrow.
	markForm = regexp.MustCompile(`^([A-Z])([a-h][1-8])([a-h][1-8])?$`)
)

// textOf returns what comments say to a reader, without their commands.
func textOf(comments []string) string {
	var parts []string
	for _, comment := range comments {
		if text := strings.TrimSpace(embedded.ReplaceAllString(comment, "")); text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, "\n")
}

// setText replaces the words of some comments, and keeps their commands.
func setText(comments *[]string, text string) error {
	if len(text) > maxCommentBytes {
		return words.Errorf("a comment has at most %d bytes", maxCommentBytes)
	}
	for _, command := range embedded.FindAllString(strings.Join(*comments, "\n"), -1) {
		text += " " + strings.TrimSpace(command)
	}
	*comments = nil
	if text = strings.TrimSpace(text); text != "" {
		*comments = []string{text}
	}
	return nil
}

func setTextBefore(n *pgn.Node, text string) error {
	if n.Parent() == nil {
		return errNotAMove
	}
	return setText(&n.Before, text)
}

func setTextAfter(n *pgn.Node, text string) error {
	if n.Parent() == nil {
		return errNotAMove
	}
	return setText(&n.After, text)
}

// toggleGlyph adds a glyph or takes it away. It replaces another that judges the
// move, or another that judges the position.
func toggleGlyph(n *pgn.Node, number string) error {
	value, err := strconv.ParseUint(number, 10, 8)
	if err != nil {
		return words.Errorf("%s is not a glyph from 0 to 255", textfile.Quote(number))
	}
	if n.Parent() == nil {
		return errNotAMove
	}
	glyph := pgn.NAG(value)
	had := slices.Contains(n.NAGs, glyph)
	n.NAGs = slices.DeleteFunc(n.NAGs, func(other pgn.NAG) bool { return glyphGroup(other) == glyphGroup(glyph) })
	if !had {
		n.NAGs = append(n.NAGs, glyph)
		slices.Sort(n.NAGs)
	}
	return nil
}

// glyphGroup returns the first of the glyphs of which a move can have only one.
func glyphGroup(glyph pgn.NAG) pgn.NAG {
	const level, crushingForBlack = 10, 21
	switch {
	case pgn.Good <= glyph && glyph <= pgn.Dubious:
		return pgn.Good
	case level <= glyph && glyph <= crushingForBlack:
		return level
	}
	return glyph
}

// marksOf returns a node's arrows and rings as PGN has them, such as "Ge2e4" and "Rd5".
func marksOf(n *pgn.Node) (marks []string) {
	for _, list := range markLists.FindAllStringSubmatch(strings.Join(n.Comments, "\n"), -1) {
		marks = append(marks, strings.Fields(strings.ReplaceAll(list[1], ",", " "))...)
	}
	return marks
}

// toggleMark draws an arrow or a ring, changes its ink, or rubs it out if it is there already.
func toggleMark(n *pgn.Node, mark string) error {
	if !markForm.MatchString(mark) {
		return words.Errorf("%s is not an arrow such as Ge2e4 or a ring such as Rd5", textfile.Quote(mark))
	}
	marks := marksOf(n)
	had := slices.Contains(marks, mark)
	marks = slices.DeleteFunc(marks, func(other string) bool { return other[1:] == mark[1:] })
	if !had {
		marks = append(marks, mark)
	}
	for i, comment := range n.Comments {
		n.Comments[i] = strings.TrimSpace(markLists.ReplaceAllString(comment, ""))
	}
	n.Comments = slices.DeleteFunc(n.Comments, func(comment string) bool { return comment == "" })
	lists := map[string][]string{}
	for _, mark := range marks {
		command := "cal"
		if len(mark) == len("Rd5") {
			command = "csl"
		}
		lists[command] = append(lists[command], mark)
	}
	for _, command := range []string{"csl", "cal"} {
		if list := lists[command]; list != nil {
			n.SetCommand(command, strings.Join(list, ","))
		}
	}
	return nil
}
