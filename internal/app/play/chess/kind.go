// Package chess is this game's side of package play: two people, or one against
// the computer, with or without clocks. A game is a tree, with notes on its moves.
//
// A move is e4, Nf3, g1f3 or E7 E5. Letter case does not matter, except where
// SAN needs it to tell B from b. One that is made during the computer's turn is
// played after its reply.
//
// A question names a position by a path: a ply, which is an index into
// [View].Frames, or "#" and the ID of a [Node]; and then any moves on from there.
// "12 Nf3 d5" and "#40" are paths, and an empty one is the present position.
//
// To play on from a position and keep the game, start a new one with [PGN]'s
// answer for its path as [Options].File, and its ply as [Options].Plies.
package chess

import (
	"reflect"

	"github.com/petak/petak/internal/app/play"
)

// The commands of the game itself.
var (
	// Undo and Redo go by one move, and against the computer by its reply too.
	Undo = newCommand("undo", (*game).undoMoves)
	Redo = newCommand("redo", (*game).redoMoves)
	// Resign takes a colour. Without one it is the person against the computer,
	// and otherwise the side to move.
	Resign = newCommand("resign", (*game).resign)
	// Draw claims one if the rules allow; otherwise two people agree on one, and
	// the computer accepts or declines. With a move it is Claim.
	Draw = newCommand("draw", (*game).draw)
	// Claim claims a draw now, or with a move that brings about the ground for it.
	Claim = newCommand("claim", (*game).claim)
	// Rewind goes back to just before the move that Light says threw a win or a draw away.
	Rewind = newCommand("rewind", (*game).rewind)
)

// The commands that edit the tree. Each says what the text of its [Edit] is.
var (
	Add      = newEdit("add")      // moves on from the node, which never change the main line
	Promote  = newEdit("promote")  // none: its variation changes places with the line above
	MainLine = newEdit("mainline") // none
	Delete   = newEdit("delete")   // none: the move goes, with all that follows it
	Comment  = newEdit("comment")  // the words after the move; clocks and arrows stay
	Before   = newEdit("before")   // the words before a variation's first move
	After    = newEdit("after")    // the words after the variation that the move begins
	Glyphs   = newEdit("glyph")    // a glyph's number, to give or take away
	Marks    = newEdit("mark")     // an arrow such as Ge2e4 or a ring such as Rd5, to draw or rub out
)

// The questions.
var (
	// Moves lists the legal moves, or those of the piece on a square.
	Moves = play.NewQuestion("moves", (*game).movesFrom)
	// Look gives the positions along a path, and the moves at its end.
	Look = play.NewQuestion("look", (*game).look)
	// PGN gives the game, or with a path the game whose main line runs through it.
	PGN = play.NewQuestion("pgn", (*game).pgn)
	// Hint gives the best move at a path, in under a second.
	Hint = play.NewQuestion("hint", (*game).hint)
	// Analyse gives the best lines at a path, again at each depth, for up to half a minute.
	Analyse = play.NewQuestion("analyse", (*game).analyse, "analyze")
	// Judge reviews the game. It answers as it goes, and at once for moves that it has just reviewed.
	Judge = play.NewQuestion("review", (*game).review)
	// Try takes a path with one move, and says how good that move would have been.
	Try = play.NewQuestion("try", (*game).try)
	// Light gives the exact result at a path with few men. While it waits for a table it says so.
	Light = play.NewQuestion("exact", (*game).exact)
)

// The tools.
var (
	Levels  = play.NewTool("levels", levels)
	Suggest = play.NewTool("suggest", suggest)
	Inspect = play.NewTool("preview", preview)
	// Exercises lists the endings to practise. Prepare works on one's tables for a
	// moment and says what it is doing; or nothing, once a game can start at once.
	Exercises = play.NewTool("exercises", exercises)
	Prepare   = play.NewTool("prepare", prepare)
)

// Kind is the game.
var Kind = play.Kind{
	Name: kindName,
	New:  play.NewStarter(newGame),
	Open: open,
	View: reflect.TypeFor[View](),
	Declared: []play.Declared{
		Undo, Redo, Resign, Draw, Claim, Rewind,
		Add, Promote, MainLine, Delete, Comment, Before, After, Glyphs, Marks,
		Moves, Look, PGN, Hint, Analyse, Judge, Try, Light,
		Levels, Suggest, Inspect, Exercises, Prepare,
	},
	Art: art,
}

const kindName = "chess"
