package mahjong

import (
	"image"
	"slices"
	"strconv"

	"github.com/petak/petak/internal/ui/tui/canvas"
	rules "github.com/petak/petak/mahjong"
)

// tileSizes are a tile's columns and rows, with its edges, the largest first.
var tileSizes = []image.Point{{10, 5}, {9, 4}, {7, 3}, {6, 3}, {6, 2}, {5, 2}, {4, 2}}

// promptTile fits the Turtle, fifteen tiles wide, in 80 columns.
var promptTile = image.Pt(5, 2)

// A layer is told by its hue, pale on a free tile and dull on the others, or
// else by the character of its tiles' lower edge.
type layer struct {
	free, blocked, edge canvas.Colour
	rule                rune
}

var layers = []layer{
	{231, 248, 241, '.'}, {194, 108, 65, '-'}, {195, 110, 67, '='}, {225, 175, 132, '#'}, {223, 179, 136, '@'},
}

func layerAt(z int) layer {
	l := layers[z%len(layers)]
	if z >= len(layers) {
		l.rule = rune(strconv.Itoa((z + 1) % 10)[0])
	}
	return l
}

// The backgrounds of the tiles that stand out.
const selectedShade, litShade, cursorShade = 226, 87, 21

// board is the tiles as they are seen from above.
type board struct {
	*game
	size  image.Point
	slots []rules.Slot
	// nudge rounds up a tile that lies half-way between two, when characters alone must part it from them.
	nudge int
	// top has the slot that shows in each cell.
	top map[image.Point]int
}

func extent(layout *rules.Layout, size image.Point) image.Point {
	w, h, _ := layout.Size()
	return image.Pt((w*size.X+1)/2, (h*size.Y+1)/2)
}

// fitTiles returns the largest size at which the whole layout shows, or else the least.
func fitTiles(layout *rules.Layout, w, h int) (size image.Point) {
	for _, size = range tileSizes {
		if need := extent(layout, size); need.X <= w && need.Y <= h {
			break
		}
	}
	return size
}

func (g *game) board(size image.Point, look canvas.Look) board {
	b := board{game: g, size: size, slots: g.view.Position.Layout.Slots(), top: map[image.Point]int{}}
	if !look.Shades {
		b.nudge = 1
	}
	for slot, tile := range g.view.Tiles {
		if area := b.area(slot); tile.Face != "" {
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					b.top[image.Pt(x, y)] = slot
				}
			}
		}
	}
	return b
}

func (b board) area(slot int) image.Rectangle {
	corner := image.Pt((b.slots[slot].X*b.size.X+b.nudge)/2, b.slots[slot].Y*b.size.Y/2)
	return image.Rectangle{corner, corner.Add(b.size)}
}

// draw paints the tiles from the lowest up, so that each covers what it lies on.
func (b board) draw(c canvas.Canvas) {
	for slot, tile := range b.view.Tiles {
		if tile.Face == "" {
			continue
		}
		area := b.area(slot)
		cells := c.Sub(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
		if c.Shades {
			b.drawShaded(cells, slot)
		} else {
			b.drawRuled(cells, slot)
		}
		cells.OnClick(func() {
			b.cursor = none
			b.touch(slot)
		})
	}
}

// facePlace returns where in a tile its face is written: in the middle, unless
// other tiles leave only a corner in sight.
func (b board) facePlace(slot int) image.Point {
	usual := image.Pt((b.size.X-2)/2, (b.size.Y-1)/2)
	places := []image.Point{usual}
	for y := range b.size.Y {
		places = append(places, image.Pt(usual.X, y))
		for x := range b.size.X - 1 {
			places = append(places, image.Pt(x, y))
		}
	}
	corner := b.area(slot).Min
	shows := func(p image.Point, dx int) bool { return b.top[corner.Add(p).Add(image.Pt(dx, 0))] == slot }
	// A cell to spare on its right keeps a face from running into a tile that lies on its own.
	for _, spare := range []int{2, 1} {
		for _, p := range places {
			if shows(p, 0) && shows(p, 1) && (shows(p, spare) || p.X+spare == b.size.X) {
				return p
			}
		}
	}
	return usual
}

func (b board) drawShaded(c canvas.Canvas, slot int) {
	l, free := layerAt(b.slots[slot].Z), b.view.Tiles[slot].Free
	ground := l.blocked
	switch {
	case slot == b.selected:
		ground = selectedShade
	case slices.Contains(b.lit, slot):
		ground = litShade
	case free:
		ground = l.free
	}
	c.Fill(' ', canvas.Style{Bg: ground})
	side, foot := c.Sub(c.W-1, 0, 1, c.H), c.Sub(0, c.H-1, c.W-1, 1)
	if c.ASCII {
		side.Fill(' ', canvas.Style{Bg: l.edge})
		foot.Fill('_', canvas.Style{Fg: 16, Bg: ground})
	} else {
		side.Fill('▌', canvas.Style{Fg: l.edge})
		foot.Fill('▂', canvas.Style{Fg: l.edge, Bg: ground})
	}
	face, ink := faceOf(b.view.Position.Tiles[slot], c.ASCII)
	at := b.facePlace(slot)
	if slot == b.cursor {
		c.Text(at.X-1, at.Y, ">  <", canvas.Style{Fg: 231, Bg: cursorShade, Bold: true})
	}
	c.Text(at.X, at.Y, face, canvas.Style{Fg: ink.onTile, Bg: ground, Bold: free})
	if label := b.labels[slot]; label != "" {
		c.Text(min(1, c.W-1-len(label)), c.H-1, label, canvas.Style{Fg: 236, Bg: ground, Underline: true})
	}
}

func (b board) drawRuled(c canvas.Canvas, slot int) {
	free := b.view.Tiles[slot].Free
	face, ink := faceOf(b.view.Position.Tiles[slot], c.ASCII)
	at := b.facePlace(slot)
	c.Fill(' ', canvas.Plain)
	if at.Y < c.H-1 {
		c.Sub(0, c.H-1, c.W-1, 1).Fill(layerAt(b.slots[slot].Z).rule, canvas.Faint)
	}
	style, sides := canvas.Style{Fg: ink.onTerminal, Bold: free, Reverse: true}, ""
	switch lit := slices.Contains(b.lit, slot); {
	case slot == b.cursor && slot != b.selected:
		sides = ">  <"
	case slot == b.selected:
		sides = "*  *"
	case lit && free:
		sides = "+  +"
	case free:
		sides, style.Reverse = "[  ]", false
	default:
		style.Reverse = lit
	}
	c.Text(at.X-1, at.Y, sides, style)
	c.Text(at.X, at.Y, face, style)
	if label := b.labels[slot]; label != "" {
		c.Text(min(at.X, c.W-1-len(label)), c.H-1, label, canvas.Bold)
	}
}

// drawLegend says how the layers are told apart.
func (g *game) drawLegend(c canvas.Canvas) {
	_, _, count := g.view.Position.Layout.Size()
	x := c.Text(0, 0, g.table.T("Layers")+" ", canvas.Faint)
	for z := range min(count, len(layers)) {
		if number := strconv.Itoa(z + 1); c.Shades {
			x = c.Text(x, 0, " "+number+" ", canvas.Style{Fg: 16, Bg: layers[z].blocked})
		} else {
			x = c.Text(x, 0, " "+number+string(layers[z].rule), canvas.Faint)
		}
	}
}
