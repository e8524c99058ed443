// Package enemy moves the enemies of a game on a grid.
//
// Make a [Team] once, and call [Team.Step] at every tick with the cells of the
// player and the enemies. Step moves the enemies in place and allocates nothing.
// The map stays yours: open a door or shoot a brick away between two ticks, and
// the next Step knows.
//
// Each [Enemy] has a [Kind] and a speed of its own. The kinds climb from
// [Greedy], which a wall stops, to [Pack], whose members surround the player,
// and [Perfect], which cannot be bettered. A [Guard] knows only what it sees and
// hears.
//
// An enemy may be large, cross terrain of its own, or have a target of its own.
// [Team.Progress] says how far a step has got, for drawing, and
// [Team.MarshalBinary] saves all that a team remembers.
//
// [Opponent] plays the enemies' side of a chase.Game, modes and all, and
// [Player] is something to try a team on.
//
// A Team, an Opponent and a Player each serve one goroutine at a time. Several
// may share a map and a table while nobody edits the map.
package enemy
