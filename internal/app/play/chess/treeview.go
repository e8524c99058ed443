package chess

import (
	"cmp"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
)

// Node is a move of the game's tree with its notes, or the start with its own.
type Node struct {
	ID int `json:"id"` // never changes, and names the node in edits and questions
	// Children are the IDs of the move that continues the line, and then of its alternatives.
	Children []int  `json:"children,omitempty"`
	SAN      string `json:"san,omitempty"`
	Number   int    `json:"number,omitempty"`
	Colour   string `json:"colour,omitempty" ts:"\"white\" | \"black\""`

	Glyphs []Glyph `json:"glyphs,omitempty"`
	// Comment follows the move. A variation's first move may have one Before it,
	// and one After the whole variation.
	Comment string `json:"comment,omitempty"`
	Before  string `json:"before,omitempty"`
	After   string `json:"after,omitempty"`
	Clock   *int64 `json:"clock,omitempty"` // the mover's time left, in milliseconds
	Eval    string `json:"eval,omitempty"`  // as the file has it
	Marks   []Mark `json:"marks,omitempty"`
}

// Glyph is a numeric annotation glyph.
type Glyph struct {
	Number int    `json:"number"`
	Symbol string `json:"symbol"`
}

// plainSymbols stand in for those that few fonts have.
var plainSymbols = map[pgn.NAG]string{14: "+=", 15: "=+", 22: "⊙", 142: "≥"}

// Mark is an arrow, or a ring if its squares are the same.
type Mark struct {
	From string `json:"from"`
	To   string `json:"to"`
	Ink  string `json:"ink"` // PGN's letter: G, R, B or Y
}

// Tag is one of PGN's.
type Tag struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// treeView returns the nodes, the root first, without the moves that were taken back and are not kept.
func (g *game) treeView() []Node {
	nodes := make([]Node, 0, len(g.facts))
	hidden := map[*pgn.Node]bool{}
	for n := g.forgettable(); n != nil; n = n.Next() {
		hidden[n] = true
	}
	for n := range g.tree.Root.All() {
		if hidden[n] {
			continue
		}
		node := notesOf(n)
		node.ID = g.facts[n].id
		for _, child := range n.Children() {
			if !hidden[child] {
				node.Children = append(node.Children, g.facts[child].id)
			}
		}
		nodes = append(nodes, node)
	}
	return nodes
}

func notesOf(n *pgn.Node) Node {
	node := Node{SAN: n.SAN(), Comment: textOf(n.Comments), Before: textOf(n.Before), After: textOf(n.After)}
	if parent := n.Parent(); parent != nil {
		p := parent.Position()
		node.Number, node.Colour = p.MoveNumber(), colourName(p.Turn())
	}
	for _, glyph := range n.NAGs {
		node.Glyphs = append(node.Glyphs, Glyph{int(glyph), cmp.Or(plainSymbols[glyph], glyph.Symbol())})
	}
	if left, ok := n.Clock(); ok {
		node.Clock = new(left.Milliseconds())
	}
	node.Eval, _ = n.Command("eval")
	for _, mark := range marksOf(n) {
		if parts := markForm.FindStringSubmatch(mark); parts != nil {
			node.Marks = append(node.Marks, Mark{From: parts[2], To: mark[len(mark)-2:], Ink: parts[1]})
		}
	}
	return node
}

// movesTo returns the moves from the start to a node.
func movesTo(n *pgn.Node) []chess.Move {
	moves := make([]chess.Move, n.Ply())
	for ; n.Parent() != nil; n = n.Parent() {
		moves[n.Ply()-1] = n.Move()
	}
	return moves
}
