package mahjong

import "time"

const (
	pairPoints      = 10
	streakPoints    = 5 // for each earlier pair of a streak
	longestStreak   = 4 // of those that count
	reshufflePoints = 100

	// A win earns winPoints for each pair at once, half of that at parTime a
	// pair, a third at twice parTime, and so on.
	winPoints = 20
	parTime   = 5 * time.Second
)

// A Score is a game's points, by where they came from.
type Score struct {
	// Pairs is 10 for each pair removed.
	Pairs int
	// Streaks rewards a pair of the same suit or number as the one before it:
	// 5 for the second of such a run, 10 for the third, and at most 20.
	Streaks int
	// Speed is the bonus for a win: up to 20 a pair, and 10 at five seconds a pair.
	Speed int
	// Reshuffles is -100 for each reshuffle.
	Reshuffles int
}

// Total returns the sum of the points, and never less than 0.
func (s Score) Total() int { return max(0, s.Pairs+s.Streaks+s.Speed+s.Reshuffles) }

// Score returns the points of the steps made. An undo takes its points back.
func (g *Game) Score() Score {
	var score Score
	p, last, streak := g.start.Clone(), Unseen, 0
	for _, s := range g.steps[:g.made] {
		s.apply(p)
		if s.Reshuffle != nil {
			score.Reshuffles -= reshufflePoints
			last = Unseen
			continue
		}
		face := p.Tiles[s.Move[0]].Face()
		if streak++; !continues(last, face) {
			streak = 0
		}
		score.Pairs += pairPoints
		score.Streaks += streakPoints * min(streak, longestStreak)
		last = face
	}
	if pairs := int64(score.Pairs / pairPoints); pairs > 0 && g.Won() {
		par := pairs * parTime.Milliseconds()
		score.Speed = int(winPoints * pairs * par / (par + g.clock.Milliseconds()))
	}
	return score
}

// continues reports whether two faces share a suit, or a number in the three
// suits that have numbers.
func continues(a, b Tile) bool {
	return a.Suit() == b.Suit() || a < Winds && b < Winds && a.Rank() == b.Rank()
}
