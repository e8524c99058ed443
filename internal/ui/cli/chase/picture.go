package chase

import (
	"fmt"
	"io"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

// A picture of more cells than this is of no use in a terminal.
const (
	pictureWidth  = 160
	pictureHeight = 100
)

// picture is a map as text, with marks on some of its cells.
type picture struct {
	m    *grid.Map
	text []byte
	// The corners of the rectangle that holds every mark.
	least, most grid.Cell
}

func newPicture(m *grid.Map) *picture {
	return &picture{m: m, text: []byte(m.String()), least: grid.Cell{X: m.Width(), Y: m.Height()}}
}

// mark puts a symbol on cells, over any earlier one.
func (p *picture) mark(symbol byte, cells ...grid.Cell) {
	for _, c := range cells {
		if p.m.Contains(c) {
			p.text[c.Y*(p.m.Width()+1)+c.X] = symbol
			p.least = grid.Cell{X: min(p.least.X, c.X), Y: min(p.least.Y, c.Y)}
			p.most = grid.Cell{X: max(p.most.X, c.X), Y: max(p.most.Y, c.Y)}
		}
	}
}

// markStarts marks the player and the enemies as a text map does.
func (p *picture) markStarts(level *mapfile.Level) {
	p.mark('E', level.Enemies...)
	if level.HasPlayer {
		p.mark('P', level.Player)
	}
}

// write shows a small map whole. Of a large one it shows the part around the
// marks, or nothing if that too is large.
func (p *picture) write(w io.Writer) {
	const margin = 3
	width, height := p.m.Width(), p.m.Height()
	if width <= pictureWidth && height <= pictureHeight {
		_, _ = w.Write(p.text)
		return
	}
	left, top := max(p.least.X-margin, 0), max(p.least.Y-margin, 0)
	right, bottom := min(p.most.X+margin, width-1), min(p.most.Y+margin, height-1)
	if p.least.X > p.most.X || right-left >= pictureWidth || bottom-top >= pictureHeight {
		return
	}
	fmt.Fprintf(w, "From %d,%d to %d,%d of the %d×%d map:\n", left, top, right, bottom, width, height)
	for y := top; y <= bottom; y++ {
		fmt.Fprintf(w, "%s\n", p.text[y*(width+1):][left:right+1])
	}
}

// cellList words cells for a sentence: "1,2 3,4".
func cellList(cells []grid.Cell) string { return strings.Trim(fmt.Sprint(cells), "[]") }
