// Package walk holds what enemies and guards share in getting about: their pace,
// and a route that each keeps for itself.
//
// Routes are found here and not by package route, because a search may end at
// whichever cell passes a test, and because a saved game needs the same choice
// among equal routes in every version.
package walk

import (
	"fmt"

	"github.com/petak/petak/chase/internal/saved"
	"github.com/petak/petak/grid"
)

// The price of a step on plain ground, in the hundredths that a speed counts.
const (
	Straight = 100
	slanted  = 141
)

// MaxSpeed is eight steps a tick.
const MaxSpeed = 8 * Straight

// CheckSpeed refuses a speed that is out of range.
func CheckSpeed(speed int) error {
	if speed < 0 || speed > MaxSpeed {
		return fmt.Errorf("a speed of %d is not between 0 and %d", speed, MaxSpeed)
	}
	return nil
}

// Last returns the last of the directions, counted from Right, that may be taken.
func Last(diagonal bool) grid.Direction {
	if diagonal {
		return grid.DownRight
	}
	return grid.Down
}

// Price returns what a step that ends on a cell costs.
func Price(m *grid.Map, to grid.Cell, d grid.Direction) int {
	if d > grid.Down {
		return slanted * m.Weight(to)
	}
	return Straight * m.Weight(to)
}

// Between returns the step from a cell to its neighbour, or else Stay.
func Between(m *grid.Map, from, to grid.Cell) grid.Direction {
	for d := grid.Right; d <= grid.DownRight && from != to; d++ {
		if next, _ := m.Step(from, d); next == to {
			return d
		}
	}
	return grid.Stay
}

// Pace times someone's steps. A step is taken at once, and paid for afterwards.
type Pace struct {
	Speed  int // what a tick earns
	credit int // saved up; negative in heavy ground
	step   grid.Direction
	price  int // of that step
}

// Reset leaves the pace just short of a step, so that at any speed above zero
// there is one in the first tick.
func (p *Pace) Reset() { *p = Pace{Speed: p.Speed, credit: Straight - 1} }

// Tick starts a tick. Steps that were not taken are not saved up.
func (p *Pace) Tick() { p.credit = min(p.credit, Straight-1) + p.Speed }

// Due reports whether there is a step to take in this tick.
func (p *Pace) Due() bool { return p.credit >= Straight }

// Take takes a step, which must be open or Stay, and returns where it ends.
func (p *Pace) Take(m *grid.Map, from grid.Cell, d grid.Direction) grid.Cell {
	p.step, p.price = d, Straight
	if d != grid.Stay {
		from, _ = m.Step(from, d)
		p.price = Price(m, from, d)
	}
	p.credit -= p.price
	return from
}

// Progress returns the latest step and how much of it has been paid for.
func (p *Pace) Progress() (step grid.Direction, done float64) {
	if p.step == grid.Stay {
		return grid.Stay, 1
	}
	return p.step, min(1, float64(p.credit+p.price-(Straight-1))/float64(p.price))
}

// Fields lists the pace's part of a saved state.
func (p *Pace) Fields(c *saved.Codec) {
	const dearest = slanted * grid.MaxWeight
	saved.Int(c, &p.Speed, 0, MaxSpeed)
	saved.Int(c, &p.credit, -dearest, MaxSpeed+Straight)
	c.Direction(&p.step)
	saved.Int(c, &p.price, 0, dearest)
	if p.step != grid.Stay && p.price == 0 {
		c.Failf("a step in it has no price")
	}
}
