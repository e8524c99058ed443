// Package diagram draws what goes in a report, as SVG on white: a shaded grid, a
// tree, and a chart of growth.
package diagram

import (
	"bytes"
	"fmt"
	"html"
	"unicode/utf8"
)

const (
	ink    = "#1d2733"
	faint  = "#c9d1da"
	accent = "#c2410c"

	margin  = 16
	heading = 40 // the height of the title's band
	letter  = 7  // about the width of one, at the usual size
)

// sheet is a document in the making, whose origin lies under the title.
type sheet struct{ bytes.Buffer }

func newSheet(title string, width, height float64) *sheet {
	s := &sheet{}
	width, height = max(width, textWidth(title))+2*margin, height+heading+margin
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="%d %d %.0[1]f %.0[2]f" role="img" font-family="sans-serif" font-size="12" fill="%[5]s">`,
		width, height, -margin, -heading, ink)
	s.printf(`<title>%s</title><rect x="%d" y="%d" width="100%%" height="100%%" fill="#fff"/>`, html.EscapeString(title), -margin, -heading)
	s.text(0, -heading/2, `font-size="13"`, title)
	return s
}

func textWidth(text string) float64 { return float64(letter * utf8.RuneCountInString(text)) }

func (s *sheet) printf(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

// text is centred on y.
func (s *sheet) text(x, y float64, attributes, text string) {
	s.printf(`<text x="%.1f" y="%.1f" dy=".35em" %s>%s</text>`, x, y, attributes, html.EscapeString(text))
}

func (s *sheet) stroke(path, colour string, width float64) {
	s.printf(`<path d="%s" fill="none" stroke="%s" stroke-width="%.1f" stroke-linecap="round" stroke-linejoin="round"/>`, path, colour, width)
}

func (s *sheet) dot(x, y, radius float64, colour string) {
	s.printf(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>`, x, y, radius, colour)
}

func (s *sheet) finish() []byte {
	s.printf("</svg>")
	return s.Bytes()
}
