package tiles

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// The inks. Each but ivory has a contrast of at least 4.5 to 1 on every layer's face.
const (
	navy  = "#16336e"
	blue  = "#1a5aa8"
	green = "#0f6b3c"
	red   = "#b81d24"
	black = "#20242c"
	ivory = "#fffdf4"
)

// A pen writes SVG shapes, with presentation attributes only.
type pen struct{ strings.Builder }

func num(v float64) string { return strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64) }

func (p *pen) printf(format string, args ...any) { fmt.Fprintf(p, format, args...) }

func (p *pen) fill(colour, path string) { p.printf(`<path d="%s" fill="%s"/>`, path, colour) }

func (p *pen) line(colour string, width float64, path string) {
	p.printf(`<path d="%s" fill="none" stroke="%s" stroke-width="%s" stroke-linecap="round" stroke-linejoin="round"/>`,
		path, colour, num(width))
}

func (p *pen) disc(colour string, x, y, r float64) {
	p.printf(`<circle cx="%s" cy="%s" r="%s" fill="%s"/>`, num(x), num(y), num(r), colour)
}

func (p *pen) box(colour string, x, y, width, height, radius float64) {
	p.printf(`<rect x="%s" y="%s" width="%s" height="%s" rx="%s" fill="%s"/>`,
		num(x), num(y), num(width), num(height), num(radius), colour)
}

// moved draws with the origin at x, y and turned clockwise by some degrees.
func (p *pen) moved(x, y, degrees float64, draw func()) {
	p.printf(`<g transform="translate(%s %s)`, num(x), num(y))
	if degrees != 0 {
		p.printf(` rotate(%s)`, num(degrees))
	}
	p.WriteString(`">`)
	draw()
	p.WriteString(`</g>`)
}

// around draws n times about a centre, evenly turned.
func (p *pen) around(x, y float64, n int, draw func()) {
	for i := range n {
		p.moved(x, y, 360*float64(i)/float64(n), draw)
	}
}

// A stroke is the path of a brush: x, y and the brush's width at each point.
type stroke []float64

// A frame places a drawing on a grid of 100 by 100 within a face.
type frame struct{ x, y, width, height, weight float64 }

// brush paints strokes as outlines, so that they swell and taper as ink does.
func (p *pen) brush(colour string, f frame, strokes ...stroke) {
	var path strings.Builder
	for _, s := range strokes {
		outline(&path, s.sample(f))
	}
	p.printf(`<path d="%s" fill="%s" stroke="%[2]s" stroke-width=".7" stroke-linejoin="round"/>`, path.String(), colour)
}

// A dab is the brush at one moment.
type dab struct{ x, y, radius float64 }

// sample follows a Catmull-Rom spline through the stroke's points.
func (s stroke) sample(f frame) []dab {
	last, steps := len(s)/3-1, 4
	if last == 1 {
		steps = 1
	}
	dabs := make([]dab, last*steps+1)
	for n := range dabs {
		i, t := n/steps, float64(n%steps)/float64(steps)
		at := func(field int) float64 {
			point := func(k int) float64 { return s[3*max(0, min(i+k, last))+field] }
			a, b, c, d := point(-1), point(0), point(1), point(2)
			return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
		}
		dabs[n] = dab{f.x + at(0)*f.width/100, f.y + at(1)*f.height/100, at(2) * f.weight / 2}
	}
	return dabs
}

// outline goes down one edge of the dabs and back up the other, with round ends.
func outline(path *strings.Builder, dabs []dab) {
	last := len(dabs) - 1
	edge := func(i int, side float64) string {
		before, after := dabs[max(i-1, 0)], dabs[min(i+1, last)]
		dx, dy := after.x-before.x, after.y-before.y
		scale := side * dabs[i].radius / math.Hypot(dx, dy)
		return num(dabs[i].x+dy*scale) + " " + num(dabs[i].y-dx*scale)
	}
	// An arc too small for its chord grows into a half circle.
	const halfCircle = "A.1 .1 0 0 1 "
	path.WriteString("M" + edge(0, 1))
	for i := 1; i <= last; i++ {
		path.WriteString(" " + edge(i, 1))
	}
	path.WriteString(halfCircle + edge(last, -1) + "L")
	for i := last - 1; i >= 0; i-- {
		path.WriteString(edge(i, -1) + " ")
	}
	path.WriteString(halfCircle + edge(0, 1) + "Z")
}

// letters are the digits and the winds' initials, as lines in a box of 6 by 10.
var letters = map[rune]string{
	'0': "M3 0C-1 0-1 10 3 10S7 0 3 0",
	'1': "M1.2 1.8 3.5 0V10",
	'2': "M.2 2.4C.6-.8 6-.8 5.7 2.8 5.5 5 2 7 .2 10H6",
	'3': "M.4 1.3C2-.8 5.6-.2 5.5 2.4 5.4 4.2 3.6 4.7 2.6 4.7 7 4.6 6.8 10 3 10Q1 10 .2 8.6",
	'4': "M4.6 10V0L-.2 7H6.4",
	'5': "M5.4 0H1L.6 4.4C7.4 2 7.4 10 2.8 10Q1 10 .2 8.8",
	'6': "M5 .3C-1-1.4-1.4 10 3 10 7 10 7 4 3.2 4Q1 4 .2 6",
	'7': "M0 0H6Q3 4.5 2.2 10",
	'8': "M3 4.6C-.4 4-.4 0 3 0S6.4 4 3 4.6C-1 5.2-1 10 3 10S7 5.2 3 4.6",
	'9': "M1 9.7C7 11.4 7.4 0 3 0-1 0-1 6 2.8 6Q5 6 5.8 4",
	'E': "M5.8 0H.4V10H5.8M.4 4.8H5",
	'S': "M5.6 1.2C3.5-1 .2 0 .3 2.4.5 5.4 6 4.2 5.9 7.5 5.8 10.3 1.5 10.7 0 8.6",
	'W': "M-1 0 1.2 10 3.7 2 6.2 10 8.4 0",
	'N': "M0 10V0L6.4 10V0",
}

// letterPitch is the width of a letter with its spacing.
const letterPitch = 8.5

// write letters a text with its top left at x, y.
func (p *pen) write(colour string, x, y float64, text string) {
	for i, c := range text {
		p.moved(x+letterPitch*float64(i), y, 0, func() { p.line(colour, 1.8, letters[c]) })
	}
}
