package route

import (
	"context"

	"github.com/petak/petak/grid"
)

// Prepared is what has been worked out about a map that does not change, to find
// its routes faster. Any number of goroutines may share it.
type Prepared struct {
	m         *grid.Map
	version   uint64
	options   Options
	landmarks *landmarks
	hierarchy *hierarchy // nil unless the map is plain and the unit steps diagonally
}

// Prepare studies a map for one kind of unit. On 512×512 cells that takes from a
// tenth of a second to two, and about 50 bytes a cell. It does nothing for the
// options AStar and Smooth.
func Prepare(ctx context.Context, m *grid.Map, options Options) (*Prepared, error) {
	return prepare(ctx, m, options, contractionWork)
}

func prepare(ctx context.Context, m *grid.Map, options Options, work int) (*Prepared, error) {
	body, err := NewFootprint(m, options.Size)
	if err != nil {
		return nil, err
	}
	p, fits := &Prepared{m: m, version: m.Version(), options: options}, body.Map()
	if options.AStar || options.Smooth {
		return p, nil
	}
	if p.landmarks, err = newLandmarks(ctx, fits, options.Diagonal); err != nil {
		return nil, err
	}
	if options.Diagonal && !fits.Weighted() && !fits.Wraps() {
		if p.hierarchy, err = newHierarchy(ctx, fits, p.landmarks, work); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// NewSearcher returns a Searcher that uses the preparation. Its costs are those of
// any other, though of equal routes it may give another. Once the map is edited,
// it searches as if nothing had been prepared.
func (p *Prepared) NewSearcher() *Searcher {
	s, _ := NewSearcher(p.m, p.options) // Prepare has checked both
	s.prepared = p
	if p.hierarchy != nil {
		s.climber = newClimber(p.hierarchy)
	}
	return s
}
