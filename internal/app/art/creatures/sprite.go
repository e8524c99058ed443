// Package creatures draws maze chase as SVG: the rabbit, the eight kinds of
// enemy, a map with what is known about it, and a whole game in motion.
//
// Each kind has a shape of its own as well as a colour: a snail (greedy), a frog
// (teeth), an elephant (memory), a wisp (ghost), a wasp (shortest), a fox (pack),
// an owl (perfect) and a dog (guard). Nothing needs a font, a script or a style sheet.
package creatures

import (
	_ "embed"
	"strings"

	"github.com/petak/petak/chase/enemy"
)

// Sprite is an SVG document of <symbol> elements, each one cell in size. They
// use presentation attributes alone, so any content security policy lets a page
// show them, and they suit a light or a dark ground.
//
//go:embed sprite.svg
var Sprite string

// The ids in the Sprite, other than those of [ID].
const (
	PlayerID      = "chase-player"
	FrightenedID  = "chase-frightened" // in place of an enemy of any kind
	AsleepID      = "chase-asleep"     // over an enemy
	PelletID      = "chase-pellet"
	PowerPelletID = "chase-power"
)

// ID returns the id in the Sprite of a kind of enemy.
func ID(kind enemy.Kind) string { return "chase-" + kind.String() }

// Colour returns a kind's main colour, for its routes and marks.
func Colour(kind enemy.Kind) string {
	return [...]string{"#f08a3c", "#5cc25a", "#5b93dc", "#b184f0", "#ffcf33", "#ea5148", "#26b3a8", "#c99a62"}[min(kind, enemy.Guard)]
}

// symbols returns the Sprite without its outer element.
func symbols() string {
	return Sprite[strings.Index(Sprite, "<symbol"):strings.LastIndex(Sprite, "</svg>")]
}
