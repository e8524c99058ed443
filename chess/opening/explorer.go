package opening

import (
	"iter"
	"slices"

	"github.com/petak/petak/chess"
)

// Tally counts games by their results. Games includes the unfinished ones.
type Tally struct {
	Games int `json:"games"`
	White int `json:"white"`
	Draws int `json:"draws"`
	Black int `json:"black"`
}

// Add counts a game.
func (t *Tally) Add(result chess.Result) {
	t.Games++
	switch result {
	case chess.WhiteWins:
		t.White++
	case chess.Draw:
		t.Draws++
	case chess.BlackWins:
		t.Black++
	}
}

// MoveTally is a move with the games in which it was played.
type MoveTally struct {
	Move chess.Move
	Tally
}

// Stats is what became of the games that reached one position.
type Stats struct {
	Tally             // of them all, also of those that ended there
	Moves []MoveTally // the most played first
}

// Add counts a game that went on with a move, or with NoMove if it ended there.
func (s *Stats) Add(m chess.Move, result chess.Result) {
	s.Tally.Add(result)
	if m == chess.NoMove {
		return
	}
	i := slices.IndexFunc(s.Moves, func(t MoveTally) bool { return t.Move == m })
	if i < 0 {
		i, s.Moves = len(s.Moves), append(s.Moves, MoveTally{Move: m})
	}
	s.Moves[i].Add(result)
	for ; i > 0 && s.Moves[i].Games > s.Moves[i-1].Games; i-- {
		s.Moves[i], s.Moves[i-1] = s.Moves[i-1], s.Moves[i]
	}
}

// Explorer finds the games that reach a position, among all that it was given.
// It takes 12 bytes for each ply. The zero value holds no games.
type Explorer struct {
	// A position's visits lie in the bucket that the low byte of its hash names,
	// in the order of the games. Nothing is sorted: a question reads one bucket,
	// which for 100,000 games takes less than a millisecond.
	buckets [256][]visit
	results []chess.Result
}

// A visit is one position of one game. With its bucket it holds 56 bits of the hash.
type visit struct {
	high   uint32
	middle uint16
	move   chess.Move
	game   uint32
}

// Add takes in a game. Games are numbered from 0 in the order of adding.
func (e *Explorer) Add(start chess.Position, moves []chess.Move, result chess.Result) {
	game := uint32(len(e.results))
	e.results = append(e.results, result)
	for pos, m := range positions(start, moves) {
		hash := pos.Hash()
		bucket := &e.buckets[uint8(hash)]
		*bucket = append(*bucket, visit{uint32(hash >> 32), uint16(hash >> 16), m, game})
	}
}

// Games yields, in order, the number of each game that reaches a position, and
// the move that it played on first reaching it. That is NoMove if it ended there.
func (e *Explorer) Games(pos chess.Position) iter.Seq2[int, chess.Move] {
	hash := pos.Hash()
	high, middle := uint32(hash>>32), uint16(hash>>16)
	return func(yield func(int, chess.Move) bool) {
		last := -1
		for _, v := range e.buckets[uint8(hash)] {
			if v.high != high || v.middle != middle || int(v.game) == last {
				continue
			}
			last = int(v.game)
			if !yield(last, v.move) {
				return
			}
		}
	}
}

// Explore sums up the games that reach a position. Unless keep is nil, only the
// games whose numbers it accepts are counted.
func (e *Explorer) Explore(pos chess.Position, keep func(game int) bool) Stats {
	var stats Stats
	for game, m := range e.Games(pos) {
		if keep == nil || keep(game) {
			stats.Add(m, e.results[game])
		}
	}
	return stats
}
