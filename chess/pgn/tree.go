package pgn

import (
	"fmt"
	"slices"

	"github.com/petak/petak/chess"
)

// Tree is a game in the form for walking and editing it: each [Node] knows its
// position, the move before it and the moves that may follow. It shares nothing
// with the [Game] that it came from.
type Tree struct {
	Tags   Tags
	Result chess.Result // editing the moves leaves it alone
	Root   *Node        // the start; its Comments stand before the first move
}

// Tree returns the game as a tree. The error wraps [chess.ErrIllegal], for a
// game that was changed to hold an illegal move.
//
// Alternatives to one move become siblings, however their brackets were nested,
// and a variation that is only a comment joins the comments of its move.
func (g *Game) Tree() (*Tree, error) {
	root := &Node{Comments: slices.Clone(g.Main.Comments), position: g.start()}
	if err := root.addLine(Line{Moves: g.Main.Moves}); err != nil {
		return nil, err
	}
	return &Tree{Tags: slices.Clone(g.Tags), Result: g.Result, Root: root}, nil
}

func (n *Node) addLine(line Line) error {
	for i, m := range line.Moves {
		next, err := n.AddVariation(m.Move)
		if err != nil {
			return err
		}
		next.NAGs, next.Comments = slices.Clone(m.NAGs), slices.Clone(m.Comments)
		if i == 0 {
			next.Before, next.After = slices.Clone(line.Comments), slices.Clone(line.After)
		}
		for _, variation := range m.Variations {
			if len(variation.Moves) == 0 {
				next.Comments = slices.Concat(next.Comments, variation.Comments, variation.After)
			} else if err := n.addLine(variation); err != nil {
				return err
			}
		}
		n = next
	}
	return nil
}

// Game returns the tree as a game to write. It shares nothing with the tree.
func (t *Tree) Game() *Game {
	if t.Root == nil {
		return &Game{Tags: slices.Clone(t.Tags), Result: t.Result}
	}
	main := lineFrom(t.Root.Next())
	main.Comments = slices.Concat(t.Root.Comments, main.Comments)
	return &Game{Tags: slices.Clone(t.Tags), Start: t.Root.position, Main: main, Result: t.Result}
}

// lineFrom returns the line that begins with a node's move.
func lineFrom(first *Node) (line Line) {
	for n := first; n != nil; n = n.Next() {
		// PGN cannot tell a comment before a move from one after the move before.
		comments := &line.Comments
		if n != first {
			comments = &line.Moves[len(line.Moves)-1].Comments
		}
		*comments = append(*comments, n.Before...)

		m := Move{Move: n.move, NAGs: slices.Clone(n.NAGs), Comments: slices.Clone(n.Comments)}
		if siblings := n.parent.children; siblings[0] == n {
			m.Comments = append(m.Comments, n.After...) // it begins a variation no longer
			for _, other := range siblings[1:] {
				variation := lineFrom(other)
				variation.After = slices.Clone(other.After)
				m.Variations = append(m.Variations, variation)
			}
		}
		line.Moves = append(line.Moves, m)
	}
	return line
}

// Play is [Node.Add] for a move in any notation that [chess.Position.ParseMove] reads.
func (n *Node) Play(text string) (*Node, error) {
	m, err := n.position.ParseMove(text)
	if err != nil {
		return nil, err
	}
	return n.Add(m)
}

// Add returns the node that a move leads to. If the tree lacks it, it is added
// as by [Node.AddVariation].
func (n *Node) Add(m chess.Move) (*Node, error) {
	for _, child := range n.children {
		if child.move == m {
			return child, nil
		}
	}
	return n.AddVariation(m)
}

// AddVariation adds a move after the others that follow n, even if one of them
// is the same. Where there are none, it continues the line. [chess.NoMove] is a
// pass. The error wraps [chess.ErrIllegal].
func (n *Node) AddVariation(m chess.Move) (*Node, error) {
	child := &Node{move: m, position: n.position, parent: n, ply: n.ply + 1}
	if !play(&child.position, m) {
		return nil, fmt.Errorf("%w: %v in %v", chess.ErrIllegal, m, n.position.FEN())
	}
	n.children = append(n.children, child)
	return child, nil
}

// Promote makes the innermost variation that holds n change places with the
// line that it branches from. It reports false on the main line.
func (n *Node) Promote() bool {
	first := n.VariationStart()
	if first == nil {
		return false
	}
	siblings := first.parent.children
	copy(siblings[1:], siblings[:slices.Index(siblings, first)])
	siblings[0] = first
	return true
}

// MakeMainLine promotes n until the main line runs through it.
func (n *Node) MakeMainLine() {
	for first := n.VariationStart(); first != nil; first = first.VariationStart() {
		first.Promote()
	}
}

// Remove takes n out of the tree, with all that follows it. Its first
// alternative, if it has one, takes its place. The root stays.
func (n *Node) Remove() {
	if n.parent != nil {
		n.parent.children = slices.DeleteFunc(n.parent.children, func(child *Node) bool { return child == n })
		n.parent = nil
	}
}
