package deal

import (
	"math"

	"github.com/petak/petak/mahjong/solver"
)

// A Survey counts the verdicts on a layout's shuffled deals. The counts of
// surveys over different seeds may be added up.
type Survey struct {
	Deals, Unwinnable, Unknown int
}

// Add counts one more deal.
func (s *Survey) Add(verdict solver.Verdict) {
	s.Deals++
	switch verdict {
	case solver.Unwinnable:
		s.Unwinnable++
	case solver.Unknown:
		s.Unknown++
	}
}

// Interval returns Wilson's 95% confidence interval for the share of unwinnable
// deals. Unknown deals count as winnable at its low end and as unwinnable at its high end.
func (s Survey) Interval() (low, high float64) {
	if s.Deals <= 0 {
		return 0, 1
	}
	// The share that could be won is the mirror image, which makes both ends exact at 0 and 1.
	return wilsonLow(s.Unwinnable, s.Deals), 1 - wilsonLow(s.Deals-s.Unwinnable-s.Unknown, s.Deals)
}

func wilsonLow(hits, trials int) float64 {
	const z = 1.959964 // the normal distribution has 2.5% beyond it
	if hits <= 0 {
		return 0
	}
	k, n := float64(hits), float64(trials)
	return (k + z*z/2 - z*math.Sqrt(k*(n-k)/n+z*z/4)) / (n + z*z)
}
