// Package capture answers the chase exactly: can these enemies catch a player who
// never errs, and in how many turns?
//
// In a turn every enemy steps right, left, up or down, or stays; then the player
// does. The player is caught on sharing a cell with an enemy. Turns count the
// enemies' turns. Edges wrap if the map's do, and weights play no part.
//
// This is the game of cops and robber, solved backwards from the catch. For each
// placement of the enemies a bitset holds the cells on which the player is lost,
// and each round adds those that are lost one turn later.
//
// [From], [Worst] and [Fewest] give a verdict, and take two bits for each
// position. [Solve] also keeps every position's number of turns, in a [Table]
// that plays both sides perfectly. With N floor cells and K enemies there are
// about N^(K+1)/K! positions, so two enemies suit a thousand cells or so, and three
// a few hundred. Work that would not fit [Options.MaxBytes] is refused before
// it is allocated.
//
// A Table never changes, and any number of goroutines may use it at once.
package capture
