// Package guard moves enemies that know only what they see and hear, and says
// whether a level can be crossed without being seen.
//
// Make a [Team] once, and call [Team.Step] at every tick. In a tick each guard
// looks, steps and looks again. It walks its patrol until someone sees a player
// or hears a noise; then those who see hunt, and the rest search the cells where
// the player could be by now, each in another place. When their patience runs out
// they go back. Step allocates nothing, and follows edits to the map.
//
// Undisturbed patrols repeat, so [Rounds] can tell where every guard is at any
// turn, and [Rounds.Sneak] gives the quickest way past them or says who closes it.
//
// To mix guards with enemies of other kinds, or to make them from a Tiled or LDtk
// level, use package enemy.
//
// A Team serves one goroutine at a time, and Rounds any number.
package guard
