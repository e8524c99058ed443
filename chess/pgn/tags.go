package pgn

import (
	"slices"
	"strings"

	"github.com/petak/petak/chess"
)

// Tag is one fact about a game, such as the name of a player.
type Tag struct{ Name, Value string }

// Tags holds a game's tags in the order of the file. Its methods ignore the
// case of a name, and where a name comes twice the last one counts.
type Tags []Tag

// Get returns a tag's value, or "" if there is no such tag.
func (t Tags) Get(name string) string {
	if i := t.index(name); i >= 0 {
		return t[i].Value
	}
	return ""
}

// Set changes a tag's value, or adds the tag at the end.
func (t *Tags) Set(name, value string) {
	if i := t.index(name); i >= 0 {
		(*t)[i].Value = value
	} else {
		*t = append(*t, Tag{name, value})
	}
}

// Delete removes a tag.
func (t *Tags) Delete(name string) {
	*t = slices.DeleteFunc(*t, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
}

func (t Tags) index(name string) int {
	for i, tag := range slices.Backward(t) {
		// Most names differ in their length or their first letter.
		if have := tag.Name; len(have) == len(name) && (have == name || have[0]|0x20 == name[0]|0x20 && strings.EqualFold(have, name)) {
			return i
		}
	}
	return -1
}

// unescape leaves a backslash that escapes nothing, as in a Windows path.
func unescape(value string) string {
	if !strings.Contains(value, `\`) {
		return value
	}
	var b strings.Builder
	for i := 0; i < len(value); i++ {
		if rest := value[i:]; strings.HasPrefix(rest, `\\`) || strings.HasPrefix(rest, `\"`) {
			i++
		}
		b.WriteByte(value[i])
	}
	return b.String()
}

// startOf returns the position that the FEN and Variant tags describe.
func startOf(fen, variant string) (chess.Position, error) {
	chess960, err := isChess960(variant)
	switch fen = strings.TrimSpace(fen); {
	case err != nil:
		return chess.Position{}, err
	case fen == "" || fen == "?":
		if !chess960 {
			return chess.Start(), nil
		}
		fen = chess.StartFEN
	}
	if chess960 {
		return chess.ParseFEN960(fen)
	}
	pos, err := chess.ParseFEN(fen)
	if err != nil || pos.Occupied() != new(chess.Start()).Occupied() {
		return pos, err
	}
	// A shuffled start that claims to castle is Chess960, whether or not a tag says so.
	if shuffled, _ := chess.ParseFEN960(fen); shuffled.CastlingRights().Count() > pos.CastlingRights().Count() {
		return shuffled, nil
	}
	return pos, nil
}

// isWholeFEN reports whether a FEN tag says all that the position read from it
// does, and no more. The standard names an en-passant square after every double
// step, so that field may differ.
func isWholeFEN(fen string, pos *chess.Position) bool {
	const fields, enPassant = 6, 3
	given := strings.Split(fen, " ")
	for _, written := range [...]string{pos.FEN(), pos.ShredderFEN()} {
		if want := strings.Split(written, " "); len(given) == fields {
			want[enPassant] = given[enPassant]
			if slices.Equal(given, want) {
				return true
			}
		}
	}
	return false
}

// resultOf reads the Result tag.
func resultOf(value string) chess.Result {
	result, _ := cutResult([]byte(strings.TrimSpace(value)))
	return result
}
