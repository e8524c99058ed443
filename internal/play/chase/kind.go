// Package chase is this game's side of package play.
package chase

import "github.com/petak/petak/internal/play"

// Kind is the game.
var Kind = play.Kind{Name: "chase"}
