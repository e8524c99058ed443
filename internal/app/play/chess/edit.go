package chess

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// maxNodes bounds a tree, all of which is in every view.
const maxNodes = 50_000

var (
	errTooManyMoves = words.Errorf("a game with its variations has at most %d moves", maxNodes)
	errNotAMove     = words.Errorf("that is the start of the game, and not a move")
	errMainLine     = words.Errorf("that move is on the main line already")
	errNoMoveYet    = words.Errorf("a variation replaces a move, and the game has none yet")
)

// An edit changes the tree at a node, or else leaves it as it was and says why.
type edit func(g *game, n *pgn.Node, argument string) error

// edits are saved as "NAME ID ARGUMENT".
var edits = map[string]edit{
	"add":      (*game).add,
	"promote":  func(g *game, n *pgn.Node, _ string) error { return g.promote(n, func() { n.Promote() }) },
	"mainline": func(g *game, n *pgn.Node, _ string) error { return g.promote(n, n.MakeMainLine) },
	"delete":   (*game).delete,
	"comment":  noting(func(n *pgn.Node, text string) error { return setText(&n.Comments, text) }),
	"before":   noting(setTextBefore),
	"after":    noting(setTextAfter),
	"glyph":    noting(toggleGlyph),
	"mark":     noting(toggleMark),
}

func (g *game) edit(change edit, text string, clock time.Duration) error {
	id, argument, _ := strings.Cut(text, " ")
	n, err := g.node(id)
	if err != nil {
		return err
	}
	at := g.at
	if err := change(g, n, argument); err != nil {
		return err
	}
	if g.format = treeFormat; g.at != at {
		g.clocks.since, g.clocks.ended = clock, clock
	}
	return nil
}

func (g *game) node(id string) (*pgn.Node, error) {
	i, err := strconv.Atoi(id)
	if err != nil || i < 0 || i >= len(g.nodes) || g.nodes[i] == nil {
		return nil, words.Errorf("the game has no move with the ID %s", textfile.Quote(id))
	}
	return g.nodes[i], nil
}

func noting(change func(*pgn.Node, string) error) edit {
	return func(g *game, n *pgn.Node, argument string) error {
		err := change(n, argument)
		if err == nil {
			g.keep(n)
		}
		return err
	}
}

// add gives a node a line of moves, and never changes the main line.
func (g *game) add(n *pgn.Node, line string) error {
	moves, err := parseLine(*n.Position(), strings.Fields(line))
	switch {
	case err != nil:
		return err
	case len(moves) == 0:
		return words.Errorf("there is no move to add")
	case len(g.facts)+len(moves) >= maxNodes:
		return errTooManyMoves
	case g.tree.Root.Next() == nil:
		return errNoMoveYet
	}
	for _, m := range moves {
		if n == g.tree.Root.End() {
			n = g.repeatLastMove()
		}
		// Were the move that it replaces forgotten, this one would become the main line.
		g.keep(n.Next())
		n, _ = n.Add(m) // parseLine has found it legal
		g.register(n)
	}
	g.keep(n)
	g.added = n
	return nil
}

// repeatLastMove returns a variation that begins with the main line's last move,
// which is how PGN holds what could have followed the end of a game.
func (g *game) repeatLastMove() *pgn.Node {
	last := g.tree.Root.End()
	g.keep(last)
	others := last.Parent().Children()[1:]
	if i := slices.IndexFunc(others, func(n *pgn.Node) bool { return n.Move() == last.Move() }); i >= 0 {
		return others[i]
	}
	twin, _ := last.Parent().AddVariation(last.Move()) // it has been played there
	g.register(twin)
	return twin
}

// promote raises a variation. If the game's own moves give way to it, they stay
// as a variation with their result, and play goes on at the end of the new line.
func (g *game) promote(n *pgn.Node, raise func()) error {
	if n.VariationStart() == nil {
		return errMainLine
	}
	if stale := g.forgettable(); stale != nil {
		g.remove(stale)
	}
	raise()
	if g.at.VariationStart() == nil {
		return nil
	}
	if g.endedHere() {
		g.at.Comments = append(g.at.Comments, g.declared.String())
	}
	g.keep(g.at)
	g.goTo(g.tree.Root.End())
	return nil
}

// delete removes a move and all that follows it.
func (g *game) delete(n *pgn.Node, _ string) error {
	if n.Parent() == nil {
		return errNotAMove
	}
	g.remove(n)
	if g.facts[g.at] == nil {
		g.goTo(g.tree.Root.End())
	}
	return nil
}
