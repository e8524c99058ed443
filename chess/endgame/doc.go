// Package endgame gives the exact results of chess endings, with nothing to
// download: it works out the table of any ending of up to five men when asked.
//
//	tables := endgame.Open(endgame.Options{Folder: endgame.DefaultFolder()})
//	defer tables.Close()
//	err := tables.Build(ctx, endgame.MaterialOf(&position))
//	…
//	result, err := endgame.Probe(tables, &position)
//	moves, err := endgame.Moves(tables, &position)
//
// A table holds win, draw or loss under the fifty-move rule, the distance to the
// next capture or pawn move, and up to four men the distance to mate. Only
// [Tables.Build] and [Tables.Summarise] take time. A look-up never builds, so an
// engine can make it on its clock. Package syzygy answers through the same
// [Prober] from other people's files, of up to seven men.
//
// # Method
//
// Retrograde analysis works back from the mates, one ply at a time. A word holds
// the 64 squares of the weaker side's king, so each move or un-move handles 64
// positions at once, and a second word marks which of 64 such words hold anything.
// Without pawns the board's eight symmetries leave an eighth of the positions.
// With pawns there is only the mirror, but the ending splits into slices by where
// the pawns stand, and a slice needs only those in which they stand further on.
package endgame
