package tiles

import (
	"html"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/petak/petak/mahjong"
)

const (
	felt   = "#17503f"
	margin = 24

	// Layers drawn apart are so many to a line, at that fraction of the size.
	panelsAcross = 2
)

// A Board is a picture of a position.
type Board struct {
	Position mahjong.Position
	// Title is the picture's name, for screen readers and tooltips.
	Title string
	// Marked slots are ringed, and all others dimmed.
	Marked []int
	// Numbers puts its slot's number on each free or marked tile.
	Numbers bool
	// Layers adds a smaller picture of each layer, to show the covered tiles.
	Layers bool
	// Plain draws the faces of the plain set.
	Plain bool
}

// WriteSVG writes the picture as a document of its own.
func (b Board) WriteSVG(w io.Writer) error {
	a := Arrange(b.Position.Layout)
	width, height := a.Width+2*margin, a.Height+2*margin
	layers := b.occupied(a.Layers)
	var panels [][]Place
	if b.Layers {
		panels = layers
	}
	total := height + (len(panels)+panelsAcross-1)/panelsAcross*height/panelsAcross

	var p pen
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img">`+"\n", width, total)
	p.printf("<title>%s</title>\n", html.EscapeString(strings.Map(printable, b.Title)))
	p.symbol(ShadowID, p.shadow)
	p.symbol(BodyID, p.body)
	for face := range mahjong.Tile(mahjong.NumFaces + 1) {
		if slices.Contains(b.Position.Tiles, face) {
			p.faceSymbol(face, b.Plain)
		}
	}
	p.box(felt, 0, 0, float64(width), float64(total), 0)
	p.moved(margin, margin, 0, func() {
		for _, layer := range layers {
			b.drawLayer(&p, layer)
		}
	})
	for n, layer := range panels {
		p.printf(`<g transform="translate(0 %d) scale(%g) translate(%d %d)">`,
			height, 1.0/panelsAcross, n%panelsAcross*width+margin, n/panelsAcross*height+margin)
		p.footprint(layers[0])
		b.drawLayer(&p, layer)
		p.WriteString("</g>\n")
	}
	p.WriteString("</svg>\n")
	_, err := io.WriteString(w, p.String())
	return err
}

// printable drops the characters that XML cannot hold.
func printable(c rune) rune {
	if !unicode.IsPrint(c) {
		return -1
	}
	return c
}

// occupied returns the places that hold a tile, without empty layers.
func (b Board) occupied(layers [][]Place) [][]Place {
	for z := range layers {
		layers[z] = slices.DeleteFunc(layers[z], func(at Place) bool { return !b.Position.Tiles[at.Slot].Present() })
	}
	return slices.DeleteFunc(layers, func(layer []Place) bool { return len(layer) == 0 })
}

func (b Board) drawLayer(p *pen, layer []Place) {
	for _, at := range layer {
		p.printf(`<use href="#%s" x="%d" y="%d"/>`+"\n", ShadowID, at.X, at.Y)
	}
	for _, at := range layer {
		b.drawTile(p, at)
	}
}

// footprint shows where a layer lies, under another that is drawn alone.
func (p *pen) footprint(layer []Place) {
	for _, at := range layer {
		p.box("#216853", float64(at.X+1), float64(at.Y+1), Width-2, Height-2, 6)
	}
}

func (b Board) drawTile(p *pen, at Place) {
	tile := b.Position.Tiles[at.Slot]
	face := ID(tile)
	if b.Plain {
		face = PlainID(tile)
	}
	marked := slices.Contains(b.Marked, at.Slot)
	p.moved(float64(at.X), float64(at.Y), 0, func() {
		p.printf(`<use href="#%s" fill="%s"/><use href="#%s"/>`, BodyID, at.Fill, face)
		switch {
		case marked:
			p.printf(`<rect x="1.5" y="1.5" width="%d" height="%d" rx="6" fill="none" stroke="#ff5a1f" stroke-width="4"/>`, Width-3, Height-3)
		case len(b.Marked) > 0:
			p.printf(`<rect width="%d" height="%d" rx="6" fill="%s" fill-opacity=".55"/>`, Width, Height, felt)
		}
		if b.Numbers && (marked || len(b.Marked) == 0 && b.Position.Free(at.Slot)) {
			p.label(strconv.Itoa(at.Slot))
		}
	})
	p.WriteByte('\n')
}

// label writes on a dark tab in a face's top right corner.
func (p *pen) label(text string) {
	width := letterPitch*float64(len(text)) + 5
	p.box(black, Width-width, 0, width, 16, 4)
	p.write(ivory, Width-width+3.7, 3, text)
}
