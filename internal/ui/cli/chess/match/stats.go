package match

import "math"

// Tally counts results for the first engine.
//
// The two games of an opening are not independent: a lopsided one gives each
// engine a win. So the unit of all statistics is the pair, whose score has five
// values (Michel Van den Bergh's pentanomial model).
type Tally struct {
	Wins, Draws, Losses int
	Pairs               [5]int // by the half points of both games together
}

// Add counts a pair of games, given the first engine's half points in each.
func (t *Tally) Add(halves [2]int) {
	for _, h := range halves {
		*[3]*int{&t.Losses, &t.Draws, &t.Wins}[h]++
	}
	t.Pairs[halves[0]+halves[1]]++
}

// Games returns the number of games.
func (t *Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score returns the share of the points.
func (t *Tally) Score() float64 { return float64(2*t.Wins+t.Draws) / float64(2*max(t.Games(), 1)) }

// spread returns the variance of a pair's score. It counts one more pair, half
// lost and half won, so that a short run of equal results does not pass for certainty.
func (t *Tally) spread() float64 {
	mean := t.Score()
	sum := (mean*mean + (1-mean)*(1-mean)) / 2
	for halves, n := range t.Pairs {
		sum += float64(n) * math.Pow(float64(halves)/4-mean, 2)
	}
	return sum / float64(t.Games()/2+1)
}

// Elo returns the difference in rating with its 95% interval. Any of the three
// may be infinite.
func (t *Tally) Elo() (elo, low, high float64) {
	const z = 1.959964
	reach := z * math.Sqrt(t.spread()/float64(t.Games()/2))
	return eloOf(t.Score()), eloOf(t.Score() - reach), eloOf(t.Score() + reach)
}

func eloOf(score float64) float64 {
	score = max(0, min(score, 1))
	return 400 * math.Log10(score/(1-score))
}

func scoreOf(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// SPRT is Wald's sequential test of whether the difference in Elo is Low or High.
type SPRT struct{ Low, High float64 }

// Bound is the size of log-likelihood ratio that ends a test, ln(0.95/0.05):
// either answer is then wrong one time in twenty.
const Bound = 2.944439

// Ratio returns the logarithm of how much likelier High makes the results than
// Low does, by the normal approximation.
func (s SPRT) Ratio(t *Tally) float64 {
	low, high := scoreOf(s.Low), scoreOf(s.High)
	return float64(t.Games()/2) * (high - low) * (2*t.Score() - low - high) / (2 * t.spread())
}
