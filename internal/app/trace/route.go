package trace

import (
	"context"
	"fmt"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/app/art/diagram"
)

// RouteStep is the visit of a cell.
type RouteStep struct {
	Visit    grid.Cell       `json:"visit"`
	Cost     float64         `json:"cost"`
	Estimate float64         `json:"estimate"`
	Parent   grid.Cell       `json:"parent"`
	Opened   []route.Reached `json:"opened"`
}

// Route traces a search for a route.
func Route(ctx context.Context, s *route.Searcher, algorithm route.Algorithm, from, to grid.Cell, watch Watch[RouteStep]) (route.Result, error) {
	return s.Trace(ctx, algorithm, from, to, converted(watch, func(s route.Step) RouteStep {
		return RouteStep{s.Cell, s.Cost, s.Estimate, s.Parent, mapped(s.Opened, same)}
	}))
}

func (s RouteStep) String() string {
	text := fmt.Sprintf("visit %v at cost %s, at least %s to go", s.Visit, decimal(s.Cost), decimal(s.Estimate))
	if len(s.Opened) > 0 {
		text += "; open " + spaced(mapped(s.Opened, func(r route.Reached) grid.Cell { return r.Cell }))
	}
	return text
}

// RoutePicture shades the cells in the order of their visits, under the route.
func RoutePicture(m *grid.Map, algorithm route.Algorithm, from, to grid.Cell, steps []RouteStep, path []grid.Cell) []byte {
	g := diagram.Grid{
		Title: fmt.Sprintf("%s from %v to %v: %d visits, numbered and shaded from first to last", algorithm, from, to, len(steps)),
		Map:   m, Lines: [][]grid.Cell{path}, Pins: []diagram.Pin{{Cell: from, Text: "A"}, {Cell: to, Text: "B"}},
	}
	for i, s := range steps {
		g.Shades = append(g.Shades, diagram.Shade{Cell: s.Visit, Depth: float64(i) / float64(len(steps)), Text: fmt.Sprint(i + 1)})
	}
	return g.SVG()
}
