// Package grid holds the maps that Petak's routes and chases are played on.
//
// A [Map] is a rectangle of cells, each a wall or floor. A [Cell] counts from
// the top left, with y growing downwards. Outside the map is wall, unless
// [Map.SetWrap] joins opposite edges. Floor may carry a weight, the price of
// stepping onto it, for mud or water. Cells may also have the names of their
// terrains, and then [Map.For] gives each kind of unit its own walls and weights.
//
// Walls and weights may change while a game runs. An edit takes constant time,
// and whatever was derived from the map catches up by itself: it remembers
// [Map.Version], and asks [Map.EditsSince] for the cells that have changed.
//
// Package mapfile reads maps from files, and package route finds ways across
// them.
//
// Any number of goroutines may read one Map, as long as none edits it meanwhile.
package grid
