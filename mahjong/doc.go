// Package mahjong holds the rules of Mahjong solitaire.
//
// Tiles are stacked on a [Layout] and removed in matching pairs. A tile can be
// taken when it is free: no tile lies on it, and its left or its right side is
// open. The game is won when the board is clear.
//
// A [Position] is a layout with a [Tile] in each slot. [Shuffle] deals one,
// [ParsePosition] reads one from a line of text and [ReadMatrix] from a matrix
// of integers. [Position.View] hides the faces that a player cannot see, and
// [Position.DrawUnseen] guesses them again. A [Game] adds history, a clock and
// a score, and its text is a complete record.
//
// Layouts are safe to share between goroutines. A position or a game may be
// read by several at once, but not while one of them changes it.
package mahjong
