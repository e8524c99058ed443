// Package canvas is a grid of character cells that a game paints in any order,
// with the places that answer to the mouse. Nothing written on it can act on a
// terminal: it keeps only printable characters.
package canvas

import (
	"image"
	"slices"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Look is what a terminal can show.
type Look struct {
	ASCII bool // no other characters
	// Shades means 256 colours or more, enough to tell things apart by their
	// background. Without them a picture must be clear from its characters.
	Shades bool
}

// Canvas is a window on a sheet of cells, counted from its own top left corner.
// What falls outside it is dropped.
type Canvas struct {
	Look
	W, H int

	sheet  *sheet
	origin image.Point
	clip   image.Rectangle
}

type sheet struct {
	cells         *uv.Buffer
	clicks, drops []target
}

type target struct {
	area image.Rectangle
	act  func()
}

// New returns a blank canvas.
func New(w, h int, look Look) Canvas {
	return Canvas{Look: look, W: w, H: h, sheet: &sheet{cells: uv.NewBuffer(w, h)}, clip: image.Rect(0, 0, w, h)}
}

// Sub returns a window on a part of c.
func (c Canvas) Sub(x, y, w, h int) Canvas {
	c.W, c.H = max(0, w), max(0, h)
	c.clip = c.area(x, y, c.W, c.H)
	c.origin = c.origin.Add(image.Pt(x, y))
	return c
}

// Centre returns a window of a size in the middle of c. One that is too large
// for c is scrolled so that focus shows.
func (c Canvas) Centre(w, h int, focus image.Point) Canvas {
	place := func(room, size, focus int) int {
		if size <= room {
			return (room - size) / 2
		}
		return -min(max(0, focus-room/2), size-room)
	}
	return c.Sub(place(c.W, w, focus.X), place(c.H, h, focus.Y), w, h)
}

// Visible returns the part of c that is not cut off.
func (c Canvas) Visible() image.Rectangle { return c.clip.Sub(c.origin) }

func (c Canvas) area(x, y, w, h int) image.Rectangle {
	return image.Rect(x, y, x+w, y+h).Add(c.origin).Intersect(c.clip)
}

// Text writes on one row, and returns the column after the text.
func (c Canvas) Text(x, y int, text string, style Style) int {
	cell := uv.Cell{Style: style.cellStyle()}
	for _, r := range Clean(text) {
		if c.ASCII {
			r = toASCII(r)
		}
		cell.Content = string(r)
		cell.Width = ansi.StringWidth(cell.Content)
		if at := c.area(x, y, cell.Width, 1); cell.Width > 0 && at.Dx() == cell.Width {
			c.sheet.cells.SetCell(at.Min.X, at.Min.Y, &cell)
		}
		x += cell.Width
	}
	return x
}

// Right writes text that ends at the right edge, and returns its first column.
func (c Canvas) Right(y int, text string, style Style) int {
	x := c.W - Width(text)
	c.Text(x, y, text, style)
	return x
}

// Middle writes text halfway between the edges.
func (c Canvas) Middle(y int, text string, style Style) {
	c.Text(max(0, c.W-Width(text))/2, y, text, style)
}

// Paragraph writes text on as many rows as it needs, and returns the next row.
func (c Canvas) Paragraph(y int, text string, style Style) int {
	for _, line := range Wrap(text, c.W) {
		c.Text(0, y, line, style)
		y++
	}
	return y
}

// Fill covers the whole window with one character.
func (c Canvas) Fill(r rune, style Style) {
	row := strings.Repeat(string(r), c.W)
	for y := range c.H {
		c.Text(0, y, row, style)
	}
}

// Box clears the window, draws a titled border, and returns the inside.
func (c Canvas) Box(title string) Canvas {
	rule, blank := strings.Repeat("─", max(0, c.W-2)), strings.Repeat(" ", max(0, c.W-2))
	for y := range c.H {
		c.Text(0, y, "│"+blank+"│", Faint)
	}
	c.Text(0, 0, "┌"+rule+"┐", Faint)
	c.Text(0, c.H-1, "└"+rule+"┘", Faint)
	if title != "" {
		c.Text(2, 0, " "+title+" ", Bold)
	}
	c.OnClick(func() {}) // what lies beneath is out of reach
	return c.Sub(2, 1, c.W-4, c.H-2)
}

// Notice puts a few lines in a box in the middle, the first of them in bold.
func (c Canvas) Notice(lines ...string) {
	inside := c.Centre(Widest(lines)+6, len(lines)+2, image.Point{}).Box("")
	for y, line := range lines {
		inside.Middle(y, line, Style{Bold: y == 0})
	}
}

// OnClick makes the window answer a press of the mouse button. Where windows
// overlap, the last one answers.
func (c Canvas) OnClick(act func()) { c.sheet.clicks = append(c.sheet.clicks, target{c.clip, act}) }

// OnDrop makes the window answer the button's release.
func (c Canvas) OnDrop(act func()) { c.sheet.drops = append(c.sheet.drops, target{c.clip, act}) }

// Click presses the button on a cell of the sheet.
func (c Canvas) Click(x, y int) { hit(c.sheet.clicks, image.Pt(x, y)) }

// Drop releases the button on a cell of the sheet.
func (c Canvas) Drop(x, y int) { hit(c.sheet.drops, image.Pt(x, y)) }

func hit(targets []target, at image.Point) {
	for _, t := range slices.Backward(targets) {
		if at.In(t.area) {
			t.act()
			return
		}
	}
}

// Render returns the sheet with the escape sequences of its styles.
func (c Canvas) Render() string { return c.sheet.cells.Render() }

// String returns the sheet's characters, without the blanks that end its rows.
func (c Canvas) String() string {
	var text strings.Builder
	for line := range strings.Lines(c.sheet.cells.String()) {
		text.WriteString(strings.TrimRight(line, " \r\n") + "\n")
	}
	return text.String()
}
