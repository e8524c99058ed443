package engine

import (
	"math"
	"slices"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/rng"
)

// Level is a playing strength, from [MinLevel], which a beginner can beat, to
// [MaxLevel], the whole engine. The zero value also means the whole engine.
//
// A weak level throws in no blunders. It plays the best move that it sees, but
// looks less far ahead, judges roughly, and overlooks moves for both sides:
// above all those that people miss, which are far down a line, backwards, from
// across the board or by a knight.
type Level int

// The range of levels.
const (
	MinLevel Level = 1
	MaxLevel Level = 8
)

// The range of [Options.Elo]: the estimates for the lowest level and the highest.
// Saved games hold such ratings, so the range may widen but never narrow.
const (
	MinElo = 800
	MaxElo = 2400
)

func (l Level) row() *levelRow {
	if l == 0 {
		l = MaxLevel
	}
	return &levels[max(MinLevel, min(l, MaxLevel))]
}

// Name returns a word or two for the level, such as "Club player".
func (l Level) Name() string { return l.row().name }

// Elo estimates the level's rating on the scale of Stockfish's UCI_Elo, from
// matches between engines. It is no rating among people. For [MaxLevel] it is the
// strength at a few hundredths of a second a move; more time adds to it.
func (l Level) Elo() int { return l.row().elo }

type levelRow struct {
	name string
	elo  int
	handicap
}

// handicap is what makes a level weak.
type handicap struct {
	depth     float64 // a fraction is the chance of one more ply
	nodes     float64 // soft limit
	oversight float64 // in thousandths: the chance of missing an ordinary reply
	blur      float64 // the most by which an evaluation is off
}

// handicap returns what the options ask for, or nil for full strength.
func (o *Options) handicap() *handicap {
	switch row := o.Level.row(); {
	case o.Elo > 0:
		return handicapFor(clamp(o.Elo, MinElo, MaxElo))
	case row != MaxLevel.row():
		return &row.handicap
	}
	return nil
}

// handicapFor goes between the levels on either side of a rating. Each number
// changes by about a constant factor from level to level, and so it does here.
func handicapFor(elo int) *handicap {
	l := MinLevel
	for l+1 < MaxLevel && levels[l+1].elo <= elo {
		l++
	}
	low, high := &levels[l], &levels[l+1]
	share := float64(elo-low.elo) / float64(high.elo-low.elo)
	between := func(a, b float64) float64 {
		// Rounding keeps the last bit of a platform's powers out of the search.
		return math.Round(64*(a+1)*math.Pow((b+1)/(a+1), share))/64 - 1
	}
	return &handicap{
		between(low.depth, high.depth), between(low.nodes, high.nodes),
		between(low.oversight, high.oversight), between(low.blur, high.blur),
	}
}

// weaken applies a handicap to a job.
func (j *job) weaken(h *handicap) {
	j.handicap = h
	depth := int(h.depth + float64(j.draw>>32%64)/64)
	if j.limits.Depth <= 0 || j.limits.Depth > depth {
		j.limits.Depth = depth
	}
	if nodes := int64(h.nodes); j.limits.SoftNodes <= 0 || j.limits.SoftNodes > nodes {
		j.limits.SoftNodes = nodes
	}
	seen := slices.DeleteFunc(slices.Clone(j.choices), func(m chess.Move) bool {
		return j.overlooks(&j.root, m, j.lastMove, 0)
	})
	if len(seen) >= j.lines {
		j.choices = seen
	}
}

// overlooks reports whether a weak level misses a move, ply plies ahead. The
// draw depends on the move alone, so one that is missed stays missed throughout
// the tree, as a person misses the same fork in every line.
func (j *job) overlooks(p *chess.Position, m, last chess.Move, ply int) bool {
	if p.InCheck() {
		return false
	}
	from, to, v := m.From(), m.To(), view(p.Turn())
	piece := p.PieceAt(from)
	obscurity := plainObscurity + backwardObscurity*one(v.square(to).Rank() < v.square(from).Rank()) +
		longObscurity*one(distance(from, to) > shortMove) + knightObscurity*one(piece.Type() == chess.Knight)
	if last != chess.NoMove && to == last.To() {
		obscurity = recaptureObscurity // all eyes are on the piece that has just moved
	}
	chance := int(j.handicap.oversight*float64(obscurity*min(1+ply, obscurePlies))) / obscurePlies
	return int(rng.Derive(j.draw, uint64(m)<<4|uint64(piece))%1000) < min(chance, mostOversight)
}

// misjudgement returns a weak level's error in evaluating a position.
func (j *job) misjudgement(p *chess.Position) int {
	draw, span := rng.Derive(j.draw, p.Hash()), uint64(j.handicap.blur+1)
	return int(draw%span) - int(draw>>32%span)
}
