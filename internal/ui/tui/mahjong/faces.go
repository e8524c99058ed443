package mahjong

import (
	"strconv"

	"github.com/petak/petak/internal/ui/tui/canvas"
	rules "github.com/petak/petak/mahjong"
)

// An ink is a face's colour on a pale tile, and on the terminal's own background.
type ink struct{ onTile, onTerminal canvas.Colour }

var (
	red    = ink{88, canvas.Red}
	blue   = ink{19, canvas.Blue}
	green  = ink{22, canvas.Green}
	violet = ink{53, canvas.Magenta}
	brown  = ink{58, canvas.Yellow}
	black  = ink{16, 0}
)

// faceOf returns two characters that are the same for the tiles that match.
// They are never all small letters, as a label is.
func faceOf(t rules.Tile, ascii bool) (string, ink) {
	numbered := func(sign string) string {
		if ascii {
			return t.String()
		}
		return strconv.Itoa(t.Rank()) + sign
	}
	switch t.Suit() {
	case rules.Characters:
		return numbered("♦"), red
	case rules.Dots:
		return numbered("●"), blue
	case rules.Bamboo:
		return numbered("║"), green
	case rules.Winds:
		return [...]string{"Ea", "So", "We", "No"}[t-rules.Winds], black
	case rules.Dragons:
		return [...]string{"WD", "GD", "RD"}[t-rules.Dragons], [...]ink{black, green, red}[t-rules.Dragons]
	case rules.Flowers:
		return "FL", violet
	case rules.Seasons:
		return "SN", brown
	}
	return "??", black
}
