// Package route finds cheapest routes across a [grid.Map].
//
// For one unit going to one place, keep a [Searcher] and call [Searcher.Find].
// It uses jump point search, also over terrain, and A* on wrapped maps. The route
// is a cheapest one and never cuts a corner, or with [Options.Smooth] runs at any
// angle. For many routes on a map that does not change, call [Prepare] first.
//
// For a crowd going to the same place, keep a [Field]: one search from the
// target tells every cell its next step.
//
// Both follow their map. Change its walls or weights between calls and the next
// call sees the change, having updated only the cells concerned. Both reuse
// their memory, so that a game loop makes no garbage.
//
// A Searcher or a Field belongs to one goroutine at a time. Several may share a
// map that nobody is editing.
package route
