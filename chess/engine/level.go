package engine

import (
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

// handicap is what makes a level weak. The numbers were set by matches between
// neighbouring levels.
type handicap struct {
	name     string
	depth    int
	nodes    int64 // soft limit
	oversees int   // in thousandths: the chance of missing an ordinary reply
	blur     int   // the most by which an evaluation is off
}

var handicaps = [MaxLevel + 1]handicap{
	1: {"Beginner", 1, 100, 450, 400},
	2: {"Novice", 2, 200, 240, 280},
	3: {"Casual", 3, 400, 120, 180},
	4: {"Improver", 4, 1000, 55, 120},
	5: {"Club player", 6, 2500, 28, 80},
	6: {"Expert", 8, 6000, 12, 50},
	7: {"Master", 12, 20_000, 3, 25},
	8: {name: "Full strength"},
}

func (l Level) handicap() *handicap {
	if l == 0 {
		l = MaxLevel
	}
	return &handicaps[max(MinLevel, min(l, MaxLevel))]
}

// Name returns a word or two for the level, such as "Club player".
func (l Level) Name() string { return l.handicap().name }

// weaken applies a handicap to a job. What is overlooked is drawn afresh for
// each position of the game.
func (j *job) weaken(h *handicap, seed uint64) {
	j.handicap, j.mood = h, rng.Derive(seed, j.root.Hash()+uint64(j.root.MoveNumber()))
	if j.limits.Depth <= 0 || j.limits.Depth > h.depth {
		j.limits.Depth = h.depth
	}
	if j.limits.SoftNodes <= 0 || j.limits.SoftNodes > h.nodes {
		j.limits.SoftNodes = h.nodes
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
	// In quarters of an ordinary move's chance.
	obscurity := 3 + 3*one(v.square(to).Rank() < v.square(from).Rank()) + 3*one(distance(from, to) > 3) +
		2*one(piece.Type() == chess.Knight)
	if last != chess.NoMove && to == last.To() {
		obscurity = 1 // all eyes are on the piece that has just moved
	}
	chance := j.handicap.oversees * obscurity * (1 + min(ply, 7)) / 8
	return int(rng.Derive(j.mood, uint64(m)<<4|uint64(piece))%1000) < min(chance, 850)
}

// misjudgement returns a weak level's error in evaluating a position.
func (j *job) misjudgement(p *chess.Position) int {
	draw, span := rng.Derive(j.mood, p.Hash()), uint64(j.handicap.blur+1)
	return int(draw%span) - int(draw>>32%span)
}
