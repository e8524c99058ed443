// Package chase holds the rules of pursuit on a grid, and of the maze game that
// is built on them.
//
// In a turn every enemy steps right, left, up or down, or stays; then the player
// does. The player is caught on sharing a cell with an enemy. That is the whole
// of the plain game, which package capture solves exactly.
//
// The maze game adds what its [Setup] asks for: pellets, whose last one wins the
// game; power pellets, which make the enemies edible; and [Rules] for lives, the
// enemies' speed, scatter and chase modes and tunnels. [Mazes] returns the
// built-in ones, and [NewMaze] makes one of any map. Time is counted in turns
// alone. A game in real time plays a turn at every tick of a clock, with
// [State.Steer] for the player's step; turn by turn it waits for the player.
//
// A pellet scores 10, a power pellet 50, and the enemies eaten on one power pellet
// 200, 400, 800 and 1,600. A catch costs a life and puts everyone back at the start.
//
// A [Game] takes the steps of both sides and judges them. It chooses none:
// package enemy does that. Its record, written by [Game.String], holds the map
// and every step, so it replays the same whatever chose them.
//
// A Game may be read from several goroutines while none changes it.
package chase
