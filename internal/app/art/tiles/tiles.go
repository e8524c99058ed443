// Package tiles draws Mahjong tiles as SVG, for the draw command and the
// browser page alike.
//
// Everything is paths, so no font is needed, and has presentation attributes
// only, so a content security policy that forbids inline styles allows it.
//
// A page includes [Sprite] once. Then, for each layer that [Arrange] gives, it
// draws a shadow at every [Place], and after that each tile's body and face:
//
//	<use href="#tile-shadow" x="X" y="Y"/>
//	…
//	<use href="#tile-body" x="X" y="Y" fill="FILL"/>
//	<use href="#tile-3p" x="X" y="Y"/>
//
// [Board] does the same for a whole picture.
package tiles

import (
	"cmp"
	"slices"

	"github.com/petak/petak/mahjong"
)

// A face's size. A tile's sides reach Depth further right and down, and its
// shadow at most Shadow beyond its body on every side.
const (
	Width  = 60
	Height = 80
	Depth  = 7
	Shadow = 8
)

const (
	// BodyID names the symbol of a blank tile. Its face takes the fill of the
	// element that uses it.
	BodyID = "tile-body"
	// ShadowID names the symbol of the shadow that a tile casts.
	ShadowID = "tile-shadow"
)

// ID names the symbol of a tile's face: "tile-3p", or "tile-unseen".
func ID(t mahjong.Tile) string {
	if t.Suit() == mahjong.Unseen {
		return "tile-unseen"
	}
	return "tile-" + t.Face().String()
}

// Sprite returns an SVG document that draws nothing, and holds a symbol for the
// shadow, the body and each face of both sets. The symbols have no view box: a face fills Width by
// Height units from the point where it is used.
func Sprite() string {
	var p pen
	p.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0" aria-hidden="true">` + "\n")
	p.symbol(ShadowID, p.shadow)
	p.symbol(BodyID, p.body)
	for face := range mahjong.Tile(mahjong.NumFaces + 1) {
		p.faceSymbol(face, false)
		p.faceSymbol(face, true)
	}
	p.WriteString("</svg>\n")
	return p.String()
}

func (p *pen) symbol(id string, draw func()) {
	p.printf(`<symbol id="%s" overflow="visible">`, id)
	draw()
	p.WriteString("</symbol>\n")
}

func (p *pen) faceSymbol(t mahjong.Tile, plain bool) {
	if plain {
		p.symbol(PlainID(t), func() { p.plainFace(t) })
	} else {
		p.symbol(ID(t), func() { p.face(t) })
	}
}

func (p *pen) face(t mahjong.Tile) {
	switch rank := t.Rank(); t.Suit() {
	case mahjong.Characters:
		p.characters(rank)
	case mahjong.Dots:
		p.dots(rank)
	case mahjong.Bamboo:
		p.bamboo(rank)
	case mahjong.Winds:
		p.wind(rank)
	case mahjong.Dragons:
		p.dragon(rank)
	case mahjong.Flowers:
		p.flower(rank)
	case mahjong.Seasons:
		p.season(rank)
	default:
		p.line("#8a8372", 5, "M20 29C21 15 41 15 40 29 39 38 30 38 30 48M30 60v.1")
	}
}

// shadow surrounds a tile, so that a step shows on the lit sides too. Faint
// rings add up to a soft shadow, without the cost of a filter.
func (p *pen) shadow() {
	for reach := 2; reach <= Shadow; reach += 2 {
		p.printf(`<rect x="%d" y="%[1]d" width="%d" height="%d" rx="%d" fill="#1c1206" fill-opacity=".12"/>`,
			1-reach, Width+Depth+2*reach-1, Height+Depth+2*reach-1, 4+reach)
	}
}

// body draws an ivory face on an amber back, lit from the top left.
func (p *pen) body() {
	p.slab("#5e3410", Depth+.4)
	p.slab("#c9822b", Depth-.6)
	p.slab("#d6c7a0", Depth/2)
	p.printf(`<rect x=".4" y=".4" width="%s" height="%s" rx="6" stroke="#7d6f50" stroke-width=".8"/>`, num(Width-.8), num(Height-.8))
	p.line("#fff", 1.4, "M1.7 73V7Q1.7 1.7 7 1.7H53")
}

// slab fills what a face sweeps on its way down to some depth.
func (p *pen) slab(colour string, depth float64) {
	d := num(depth)
	p.fill(colour, "M6 6 58 1.6l"+d+" "+d+"q2 2 2 4.4v68a6 6 0 0 1-6 6h-48q-2.4 0-4.4-2l-"+d+"-"+d+"Z")
}

// layerFills lighten from the table upwards, so that height shows at a glance.
var layerFills = [...]string{"#e9dfc2", "#f2ead2", "#f8f3e1", "#fdfaee", "#fffffa"}

// A Place is where a slot's face has its top left corner.
type Place struct {
	Slot int    `json:"slot"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
	Fill string `json:"fill"` // for the body
}

// An Arrangement is a layout in the units of the symbols.
type Arrangement struct {
	Width  int       `json:"width"`
	Height int       `json:"height"`
	Layers [][]Place `json:"layers"` // from the bottom, each in the order to paint it
}

// Arrange places a layout's tiles, each layer Depth up and left of the one below.
func Arrange(l *mahjong.Layout) Arrangement {
	slots := l.Slots()
	corner := func(s mahjong.Slot) (x, y int) { return s.X*Width/2 - s.Z*Depth, s.Y*Height/2 - s.Z*Depth }
	left, top := 0, 0
	for _, s := range slots {
		x, y := corner(s)
		left, top = min(left, x), min(top, y)
	}
	var a Arrangement
	for i, s := range slots {
		if i == 0 || s.Z != slots[i-1].Z {
			a.Layers = append(a.Layers, nil)
		}
		x, y := corner(s)
		x, y = x-left+Shadow, y-top+Shadow
		layer := &a.Layers[len(a.Layers)-1]
		*layer = append(*layer, Place{i, x, y, layerFills[min(s.Z, len(layerFills)-1)]})
		a.Width, a.Height = max(a.Width, x+Width+Depth+Shadow), max(a.Height, y+Height+Depth+Shadow)
	}
	// A tile's sides must be painted before the neighbours that hide them, to
	// its right and below, and those all have a greater x+y.
	for _, layer := range a.Layers {
		slices.SortStableFunc(layer, func(p, q Place) int {
			return cmp.Compare(slots[p.Slot].X+slots[p.Slot].Y, slots[q.Slot].X+slots[q.Slot].Y)
		})
	}
	return a
}
