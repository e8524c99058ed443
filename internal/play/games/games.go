// Package games lists the games that people can play.
package games

import (
	"github.com/petak/petak/internal/play"
	"github.com/petak/petak/internal/play/chase"
	"github.com/petak/petak/internal/play/chess"
	"github.com/petak/petak/internal/play/mahjong"
	"github.com/petak/petak/internal/store"
)

// Library returns the library of all the games in a store.
func Library(s *store.Store) *play.Library {
	return play.NewLibrary(s, mahjong.Kind, chess.Kind, chase.Kind)
}
