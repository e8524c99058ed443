package route

import (
	"math"
	"slices"

	"github.com/petak/petak/grid"
)

// standIns gives each region that holds no target some of its own: its cells that
// are closest to one. Regions do not touch, so one spread then serves them all.
type standIns struct {
	regions
	gaps  []int // for each label, the squared distance from its region to a target
	seeds []grid.Cell
}

// addTo returns the targets and the stand-ins for them.
func (s *standIns) addTo(targets []grid.Cell) []grid.Cell {
	s.catchUp()
	if !s.exact {
		s.relabel()
	}
	s.gaps = slices.Grow(s.gaps[:0], cap(s.parents))[:len(s.parents)]
	for label := range s.gaps {
		s.gaps[label], s.parents[label] = math.MaxInt, s.root(int32(label))
	}
	s.gaps[0], s.seeds = 0, append(s.seeds[:0], targets...)
	for _, c := range targets {
		if s.m.Open(c) {
			s.gaps[s.of(c)] = 0
		}
	}
	for _, region := range s.parents {
		if s.gaps[region] > 0 && len(targets) > 0 {
			s.findStandIns(targets)
			break
		}
	}
	return s.seeds
}

func (s *standIns) findStandIns(targets []grid.Cell) {
	// The first pass finds each region's least gap, and the second the cells that have it.
	for pass := range 2 {
		for i, label := range s.labels {
			least := &s.gaps[s.parents[label]]
			if *least == 0 {
				continue
			}
			c := grid.Cell{X: i % s.m.Width(), Y: i / s.m.Width()}
			gap := s.gap(c, targets)
			if pass == 1 && gap == *least {
				s.seeds = append(s.seeds, c)
			}
			*least = min(*least, gap)
		}
	}
}

// gap returns the squared distance to the closest target that is on the map.
func (s *standIns) gap(c grid.Cell, targets []grid.Cell) int {
	least := math.MaxInt - 1
	for _, target := range targets {
		dx, dy := abs(c.X-target.X), abs(c.Y-target.Y)
		if s.m.Wraps() {
			dx, dy = min(dx, s.m.Width()-dx), min(dy, s.m.Height()-dy)
		}
		if s.m.Contains(target) {
			least = min(least, dx*dx+dy*dy)
		}
	}
	return least
}

// reachesTarget writes nothing, since addTo made every label's parent its root.
func (s *standIns) reachesTarget(c grid.Cell) bool { return s.gaps[s.parents[*s.label(c)]] == 0 }
