package chess

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
)

// A draft is a copy of a game's tree, to be made ready for PGN.
type draft struct {
	*pgn.Tree
	twins map[*pgn.Node]*pgn.Node // the copy of each of the game's nodes
}

// draft copies the tree, without the moves that were taken back and are not kept.
func (g *game) draft() draft {
	tree, _ := g.tree.Game().Tree() // a tree holds only legal moves
	d := draft{tree, map[*pgn.Node]*pgn.Node{}}
	copies := slices.Collect(tree.Root.All())
	for n := range g.tree.Root.All() {
		d.twins[n] = copies[len(d.twins)]
	}
	if stale := g.forgettable(); stale != nil {
		d.twins[stale].Remove()
	}
	return d
}

// endedHere reports whether the players have ended the game, and not its file.
func (g *game) endedHere() bool {
	return g.declared.Over() && (g.file == nil || g.at != g.file.end || g.declared != g.file.outcome)
}

// record returns the game for PGN. A file's game keeps its main line and its
// result until another move is played or the game is ended in another way.
func (g *game) record() *pgn.Game {
	d := g.draft()
	if g.endedHere() || !g.endsAsFile(d) {
		d.endAt(g.at)
	}
	if !g.endedHere() && g.endsAsFile(d) {
		return d.Game()
	}
	outcome := g.outcome()
	if d.Root.End() != d.twins[g.at] {
		outcome = chess.Outcome{}
	}
	return g.conclude(d, outcome)
}

// recordThrough returns the game with its main line through a place.
func (g *game) recordThrough(through place) *pgn.Game {
	d := g.draft()
	end := d.twins[through.node]
	for _, m := range through.moves {
		end, _ = end.Add(m) // parseLine has found it legal
	}
	if end.MakeMainLine(); g.endsAsFile(d) {
		return d.Game()
	}
	if at := d.twins[g.at]; g.endedHere() {
		at.Comments = append(at.Comments, g.declared.String())
	}
	return g.conclude(d, chess.Outcome{})
}

func (g *game) endsAsFile(d draft) bool { return g.file != nil && d.Root.End() == d.twins[g.file.end] }

// endAt ends the main line at one of the game's nodes. What followed stays, in
// a variation that repeats its move.
func (d draft) endAt(at *pgn.Node) {
	n := d.twins[at]
	if n.Parent() == nil || n.Next() == nil {
		return
	}
	end, _ := n.Parent().AddVariation(n.Move()) // it has been played there
	end.NAGs, end.Comments, n.NAGs, n.Comments = n.NAGs, n.Comments, nil, nil
	end.Promote()
	d.twins[at] = end
}

// conclude gives a game that has been played on its result, and the tags that tell of the play.
func (g *game) conclude(d draft, outcome chess.Outcome) *pgn.Game {
	end := d.Root.End()
	if g.file != nil {
		g.noteFile(d)
	}
	if outcome.Over() {
		end.Comments = append(end.Comments, outcome.String())
	}
	if c := g.computer; c != nil && !isKnown(d.Tags.Get(c.colour.String())) {
		d.Tags.Set(c.colour.String(), c.name().String())
	}
	if c := g.clocks.control; c != nil && !isKnown(d.Tags.Get("TimeControl")) {
		d.Tags.Set("TimeControl", fmt.Sprintf("%d+%d", c.Seconds, c.Increment))
	}
	if d.Tags.Get("PlyCount") != "" {
		d.Tags.Set("PlyCount", strconv.Itoa(end.Ply()))
	}
	if d.Tags.Get("CurrentPosition") != "" {
		d.Tags.Set("CurrentPosition", end.Position().FEN())
	}
	record := d.Game()
	record.SetOutcome(outcome)
	if g.file == nil || len(g.tree.Tags) == 0 {
		record.Standardise()
	}
	return record
}

// noteFile says in comments what the tags no longer can: how the file's own
// line ended, and from where the computer has moved for a player with a name.
func (g *game) noteFile(d draft) {
	if end := d.twins[g.file.end]; end != nil && g.file.outcome.Over() {
		note := fmt.Sprintf("%v, %v", g.file.outcome, g.file.outcome.Result)
		if termination := d.Tags.Get("Termination"); termination != "" {
			note += " (" + termination + ")"
		}
		end.Comments = append(end.Comments, note)
	}
	if from, c := d.twins[g.file.takenUp], g.computer; from != nil && c != nil && isKnown(d.Tags.Get(c.colour.String())) {
		from.Comments = append(from.Comments, fmt.Sprintf("From here %s plays %v.", c.name(), c.colour))
	}
}

// isKnown tells a tag's value from the marks that stand for none.
func isKnown(value string) bool { return strings.Trim(value, "?.- ") != "" }

func pgnText(record *pgn.Game) (string, error) {
	text, err := record.AppendText(nil)
	return string(text), err
}
