// Package mahjong is this game's side of package play.
//
// A move is a pair's two slots, such as "12 92"; a comma, a dash or a plus may
// part them. A step is a move or a reshuffle.
//
// Every answer has a Text to show. All the questions but the hint and the link
// look at hidden faces, and are refused with [ErrPeek] until [Peek] has been done
// or the game is won.
//
// A win counts among a layout's best times if the game was dealt, rather than
// given as a position or a puzzle, and never peeked at or reshuffled. Hints and undo
// are allowed: they show nothing that a player could not see, and the clock runs on.
package mahjong

import (
	"reflect"

	"github.com/petak/petak/internal/app/play"
)

// The commands.
var (
	// Undo takes back one step, or a number of them.
	Undo = play.NewCommand("undo", (*game).undoCommand)
	// Redo makes an undone step again.
	Redo = play.NewCommand("redo", recorded("redo"))
	// Restart undoes every step.
	Restart = play.NewCommand("restart", (*game).restart)
	// Reshuffle rearranges the tiles left so that they can be cleared.
	Reshuffle = play.NewCommand("reshuffle", (*game).reshuffle, "shuffle")
	// Peek opens the questions that look at hidden faces. It may be repeated.
	Peek = play.NewCommand("peek", (*game).peek)
	// Rewind goes back to just before the move that lost the game. It peeks.
	Rewind = play.NewCommand("rewind", (*game).rewind)
)

// The questions.
var (
	// AskHint gives the best move by the faces seen. Its argument says that the
	// player is being shown the answer to AskWinnable, which the words then allow for.
	AskHint = play.NewQuestion("hint", (*game).hint)
	// AskWinnable tells whether the game can still be won, and which move lost it.
	AskWinnable = play.NewQuestion("winnable", peeking((*game).verdict))
	// AskLocks gives the tiles that lock each other in a lost game.
	AskLocks = play.NewQuestion("locks", peeking((*game).locks))
	// AskSolution gives a way to win from here.
	AskSolution = play.NewQuestion("solution", peeking((*game).solution))
	// AskReview tells how the game went: won, open, a blunder or bad luck.
	AskReview = play.NewQuestion("review", peeking((*game).review))
	// AskLink gives the options that start this very deal for anyone.
	AskLink = play.NewQuestion("link", (*game).link)
)

// The tools.
var (
	// BuiltIn lists the built-in layouts.
	BuiltIn = play.NewTool("layouts", builtInPreviews)
	// InFile shows the chosen layout of a file, or its first sound one.
	InFile = play.NewTool("file", filePreview)
	// Kept lists the player's own layouts, a page at a time.
	Kept = play.NewTool("kept", listKept)
	// Likely picks from a folder's file names those that may hold layouts.
	Likely = play.NewTool("likely", likelyNames)
	// Import keeps the layouts of some files.
	Import = play.NewTool("import", importFiles)
	// Keep keeps a drawing, and Forget deletes a kept layout by its ID.
	Keep   = play.NewTool("keep", keepDrawing)
	Forget = play.NewTool("forget", forget)
	// Examine says how a drawing plays, and Export writes it for another program.
	Examine = play.NewTool("examine", examine)
	Export  = play.NewTool("export", export)
	// Today shows the deal of a date, and how far the player is with it.
	Today = play.NewTool("daily", daily)
	// Record gives the player's statistics.
	Record = play.NewTool("statistics", statistics)
)

// Kind is the game.
var Kind = play.Kind{
	Name: name,
	New:  play.NewStarter(newGame),
	Open: open,
	View: reflect.TypeFor[View](),
	Declared: []play.Declared{
		Undo, Redo, Restart, Reshuffle, Peek, Rewind,
		AskHint, AskWinnable, AskLocks, AskSolution, AskReview, AskLink,
		BuiltIn, InFile, Kept, Likely, Import, Keep, Forget, Examine, Export, Today, Record,
	},
	Art: art,
}

const name = "mahjong"
