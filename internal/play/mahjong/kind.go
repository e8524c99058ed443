// Package mahjong is this game's side of package play.
package mahjong

import "github.com/petak/petak/internal/play"

// Kind is the game.
var Kind = play.Kind{Name: "mahjong"}
