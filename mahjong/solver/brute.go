package solver

import (
	"context"
	"errors"
	"slices"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/mahjong"
)

// Brute is the textbook solver: a breadth-first tree of positions, in which
// each node points at its parent. It is written to be read, and suits small
// boards and endings. On a full Turtle the tree outgrows any memory.
type Brute struct {
	// MaxBytes bounds the tree; 0 means DefaultMaxBytes.
	MaxBytes int
}

// A node is a position in the tree.
type node struct {
	parent *node
	moves  []mahjong.Move // what was played to get here from the parent
	left   slotSet        // the tiles on the board
	free   slotSet        // those of them that can be taken
}

// Solve decides a position, on the terms of [Solver.Solve].
func (b Brute) Solve(ctx context.Context, p mahjong.Position) (Result, error) {
	return b.Trace(ctx, p, nil)
}

// Trace is [Brute.Solve], and shows each step to watch unless that is nil.
func (b Brute) Trace(ctx context.Context, p mahjong.Position, watch func(TreeStep)) (Result, error) {
	if err := check(p); err != nil {
		return Result{}, err
	}
	root, cleared := rootOf(p), newSlotSet(len(p.Tiles))
	tree := []*node{root} // the nodes in the order of their birth, which is also the queue
	seen := map[string]bool{}
	result := func(verdict Verdict, moves []mahjong.Move) Result {
		return Result{verdict, moves, int64(len(tree)), len(tree) * nodeBytes(root)}
	}
	show := treeWatcher(watch)
	show.child(Born, 0, -1, nil)
	if slices.Equal(root.left, cleared) {
		return result(Winnable, []mahjong.Move{}), nil
	}
	for next := 0; next < len(tree); next++ {
		if err := halt.Err(ctx); errors.Is(err, context.Canceled) {
			return result(Unknown, nil), err
		} else if err != nil {
			return result(Unknown, nil), nil
		}
		show.taken(next, len(p.Tiles), tree[next].free.has)
		for _, moves := range tree[next].options(p) {
			child := tree[next].play(p.Layout, moves)
			switch {
			case slices.Equal(child.left, cleared):
				show.child(Cleared, len(tree), next, moves)
				return result(Winnable, child.path()), nil
			case seen[string(child.left)]:
				show.child(Repeated, -1, next, moves)
				continue
			case !child.canMove(p):
				show.child(DeadEnd, -1, next, moves)
				continue
			case (len(tree)+1)*nodeBytes(root) > limit(b.MaxBytes):
				return result(Unknown, nil), nil
			}
			show.child(Born, len(tree), next, moves)
			seen[string(child.left)] = true
			tree = append(tree, child)
		}
	}
	return result(Unwinnable, nil), nil
}

// nodeBytes estimates a node's cost: itself, its moves, its places in the queue
// and the map, and three copies of a set. That counts twice, since the collector
// lets as much garbage gather as there is memory in use.
func nodeBytes(n *node) int { return 2 * (208 + 3*len(n.left)) }

func rootOf(p mahjong.Position) *node {
	root := &node{left: newSlotSet(len(p.Tiles)), free: newSlotSet(len(p.Tiles))}
	for slot, tile := range p.Tiles {
		root.left.set(slot, tile.Present())
		root.free.set(slot, p.Free(slot))
	}
	return root
}

// options lists the ways to go on, kind by kind, by how many tiles are free:
//
//	one    none
//	two    that pair
//	three  each of the three pairs
//	four   both pairs at once, since nothing can be lost
//
// A kind with more than four tiles follows the same rule: all at once if all
// are free, and otherwise each pair.
func (n *node) options(p mahjong.Position) (options [][]mahjong.Move) {
	var free [mahjong.NumKinds][]int
	var left [mahjong.NumKinds]int
	for slot, tile := range p.Tiles {
		if n.left.has(slot) {
			left[tile.Kind()]++
		}
		if n.free.has(slot) {
			free[tile.Kind()] = append(free[tile.Kind()], slot)
		}
	}
	for kind, slots := range free {
		if len(slots) > 0 && len(slots) == left[kind] {
			var all []mahjong.Move
			for pair := range slices.Chunk(slots, 2) {
				all = append(all, mahjong.Move(pair))
			}
			options = append(options, all)
			continue
		}
		for i, a := range slots {
			for _, b := range slots[i+1:] {
				options = append(options, []mahjong.Move{{a, b}})
			}
		}
	}
	return options
}

// play returns the child that some moves lead to. Only the neighbours of a
// removed tile can have come free, so only they are looked at again.
func (n *node) play(layout *mahjong.Layout, moves []mahjong.Move) *node {
	child := &node{n, moves, slices.Clone(n.left), slices.Clone(n.free)}
	for _, move := range moves {
		for _, slot := range move {
			child.left.set(slot, false)
			child.free.set(slot, false)
			for _, neighbours := range [...][]int{layout.Below(slot), layout.Left(slot), layout.Right(slot)} {
				for _, near := range neighbours {
					child.free.set(near, child.isFree(layout, near))
				}
			}
		}
	}
	return child
}

func (n *node) isFree(layout *mahjong.Layout, slot int) bool {
	blocked := func(by []int) bool { return slices.ContainsFunc(by, n.left.has) }
	shutIn := blocked(layout.Left(slot)) && blocked(layout.Right(slot))
	return n.left.has(slot) && !blocked(layout.Above(slot)) && !shutIn
}

// canMove reports whether two free tiles match.
func (n *node) canMove(p mahjong.Position) bool {
	var met [mahjong.NumKinds]bool
	for slot, tile := range p.Tiles {
		if n.free.has(slot) {
			if met[tile.Kind()] {
				return true
			}
			met[tile.Kind()] = true
		}
	}
	return false
}

// path reads the moves back along the parent pointers.
func (n *node) path() []mahjong.Move {
	if n.parent == nil {
		return nil
	}
	return append(n.parent.path(), n.moves...)
}

// slotSet has a bit for each slot.
type slotSet []byte

func newSlotSet(slots int) slotSet { return make(slotSet, (slots+7)/8) }

func (s slotSet) has(slot int) bool { return s[slot/8]>>(slot%8)&1 != 0 }

func (s slotSet) set(slot int, member bool) {
	s[slot/8] &^= 1 << (slot % 8)
	if member {
		s[slot/8] |= 1 << (slot % 8)
	}
}
