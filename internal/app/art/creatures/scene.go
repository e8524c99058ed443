package creatures

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
)

const (
	groundColour  = "#171a2b"
	wallColour    = "#27405a"
	outlineColour = "#5b8fb0"
	safeColour    = "#7be0a3"
	litColour     = "#ffd23f"
	playerColour  = "#fffaf0"

	cellPixels = 32   // unless the picture would then be larger than
	mostPixels = 1600 // on its longer side
	// figurePixels is the least size of a creature: on a large map it covers
	// several cells so as to be seen at all.
	figurePixels = 24
)

// Scene is a map and what to show on it. Only Map is needed.
type Scene struct {
	Title                 string
	Map                   *grid.Map
	Player                *grid.Cell
	Enemies               []Figure
	Pellets, PowerPellets []grid.Cell
	Safe                  []grid.Cell // tinted and ringed
	Lit                   []grid.Cell // in someone's sight
}

// Figure is an enemy in a scene.
type Figure struct {
	Cell  grid.Cell
	Kind  enemy.Kind
	Route []grid.Cell // every cell of it
}

// SVG returns the scene as a document.
func (s Scene) SVG() []byte {
	c := newCanvas(s.Map, s.Title)
	c.tint(s.Lit, litColour)
	c.tint(s.Safe, safeColour)
	for _, cell := range s.Pellets {
		c.item(PelletID, cell, "")
	}
	for _, cell := range s.PowerPellets {
		c.item(PowerPelletID, cell, "")
	}
	for _, e := range s.Enemies {
		c.route(e.Route, Colour(e.Kind), "")
	}
	for _, e := range s.Enemies {
		c.printf(`<g transform="translate(%s)">%s</g>`+"\n", centre(e.Cell), c.figure(ID(e.Kind)))
	}
	if s.Player != nil {
		c.printf(`<g transform="translate(%s)">%s</g>`+"\n", centre(*s.Player), c.figure(PlayerID))
	}
	return c.finish()
}

// canvas is a document in the making, with its walls drawn.
type canvas struct {
	text bytes.Buffer
	m    *grid.Map
	size float64 // of a creature
}

func newCanvas(m *grid.Map, title string) *canvas {
	pixels := min(cellPixels, mostPixels/float64(max(m.Width(), m.Height())))
	c := &canvas{m: m, size: CellSize * max(1.1, figurePixels/pixels)}
	// The margin keeps creatures on the outermost cells whole.
	margin := c.size / 2
	width, height := float64(m.Width()*CellSize)+2*margin, float64(m.Height()*CellSize)+2*margin
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="%.1f %.1f %.1f %.1f" role="img">`+"\n<title>",
		width*pixels/CellSize, height*pixels/CellSize, -margin, -margin, width, height)
	_ = xml.EscapeText(&c.text, []byte(title)) // a Buffer takes everything
	c.printf("</title>\n<defs>\n%s"+`<path id="walls" d="%s"/>`+"\n</defs>\n", symbols(), Walls(m))
	c.printf(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" fill="%s"/>`+"\n", -margin, -margin, width, height, margin, groundColour)
	// The map's edge shows even where no wall runs along it.
	c.printf(`<rect width="%d" height="%d" rx="3" fill="#fff" fill-opacity=".03"/>`+"\n", m.Width()*CellSize, m.Height()*CellSize)
	c.printf(`<g fill="none" stroke-linecap="round"><use href="#walls" stroke="%s" stroke-width="7.4"/><use href="#walls" stroke="%s" stroke-width="6"/></g>`+"\n",
		outlineColour, wallColour)
	return c
}

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(&c.text, format, args...) }

func (c *canvas) finish() []byte {
	c.printf("</svg>\n")
	return c.text.Bytes()
}

func centre(c grid.Cell) string {
	return fmt.Sprintf("%d %d", c.X*CellSize+CellSize/2, c.Y*CellSize+CellSize/2)
}

// figure returns a creature centred on the origin.
func (c *canvas) figure(id string) string {
	return fmt.Sprintf(`<use href="#%s" x="%.1f" y="%.1[2]f" width="%.1f" height="%.1[3]f"/>`, id, -c.size/2, c.size)
}

func (c *canvas) item(id string, cell grid.Cell, animation string) {
	c.printf(`<use href="#%s" x="%d" y="%d" width="%d" height="%[4]d">%s</use>`+"\n", id, cell.X*CellSize, cell.Y*CellSize, CellSize, animation)
}

func (c *canvas) tint(cells []grid.Cell, colour string) {
	if len(cells) == 0 {
		return
	}
	c.printf(`<path fill="%s" fill-opacity=".2" stroke="%[1]s" stroke-opacity=".7" stroke-width=".4" stroke-linejoin="round" d="`, colour)
	for _, cell := range cells {
		c.printf("M%sm-4-4h8v8h-8z", centre(cell))
	}
	c.printf("\"/>\n")
}

// route draws a line through cells, broken where they are not neighbours: across
// a joined edge, or back to the start.
func (c *canvas) route(cells []grid.Cell, colour, attributes string) {
	if len(cells) < 2 {
		return
	}
	var path strings.Builder
	for i, cell := range cells {
		if i == 0 || jumps(cells[i-1], cell) {
			path.WriteString("M" + centre(cell) + "h0")
		} else if cell != cells[i-1] {
			path.WriteString("L" + centre(cell))
		}
	}
	c.printf(`<path d="%s" fill="none" stroke="%s" stroke-width="%.1f" stroke-linecap="round" stroke-linejoin="round"%s/>`+"\n",
		path.String(), colour, c.size/8, attributes)
}

func jumps(from, to grid.Cell) bool {
	dx, dy := to.X-from.X, to.Y-from.Y
	return dx*dx+dy*dy > 1
}
