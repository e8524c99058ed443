package review

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
)

// shownPlies is how much of a better line goes into a game; the engine is less
// sure of each further move.
const shownPlies = 8

// Annotate writes the review into the game that it was made from: each side's
// accuracy as a tag, each score as an [%eval] command, and for each error a
// glyph, a comment and the better line. The game's own annotations stay, and
// annotating it twice adds nothing twice.
func (r *Report) Annotate(g *pgn.Game) error {
	if g == nil || !slices.EqualFunc(r.Moves, g.Main.Moves, func(a Move, b pgn.Move) bool { return a.Move == b.Move }) {
		return errors.New("the review is of another game")
	}
	for c, side := range r.Sides {
		g.Tags.Set(chess.Colour(c).String()+"Accuracy", fmt.Sprintf("%.1f", side.Accuracy))
	}
	p := r.Start
	for i, m := range r.Moves {
		noted := &g.Main.Moves[i]
		if m.Judgement != Sound {
			m.explain(noted, &p, i == r.Decisive)
		}
		if m.Exact && (i == 0 || !r.Moves[i-1].Exact) {
			addComment(noted, "From this move on the results are exact, by endgame tables.")
		}
		p.Make(m.Move)
		if !p.IsCheckmate() {
			noted.SetCommand("eval", strings.TrimPrefix(m.After.String(), "+"))
		}
	}
	return nil
}

func (m *Move) explain(noted *pgn.Move, p *chess.Position, decisive bool) {
	if !slices.ContainsFunc(noted.NAGs, func(n pgn.NAG) bool { return pgn.Good <= n && n <= pgn.Dubious }) {
		noted.NAGs = append(noted.NAGs, [...]pgn.NAG{Inaccuracy: pgn.Dubious, Mistake: pgn.Mistake, Blunder: pgn.Blunder}[m.Judgement])
	}
	name := m.Judgement.String()
	comment := fmt.Sprintf("%s%s. %s was best.", strings.ToUpper(name[:1]), name[1:], p.SAN(m.Best[0]))
	if decisive {
		comment += " This move decided the game."
	}
	addComment(noted, comment)
	if slices.ContainsFunc(noted.Variations, func(v pgn.Line) bool { return len(v.Moves) > 0 && v.Moves[0].Move == m.Best[0] }) {
		return
	}
	var better pgn.Line
	for _, move := range m.Best[:min(len(m.Best), shownPlies)] {
		better.Moves = append(better.Moves, pgn.Move{Move: move})
	}
	noted.Variations = append(noted.Variations, better)
}

// addComment knows a comment again after its lines were wrapped.
func addComment(noted *pgn.Move, comment string) {
	if !strings.Contains(strings.Join(strings.Fields(strings.Join(noted.Comments, " ")), " "), comment) {
		noted.Comments = append(noted.Comments, comment)
	}
}
