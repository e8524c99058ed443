package engine

import (
	"slices"

	"github.com/petak/petak/chess"
)

// Book is a source of opening moves, such as a Polyglot book of package opening.
type Book interface {
	// Pick returns a move chosen by a random number, or NoMove if it knows none.
	Pick(p *chess.Position, draw uint64) chess.Move
}

// chooseOpening narrows a job to one move where the book has one, or where a
// level would otherwise open every game alike. A shallow search then gives that
// move its score. Analysis, which wants several lines or has no limit, is left alone.
func (s *Searcher) chooseOpening(j *job) {
	if j.lines > 1 || len(j.limits.Only) > 0 || j.limits.Mate > 0 || s.handicap == nil && j.limits.endless() {
		return
	}
	m := chess.NoMove
	if s.book != nil {
		m = s.book.Pick(&j.root, j.draw)
	}
	if m == chess.NoMove && s.varies && j.root.MoveNumber() <= variedMoves && j.root.Occupied().Count() >= variedMen {
		m = s.soundMove(j)
	}
	if slices.Contains(j.choices, m) {
		j.choices = []chess.Move{m}
		j.limits.Depth = j.openingDepth()
	}
}

func (j *job) openingDepth() int {
	if j.limits.Depth > 0 {
		return min(j.limits.Depth, openingDepth)
	}
	return openingDepth
}

// soundMove draws one of the moves that a short search finds about as good as the
// best, or NoMove if the game is not level or no other move is.
func (s *Searcher) soundMove(j *job) chess.Move {
	limits := Limits{Depth: j.openingDepth(), Nodes: j.limits.Nodes / 2, Lines: variedLines, Time: j.pacer.limit / 2}
	lines := s.run(j.again(limits)).Lines
	best := lines[0].Score
	lines = slices.DeleteFunc(lines, func(l Line) bool { return l.Score < best-variedMargin })
	if len(lines) < 2 || abs(int(best)) > variedScore {
		return chess.NoMove
	}
	return lines[j.draw%uint64(len(lines))].Moves[0]
}

// again returns a job for the same position with other limits.
func (j *job) again(limits Limits) *job {
	return &job{
		root: j.root, past: j.past, choices: j.choices, lines: min(limits.Lines, len(j.choices)), draw: j.draw,
		ctx: j.ctx, limits: limits, began: j.began, pacer: newPacer(&limits, j.began),
	}
}

func (l *Limits) endless() bool {
	return l.Depth <= 0 && l.Nodes <= 0 && l.SoftNodes <= 0 && l.Time <= 0 && l.Clock == Clock{}
}
