package diagram

import (
	"fmt"
	"strings"

	"github.com/petak/petak/grid"
)

// Grid is a map with marks on it.
type Grid struct {
	Title  string
	Map    *grid.Map
	Shades []Shade // a cell shows its last
	Lines  [][]grid.Cell
	Pins   []Pin
}

// Shade tints a cell, from pale at depth 0 to strong at 1. Its text shows where there is room.
type Shade struct {
	Cell  grid.Cell
	Depth float64
	Text  string
}

// Pin is a letter on a cell.
type Pin struct {
	Cell grid.Cell
	Text string
}

// SVG returns the picture as a document.
func (g Grid) SVG() []byte {
	const usualSide, mostPixels, legibleSide = 40, 1600, 28
	width, height := float64(g.Map.Width()), float64(g.Map.Height())
	side := min(usualSide, mostPixels/max(width, height))
	s := newSheet(g.Title, width*side, height*side)
	s.printf(`<g transform="scale(%g)" shape-rendering="crispEdges"><rect width="%g" height="%g" fill="#f6f8fa"/><path fill="#7d8996" d="%s"/>`, side, width, height, walls(g.Map))
	shades := g.lastShades()
	for _, shade := range shades {
		s.printf(`<rect x="%d" y="%d" width="1" height="1" fill="#3b9fe8" fill-opacity="%.2f"/>`, shade.Cell.X, shade.Cell.Y, 0.1+0.65*shade.Depth)
	}
	s.printf("</g>")
	for _, line := range g.Lines {
		s.stroke(g.path(line, side), accent, max(2, side/12))
	}
	for _, pin := range g.Pins {
		x, y := centre(pin.Cell, side)
		s.dot(x, y, 9, ink)
		s.text(x, y, `text-anchor="middle" fill="#fff" font-weight="bold"`, pin.Text)
	}
	for _, shade := range shades {
		if side >= legibleSide {
			s.text(float64(shade.Cell.X)*side+2, float64(shade.Cell.Y)*side+7, `font-size="9"`, shade.Text)
		}
	}
	return s.finish()
}

func centre(c grid.Cell, side float64) (x, y float64) {
	return (float64(c.X) + 0.5) * side, (float64(c.Y) + 0.5) * side
}

func (g Grid) lastShades() (shades []Shade) {
	places := map[grid.Cell]int{}
	for _, shade := range g.Shades {
		if i, met := places[shade.Cell]; met {
			shades[i] = shade
		} else {
			places[shade.Cell], shades = len(shades), append(shades, shade)
		}
	}
	return shades
}

// path joins cells, except across a wrapped edge.
func (g Grid) path(cells []grid.Cell, side float64) string {
	var path strings.Builder
	for i, c := range cells {
		command := "L"
		if i == 0 || g.crossesEdge(cells[i-1], c) {
			command = "M"
		}
		x, y := centre(c, side)
		fmt.Fprintf(&path, "%s%.1f %.1f", command, x, y)
	}
	return path.String()
}

func (g Grid) crossesEdge(a, b grid.Cell) bool {
	spans := func(p, q, size int) bool { return size > 2 && max(p-q, q-p) == size-1 }
	return g.Map.Wraps() && (spans(a.X, b.X, g.Map.Width()) || spans(a.Y, b.Y, g.Map.Height()))
}

// walls returns a rectangle for each run of wall in a row.
func walls(m *grid.Map) string {
	var path strings.Builder
	for y := range m.Height() {
		for x := 0; x < m.Width(); x++ {
			start := x
			for x < m.Width() && !m.Open(grid.Cell{X: x, Y: y}) {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dH%dv1H%[1]dz", start, y, x)
			}
		}
	}
	return path.String()
}
