package chess

import (
	"strings"

	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/ui/tui"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

// notesWidth fits a list of notes into the smallest screen.
const notesWidth = 70

// node returns a move of the game with its notes. The tree begins with the main line.
func (g *game) node(ply int) chess.Node { return g.view.Tree[ply] }

// glyphsOf returns a move's glyphs as they are written after it.
func glyphsOf(n chess.Node) (text string) {
	for _, glyph := range n.Glyphs {
		text += glyph.Symbol
	}
	return text
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func (g *game) comment(text string) error {
	n, ply := g.node(g.ply), g.ply
	if err := g.table.Do(chess.Comment.With(chess.Edit{Node: n.ID, Text: n.Comment + " " + text})); err != nil {
		return err
	}
	g.turnTo(ply)
	g.table.Sayf("The comment is added.")
	return nil
}

func (g *game) notes(string) error {
	tui.AskFor(g.table, 0, chess.PGN, "", func(text string) {
		var rows []tui.Row
		for line := range strings.Lines(strings.TrimSpace(text)) {
			for _, part := range canvas.Wrap(oneLine(line), notesWidth) {
				rows = append(rows, tui.Row{Meaning: part})
			}
		}
		g.table.List(g.table.T("The game, in PGN"), rows)
	})
	return nil
}
