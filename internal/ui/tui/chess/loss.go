package chess

import (
	"bytes"
	"slices"
	"strings"

	rules "github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/textfile"
)

// playedTags change as a game is played on.
var playedTags = []string{"result", "termination", "ending", "plycount", "currentposition"}

// keepsAll reports whether a game's text has all that a file has, so that it can
// replace the file unasked.
func keepsAll(text string, file []byte) bool {
	old, err := textfile.ReadAll(bytes.NewReader(file), openingBytes)
	if err != nil {
		return false
	}
	if len(bytes.TrimSpace(old)) == 0 {
		return true
	}
	before, after := onlyGame(string(old)), onlyGame(text)
	if before == nil || after == nil || !before.Root.Position().SameAs(after.Root.Position()) {
		return false
	}
	for _, tag := range before.Tags {
		unknown := strings.Trim(tag.Value, "?.- ") == ""
		if !unknown && !slices.Contains(playedTags, strings.ToLower(tag.Name)) && !slices.Contains(after.Tags, tag) {
			return false
		}
	}
	return (before.Result == rules.NoResult || before.Result == after.Result) && keepsLine(before.Root, after.Root)
}

// onlyGame returns the game that is the whole of a text, or nil if reading the
// text leaves anything out: another game, a title or an escaped line.
func onlyGame(text string) *pgn.Tree {
	for entry, err := range pgn.Scan(strings.NewReader(text)) {
		escapes := strings.HasPrefix(text, "%") || strings.Contains(text, "\n%")
		if err != nil || escapes || !slices.Equal(strings.Fields(entry.String()), strings.Fields(text)) {
			return nil
		}
		game, err := entry.Salvage()
		if err != nil {
			return nil
		}
		tree, _ := game.Tree() // what was read is legal
		return tree
	}
	return nil
}

// keepsLine reports whether a node's notes, and every line on from it, are also at another.
func keepsLine(old, now *pgn.Node) bool {
	if old.Move() != now.Move() || !containsAll(now.NAGs, old.NAGs) || !containsAll(wordsAt(now), wordsAt(old)) {
		return false
	}
	for _, child := range old.Children() {
		if !slices.ContainsFunc(now.Children(), func(other *pgn.Node) bool { return keepsLine(child, other) }) {
			return false
		}
	}
	return true
}

func wordsAt(n *pgn.Node) []string {
	return strings.Fields(strings.Join(slices.Concat(n.Before, n.Comments, n.After), " "))
}

func containsAll[T comparable](all, some []T) bool {
	return !slices.ContainsFunc(some, func(value T) bool { return !slices.Contains(all, value) })
}
