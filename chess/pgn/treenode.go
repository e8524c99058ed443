package pgn

import (
	"iter"
	"slices"
	"time"

	"github.com/petak/petak/chess"
)

// Node is a position in a [Tree], with the move that led to it. Its fields may
// be changed freely. Nodes come from [Game.Tree] and [Node.Add].
type Node struct {
	Before   []string // comments before the move, as at the start of a variation
	NAGs     []NAG
	Comments []string // after the move
	After    []string // comments after the variation that the move begins

	move     chess.Move
	position chess.Position
	ply      int
	parent   *Node
	children []*Node // the first continues the line, and the others begin variations
}

// Move returns the move that led here: [chess.NoMove] at the root, and for a pass.
func (n *Node) Move() chess.Move { return n.move }

// SAN returns the move that led here, or "" at the root.
func (n *Node) SAN() string {
	if n.parent == nil {
		return ""
	}
	return n.parent.position.SAN(n.move)
}

// Position returns a copy of the position after the move.
func (n *Node) Position() *chess.Position { return new(n.position) }

// Ply returns the number of moves from the root, counting each side's.
func (n *Node) Ply() int { return n.ply }

// Parent returns the node before the move, or nil at the root.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the moves that follow: first the one that continues the
// line, and then its alternatives.
func (n *Node) Children() []*Node { return slices.Clone(n.children) }

// Next returns the node that continues the line, or nil at its end.
func (n *Node) Next() *Node {
	if len(n.children) == 0 {
		return nil
	}
	return n.children[0]
}

// End returns the last node of the line that goes on from n.
func (n *Node) End() *Node {
	for len(n.children) > 0 {
		n = n.children[0]
	}
	return n
}

// Path returns the nodes from the root to n, both included.
func (n *Node) Path() []*Node {
	path := make([]*Node, 0, n.ply+1)
	for ; n != nil; n = n.parent {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

// VariationStart returns the first move of the innermost variation that holds
// n, or nil if n is on the main line.
func (n *Node) VariationStart() *Node {
	for ; n.parent != nil; n = n.parent {
		if n.parent.children[0] != n {
			return n
		}
	}
	return nil
}

// All yields n and every node after it, depth first: a line to its end, and then
// its variations from the last move's to the first's. The node just yielded may
// be edited or removed.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for stack := []*Node{n}; len(stack) > 0; {
			node := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			parent := node.parent
			if !yield(node) {
				return
			}
			if removed := node.parent != parent; removed {
				continue
			}
			for _, child := range slices.Backward(node.children) {
				stack = append(stack, child)
			}
		}
	}
}

// Command is [Move.Command] for a node: "Ge2e4" for the name "cal" and an arrow
// written "[%cal Ge2e4]".
func (n *Node) Command(name string) (argument string, ok bool) {
	return (&Move{Comments: n.Comments}).Command(name)
}

// SetCommand is [Move.SetCommand] for a node.
func (n *Node) SetCommand(name, argument string) {
	m := Move{Comments: n.Comments}
	m.SetCommand(name, argument)
	n.Comments = m.Comments
}

// Clock is [Move.Clock] for a node.
func (n *Node) Clock() (left time.Duration, ok bool) { return (&Move{Comments: n.Comments}).Clock() }

// SetClock is [Move.SetClock] for a node.
func (n *Node) SetClock(left time.Duration) {
	m := Move{Comments: n.Comments}
	m.SetClock(left)
	n.Comments = m.Comments
}
