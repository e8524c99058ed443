// Package chess is this game's side of package play: two people, or one against
// the computer, with or without clocks.
//
// # Commands
//
// Letter case does not matter, except where SAN needs it to tell B from b.
//
//	e4, Nf3, g1f3, E7 E5    a move. If it lacks only the piece that a pawn becomes, the
//	                        error wraps [chess.ErrNoPromotion]: ask, and append the letter
//	undo, redo              one move, and against the computer its reply too
//	resign [white|black]    the person against the computer, and otherwise the side to move
//	draw                    claims a draw if the rules allow; otherwise two people agree
//	                        on one, and the computer accepts or declines
//
// A game whose clocks have started opens paused. A move ends the pause, but the
// computer makes none until the session is resumed.
//
// # Questions
//
// PLY is an index into [View].Frames. A PATH is a PLY and any moves on from
// there, such as "12 Nf3 d5"; an empty one is the present position.
//
//	moves [SQUARE]    []Frame     the legal moves, or one piece's
//	hint [PATH]       Line        the best move, in under a second
//	analyse [PATH]    Analysis    the best lines, again at each depth, for up to half a minute
//	look [PATH]       Branch      the positions along a path, and the moves at its end
//	review            Review      several times as it goes, and last with Done equal to Total
//	try PLY MOVE      Attempt     how good another move would have been
//	pgn               string      the game
//
// To play on from a mistake and keep the game, start a new one with the answer
// to "pgn" as [Options].File and the ply as [Options].Plies.
//
// The tool "levels" lists the computer's levels as []Level.
package chess

import (
	"context"
	"reflect"

	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/app/play"
)

// Kind is the game.
var Kind = play.Kind{
	Name:     "chess",
	New:      play.NewStarter(newGame),
	Open:     open,
	View:     reflect.TypeFor[View](),
	Declared: []play.Declared{play.NewTool("levels", levels), play.NewTool("preview", preview)},
	Art:      art,
}

// Level is a strength of the computer.
type Level struct {
	Level int    `json:"level"`
	Name  string `json:"name"`
}

func levels(context.Context, *play.Library, play.None) (any, error) {
	var all []Level
	for level := engine.MinLevel; level <= engine.MaxLevel; level++ {
		all = append(all, Level{int(level), level.Name()})
	}
	return all, nil
}
