// Package sight says what can be seen on a [grid.Map].
//
// A line between two cells is [Clear] when the segment between their centres
// touches no wall, not even at a corner. So sight is symmetric, and whatever can
// be seen can be walked to in a straight line.
//
// An [Eye] adds a radius and a cone. Ask it about one cell with [Eye.Sees], or
// keep a [View] for all that it sees. The two always agree, since the field of
// view is cast with exact slopes.
//
// Nothing is prepared and nothing allocates: every call reads the map as it is,
// so a door that opens is seen through at once. Weights do not matter, and sight
// does not cross the edges of a map that wraps.
package sight
