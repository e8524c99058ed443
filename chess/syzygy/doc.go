// Package syzygy reads Ronald de Man's endgame tables, of up to seven men.
//
// [Tables] is an [endgame.Prober], so [endgame.Probe] and [endgame.Moves] answer
// from it as they do from tables that are built. A result needs the .rtbw file
// of the ending and of those that it leads to, and a distance the .rtbz too.
//
// Many .rtbz files count in moves and not in plies, so a DTZ may be one too
// small. Where the clock and the DTZ add up to exactly 100, what is given as a
// win or a loss can therefore be a draw.
//
// A damaged file gets an error that wraps [endgame.ErrDamaged]. One of up to
// 16 MiB is held to its checksum when it is first used. A larger one would take
// too long to read through, so only damage to its structure is noticed.
package syzygy
