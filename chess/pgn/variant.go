package pgn

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
)

// ErrVariant is wrapped by the error for a game that is not played by the rules of chess.
var ErrVariant = errors.New("has other rules than chess")

// The Variant tag has no standard values. These are in the form that variantKey gives.
var (
	// otherMoves are the variants whose moves cannot even be replayed.
	otherMoves = []string{
		"crazyhouse", "bughouse", "atomic", "antichess", "suicide", "giveaway", "losers", "horde", "racingkings",
	}
	shuffledChess = []string{"frc", "dfrc", "wild/fr", "freestyle", "freestylechess"}
	plainChess    = []string{
		"", "?", "chess", "standard", "standardchess", "normal", "classical", "orthodox", "fide", "none",
		"fromposition", "setup", "custom", "customposition", "thematic", "odds", "oddschess", "handicap", "blindfold",
		"shuffle", "nocastle", "nocastling", "wild/2", "wild/3", "wild/4",
		"bullet", "lightning", "blitz", "rapid", "untimed", "correspondence",
	}
)

func variantKey(variant string) string {
	isSeparator := func(r rune) bool { return r == ' ' || r == '-' || r == '_' }
	return strings.Join(strings.FieldsFunc(strings.ToLower(variant), isSeparator), "")
}

func variantError(variant string) error {
	return fmt.Errorf("the variant %s %w", textfile.Quote(variant), ErrVariant)
}

// isChess960 reads the Variant tag. It refuses only games known to move by other rules.
func isChess960(variant string) (bool, error) {
	if variant == "" {
		return false, nil
	}
	key := variantKey(variant)
	if slices.Contains(otherMoves, key) {
		return false, variantError(variant)
	}
	return slices.Contains(shuffledChess, key) || strings.Contains(key, "960") || strings.HasPrefix(key, "fischer"), nil
}

// CheckRules returns an error that wraps [ErrVariant] if the Variant or Rules
// tag names anything but chess or Chess960. Games of Three-check and King of the
// Hill can be read, since they move as chess does, but must not be judged as chess.
func (t Tags) CheckRules() error {
	for _, name := range [...]string{"Variant", "Rules"} {
		variant := t.Get(name)
		if chess960, _ := isChess960(variant); variant != "" && !chess960 && !slices.Contains(plainChess, variantKey(variant)) {
			return fmt.Errorf("%w; if the game is chess, take out its %s tag", variantError(variant), name)
		}
	}
	return nil
}
