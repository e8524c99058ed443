package solver

import "github.com/petak/petak/mahjong"

// Event says what a step of a trace did.
type Event string

// The events of a [TreeStep].
const (
	Born     Event = "born"     // a node joins the tree and the queue
	Taken    Event = "taken"    // a node leaves the queue, to be given children
	Repeated Event = "repeated" // a child is dropped, since the tree has its position
	DeadEnd  Event = "dead-end" // a child is dropped, since it has no move
	Cleared  Event = "cleared"  // a child has no tile left
)

// TreeStep is one step of [Brute.Trace].
type TreeStep struct {
	Event  Event
	Node   int            // numbered in order of birth; -1 for a child that is dropped
	Parent int            // -1 for the root, and when a node is taken
	Moves  []mahjong.Move // from the parent; they must not be changed
	Free   []int          // the free slots of a node that is taken
}

// A treeWatcher may be nil.
type treeWatcher func(TreeStep)

func (watch treeWatcher) child(event Event, node, parent int, moves []mahjong.Move) {
	if watch != nil {
		watch(TreeStep{Event: event, Node: node, Parent: parent, Moves: moves})
	}
}

func (watch treeWatcher) taken(node, slots int, isFree func(slot int) bool) {
	if watch == nil {
		return
	}
	step := TreeStep{Event: Taken, Node: node, Parent: -1}
	for slot := range slots {
		if isFree(slot) {
			step.Free = append(step.Free, slot)
		}
	}
	watch(step)
}
