// Package mahjong is this game's side of package play.
//
// # Commands
//
// Letter case does not matter.
//
//	12 92        takes a pair, by its slots; a comma, a dash or a plus may part them
//	undo [N]     takes back one step, or N; a step is a pair or a reshuffle
//	redo
//	restart      undoes every step
//	reshuffle    rearranges the tiles left so that they can be cleared; also "shuffle"
//	peek         opens the questions that look at hidden faces; it may be repeated
//	rewind       after "peek", goes back to just before the move that lost the game
//
// # Questions
//
//	hint        Hint        the best move by the faces seen, and its odds
//	winnable    Verdict     whether the game can still be won, and which move lost it
//	locks       Locks       the tiles that lock each other in a lost game
//	solution    Solution    a way to win from here
//	review      Review      how the game went: won, open, a blunder or bad luck
//
// Every answer has a Text to show. All but the hint look at hidden faces, and
// are refused with [ErrPeek] until "peek" has been done or the game is won.
//
// # Best times
//
// A win counts for its layout if the game was dealt, rather than given as a
// position, and never peeked at or reshuffled. Hints and undo are allowed: they
// show nothing that a player could not see, and the clock runs on.
//
// # Tools
//
// "layouts" lists the built-in layouts as []Preview. "file" takes [Options] with
// a File, and gives the Preview of the layout chosen, or of the first.
package mahjong

import (
	"reflect"

	"github.com/petak/petak/internal/app/play"
)

// Kind is the game.
var Kind = play.Kind{
	Name:     "mahjong",
	New:      play.NewStarter(newGame),
	Open:     open,
	View:     reflect.TypeFor[View](),
	Declared: []play.Declared{play.NewTool("layouts", builtInPreviews), play.NewTool("file", filePreview)},
	Art:      art,
}
