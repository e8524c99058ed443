// Package games lists the games that people can play.
package games

import (
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/internal/app/endings"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase"
	chasetables "github.com/petak/petak/internal/app/play/chase/tables"
	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/app/play/collection"
	"github.com/petak/petak/internal/app/play/learn"
	"github.com/petak/petak/internal/app/play/mahjong"
	"github.com/petak/petak/internal/app/store"
)

// Library returns the library of all the games in a store.
func Library(s *store.Store) *play.Library {
	library := play.NewLibrary(s,
		mahjong.Kind,
		chess.Kind,
		chase.Kind,
		collection.Kind,
		learn.Kind,
	)
	tables := endgame.Options{}
	if play.InBrowser {
		tables.MaxMen = endgame.MaxMen - 1
	}
	play.Provide(library, endings.New(tables))
	play.Provide(library, collection.NewCache())
	play.Provide(library, chasetables.New())
	return library
}
