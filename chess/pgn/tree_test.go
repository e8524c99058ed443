package pgn_test

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/rng"
)

func ExampleGame_Tree() {
	game, err := pgn.Parse("1. e4 e5 {Open.} 2. Nf3 *")
	if err != nil {
		log.Fatal(err)
	}
	tree, err := game.Tree()
	if err != nil {
		log.Fatal(err)
	}
	sicilian, err := tree.Root.Next().Play("c5")
	if err != nil {
		log.Fatal(err)
	}
	sicilian.NAGs = append(sicilian.NAGs, pgn.Good)
	sicilian.Promote()
	fmt.Print(tree.Game())
	// Output: 1. e4 c5 $1 (1... e5 {Open.} 2. Nf3) *
}

func parseTree(t *testing.T, text string) *pgn.Tree {
	t.Helper()
	game, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	tree, err := game.Tree()
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func treeText(tree *pgn.Tree) string { return strings.Join(strings.Fields(tree.Game().String()), " ") }

func treeNode(tree *pgn.Tree, san string) *pgn.Node {
	nodes := slices.Collect(tree.Root.All())
	return nodes[slices.IndexFunc(nodes, func(n *pgn.Node) bool { return n.SAN() == san })]
}

func TestTreeKeepsEverything(t *testing.T) {
	const rich = `[A "b"] {Start} 1. e4 $1 {x} {[%clk 0:01:00]} ({Or} 1. d4 -- (1... d5 $2) 2. c4) (1. e4 c5) 1... e5 1-0`
	for text, want := range map[string]string{
		rich:                     rich,
		"{Only words} *":         "{Only words} *",
		"1. e4 (1. d4 (1. c4))":  "1. e4 (1. d4) (1. c4) *",
		"1. e4 {a} ({b}) 1...e5": "1. e4 {a} {b} 1... e5 *",
	} {
		if got := treeText(parseTree(t, text)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTreeEdits(t *testing.T) {
	const text = "1. e4 e5 (1... c6) ({Or} 1... c5 2. Nf3 (2. c3 d5)) *"
	for want, edit := range map[string]func(*pgn.Tree){
		"1. e4 e5 (1... c6) ({Or} 1... c5 2. c3 (2. Nf3) 2... d5) *":      func(g *pgn.Tree) { treeNode(g, "d5").Promote() },
		"1. e4 {Or} 1... c5 (1... e5) (1... c6) 2. c3 (2. Nf3) 2... d5 *": func(g *pgn.Tree) { treeNode(g, "d5").MakeMainLine() },
		"1. e4 c6 ({Or} 1... c5 2. Nf3 (2. c3 d5)) *":                     func(g *pgn.Tree) { treeNode(g, "e5").Remove() },
		"1. e4 {[%clk 0:01:00]} 1... e5 *": func(g *pgn.Tree) {
			g.Root.Next().SetClock(time.Minute)
			for n := range g.Root.All() {
				if n.VariationStart() != nil {
					n.Remove()
				}
			}
		},
		text: func(g *pgn.Tree) {
			g.Root.Remove()
			g.Root.End().Promote()
			if known, err := g.Root.Play("e2e4"); err != nil || known != g.Root.Next() {
				t.Errorf("a move that the tree has gave %v, %v", known, err)
			}
			if _, err := g.Root.Add(treeNode(g, "e5").Move()); !errors.Is(err, chess.ErrIllegal) {
				t.Errorf("Black's move on White's turn gave %v", err)
			}
		},
	} {
		tree := parseTree(t, text)
		edit(tree)
		if got := treeText(tree); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRandomTreeReadsBack(t *testing.T) {
	outline := func(tree *pgn.Tree) (lines []string) {
		for n := range tree.Root.All() {
			lines = append(lines, fmt.Sprint(n.Ply(), len(n.Path()), n.SAN(), n.Comments, n.Position().FEN()))
		}
		return lines
	}
	tree, dice := parseTree(t, "*"), rng.New(1)
	for step := range 400 {
		nodes := slices.Collect(tree.Root.All())
		n := nodes[dice.IntN(len(nodes))]
		switch moves := n.Position().Moves(); {
		case step%40 == 39:
			n.Remove()
		case step%7 == 0:
			n.MakeMainLine()
		case len(moves) > 0:
			child, err := n.AddVariation(moves[dice.IntN(len(moves))])
			if err != nil {
				t.Fatal(err)
			}
			child.Comments = []string{fmt.Sprint(step)}
		}
		if step%20 == 0 && !slices.Equal(outline(parseTree(t, tree.Game().String())), outline(tree)) {
			t.Fatalf("step %d: %s reads back as another tree", step, treeText(tree))
		}
	}
}
