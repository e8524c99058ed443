package engine

import (
	"slices"

	"github.com/petak/petak/chess"
)

// Tables gives exact results of endings, as packages endgame and syzygy do. The
// answers are for the side to move, as if the halfmove clock were 0. Several
// goroutines may ask at once, and none should be kept waiting for a table.
type Tables interface {
	// MaxMen returns the most pieces, kings included, that any table has.
	MaxMen() int
	// ProbeWDL returns 2 for a win and -2 for a loss, 1 and -1 for those that the
	// fifty-move rule turns into draws, and 0 for a draw.
	ProbeWDL(p *chess.Position) (wdl int, ok bool)
	// ProbeDTZ returns the plies to the next capture, pawn move or mate with best
	// play: negative in a loss, and 0 in a draw.
	ProbeDTZ(p *chess.Position) (plies int, ok bool)
}

// tableWin is the score of a win that the tables prove, above any evaluation and
// below any mate.
const tableWin = 19000

func (j *job) mayBeInTables(p *chess.Position) bool {
	return p.Occupied().Count() <= j.tableMen && p.CastlingRights() == 0
}

// probeTables settles a node that a capture or a pawn move has just brought into
// the tables. Only a search that already has as good a win goes on, for a mate.
func (w *worker) probeTables(n *node, alpha, beta int) (score int, settled bool) {
	if n.pos.HalfmoveClock() != 0 || !w.mayBeInTables(&n.pos) {
		return 0, false
	}
	wdl, ok := w.tables.ProbeWDL(&n.pos)
	if !ok {
		return 0, false
	}
	score = wdl / 2 * (tableWin - n.ply)
	seeksMate := score > 0 && alpha >= score || score < 0 && beta <= score
	return score, !seeksMate
}

// keepTableMoves narrows a job whose root is in the tables to the moves that keep
// its result, and leaves the search to choose among them.
func (j *job) keepTableMoves() {
	if j.lines > 1 || !j.mayBeInTables(&j.root) {
		return
	}
	ranks, best, hurry := map[chess.Move]int{}, -infinite, j.hasRepeated()
	for _, m := range j.choices {
		rank, ok := j.tableRank(m, hurry)
		if !ok {
			return
		}
		ranks[m], best = rank, max(best, rank)
	}
	j.choices = slices.DeleteFunc(j.choices, func(m chess.Move) bool { return ranks[m] < best })
	j.tableMen, j.exact = 0, new(Score(tableWin*clamp(best/(tableWin/2), -1, 1)))
}

// tableRank orders the root's moves by their results. Wins rank alike unless time
// is short or hurry is set; then, and always among losses, the distance decides.
func (j *job) tableRank(m chess.Move, hurry bool) (rank int, ok bool) {
	const limit, spare = 100, 10 // plies; a table's distance may be one short
	next := j.root.After(m)
	switch {
	case next.IsCheckmate():
		return tableWin + 1, true
	case !next.HasMoves() || next.InsufficientMaterial():
		return 0, true
	}
	dtz, ok := j.tables.ProbeDTZ(&next)
	plies := abs(dtz) + next.HalfmoveClock()
	switch {
	case dtz == 0:
		return 0, ok
	case plies > limit: // a draw, unless somebody errs
		return -clamp(dtz, -1, 1), ok
	case dtz > 0:
		return plies - tableWin, ok
	case next.HalfmoveClock() == 0 || !hurry && plies+spare <= limit:
		return tableWin, ok
	}
	return tableWin - plies, ok
}

// hasRepeated reports whether a position has come back since the last capture or pawn move.
func (j *job) hasRepeated() bool {
	since := append(slices.Clone(j.past[max(0, len(j.past)-j.root.HalfmoveClock()):]), j.root.Hash())
	slices.Sort(since)
	return len(slices.Compact(since)) <= min(len(j.past), j.root.HalfmoveClock())
}
