package diagram

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Chart shows how costs grow with a size, on a scale of powers of ten.
type Chart struct {
	Title, Size, Cost string // the last two name the axes
	Points            []Point
}

// Point is a cost that was measured. Those of one series and size are averaged,
// and a cost that is not positive is left out.
type Point struct {
	Series  string
	Size    int
	Cost    float64
	AtLeast bool // the run gave up
}

// The colours of Okabe and Ito, which most kinds of colour blindness can tell apart.
var palette = []string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7d8996", "#000"}

const plotLeft, plotTop, plotWidth, plotHeight = 72.0, 20.0, 480.0, 320.0

// axes are the ranges of a chart: of sizes, and of the powers of ten of costs.
type axes struct{ left, right, low, high float64 }

func (a axes) x(size int) float64 {
	return plotLeft + plotWidth*(float64(size)-a.left)/max(a.right-a.left, 1)
}

func (a axes) y(power float64) float64 { return plotTop + plotHeight*(a.high-power)/(a.high-a.low) }

// SVG returns the chart as a document.
func (c Chart) SVG() []byte {
	s := newSheet(c.Title, plotLeft+plotWidth+170, plotTop+plotHeight+44)
	points := slices.DeleteFunc(slices.Clone(c.Points), func(p Point) bool { return !(p.Cost > 0) })
	if len(points) == 0 {
		return s.finish()
	}
	a := axes{math.Inf(1), math.Inf(-1), math.Inf(1), math.Inf(-1)}
	var names []string
	for _, p := range points {
		power := math.Floor(math.Log10(p.Cost))
		a = axes{min(a.left, float64(p.Size)), max(a.right, float64(p.Size)), min(a.low, power), max(a.high, power+1)}
		if !slices.Contains(names, p.Series) {
			names = append(names, p.Series)
		}
	}
	c.drawAxes(s, a, points)
	const keyLeft = plotLeft + plotWidth + 28
	for i, name := range names {
		colour, y := palette[i%len(palette)], plotTop+20*float64(i)
		s.series(a, means(points, name), colour)
		s.dot(keyLeft, y, 5, colour)
		s.text(keyLeft+12, y, "", name)
	}
	if slices.ContainsFunc(points, func(p Point) bool { return p.AtLeast }) {
		s.text(keyLeft-5, plotTop+20*float64(len(names)), "", "hollow: it gave up")
	}
	return s.finish()
}

func (c Chart) drawAxes(s *sheet, a axes, points []Point) {
	for power := a.low; power <= a.high; power++ {
		s.stroke(fmt.Sprintf("M%g %.1fh%g", plotLeft, a.y(power), plotWidth), faint, 1)
		s.text(plotLeft-10, a.y(power), `text-anchor="end"`, strconv.FormatFloat(math.Pow10(int(power)), 'f', -1, 64))
	}
	slices.SortStableFunc(points, func(p, q Point) int { return cmp.Compare(p.Size, q.Size) })
	free := 0.0 // where the last number on the axis ends
	for _, p := range points {
		if text, x := strconv.Itoa(p.Size), a.x(p.Size); x-textWidth(text)/2 > free {
			s.text(x, plotTop+plotHeight+14, `text-anchor="middle"`, text)
			free = x + textWidth(text)/2 + 4
		}
	}
	s.text(0, 0, "", c.Cost)
	s.text(plotLeft+plotWidth/2, plotTop+plotHeight+36, `text-anchor="middle"`, c.Size)
}

// means returns a series' mean at each size, the least size first.
func means(points []Point, series string) (line []Point) {
	bySize := map[int][]Point{}
	for _, p := range points {
		if p.Series == series {
			bySize[p.Size] = append(bySize[p.Size], p)
		}
	}
	for _, size := range slices.Sorted(maps.Keys(bySize)) {
		mean := Point{Size: size}
		for _, p := range bySize[size] {
			mean.Cost, mean.AtLeast = mean.Cost+p.Cost/float64(len(bySize[size])), mean.AtLeast || p.AtLeast
		}
		line = append(line, mean)
	}
	return line
}

func (s *sheet) series(a axes, line []Point, colour string) {
	var corners []string
	for _, p := range line {
		corners = append(corners, fmt.Sprintf("%.1f %.1f", a.x(p.Size), a.y(math.Log10(p.Cost))))
	}
	s.stroke("M"+strings.Join(corners, "L"), colour, 2)
	for _, p := range line {
		s.dot(a.x(p.Size), a.y(math.Log10(p.Cost)), 4.5, colour)
		if p.AtLeast {
			s.dot(a.x(p.Size), a.y(math.Log10(p.Cost)), 2.8, "#fff")
		}
	}
}
