package chess

import (
	"strings"

	"github.com/petak/petak/internal/ui/tui/canvas"
)

// mark is why a square stands out. A later one hides an earlier.
type mark int

const (
	unmarked mark = iota
	lastMove
	mistaken
	suggested
	inCheck
	reachable
	picked
)

// shades has each mark's colour on a light square and on a dark one.
var shades = [...][2]canvas.Colour{
	unmarked: {137, 95}, lastMove: {142, 100}, mistaken: {167, 131}, suggested: {68, 67},
	inCheck: {196, 196}, reachable: {71, 65}, picked: {34, 34},
}

// brackets stand round a marked square's letter where there are no shades.
var brackets = [...]string{unmarked: "  ", lastMove: "''", mistaken: "??", suggested: "++", inCheck: "!!", reachable: "()", picked: "[]"}

// pieceShades has White's colour and Black's, and cursorShade is the cursor's.
var pieceShades = [2]canvas.Colour{231, 16}

const cursorShade = 51

// A boardSize is a square's columns and rows. A ruled board counts one rule in each.
type boardSize struct{ w, h int }

var (
	shadedSizes = []boardSize{{10, 5}, {8, 4}, {7, 3}, {5, 2}, {3, 1}}
	ruledSizes  = []boardSize{{8, 4}, {4, 2}, {3, 1}}
)

// pictorial reports whether there are the colours and the characters to show a piece by its shape.
func pictorial(c canvas.Canvas) bool { return c.Shades && !c.ASCII }

// fitBoard returns the largest squares that fit, and the room that the board then takes.
func fitBoard(c canvas.Canvas, roomW, roomH int) (size boardSize, w, h int) {
	sizes := ruledSizes
	if c.Shades {
		sizes = shadedSizes
	}
	for _, size = range sizes {
		w, h = 8*size.w, 8*size.h
		switch {
		case !c.Shades && size.h > 1:
			w, h = w+1, h+1
		case size.h == 2 && !c.ASCII:
			h++
		}
		if w <= roomW && h <= roomH {
			break
		}
	}
	return size, w, h
}

func (g *game) marks() map[string]mark {
	marks := map[string]mark{}
	if m := g.frame().Move; m != nil {
		marks[m.From], marks[m.To] = lastMove, lastMove
	}
	if g.verdict(g.ply+1).Judgement != "" {
		m := g.view.Frames[g.ply+1].Move
		marks[m.From], marks[m.To] = mistaken, mistaken
	}
	if m := g.suggested; m != nil {
		marks[m.From], marks[m.To] = suggested, suggested
	}
	marks[g.frame().Check] = inCheck
	held := g.held()
	for _, f := range g.legal {
		if f.Move.From == held {
			marks[f.Move.To] = reachable
		}
	}
	marks[held] = picked
	return marks
}

// drawBoard draws the squares on c, their ranks to its left and their files below.
func (g *game) drawBoard(c, ranks, files canvas.Canvas, size boardSize) {
	marks := g.marks()
	// A rule, or half a row of colour, comes before the first square.
	left, top := c.W-8*size.w, c.H-8*size.h
	if left > 0 {
		drawRules(c, size)
	}
	for row := range 8 {
		ranks.Text(0, top+row*size.h+(size.h-top-1)/2, g.squareAt(0, row)[1:], canvas.Faint)
		files.Text(left+row*size.w+(size.w-left-1)/2, 0, g.squareAt(row, 0)[:1], canvas.Faint)
		for column := range 8 {
			square := g.squareAt(column, row)
			x, y := left+column*size.w, top+row*size.h
			inside := c.Sub(x, y, size.w-left, size.h-top)
			if c.Shades {
				g.drawShaded(inside, square, marks[square])
			} else {
				g.drawLettered(inside, square, marks[square])
			}
			whole := c.Sub(x, y, size.w, size.h)
			whole.OnClick(func() {
				g.cursor = ""
				g.touch(square)
			})
			whole.OnDrop(func() { g.put(square) })
		}
	}
	if c.Shades && top > 0 {
		g.drawSeams(c, size, marks)
	}
}

func isDark(square string) bool { return (square[0]-'a'+square[1]-'1')%2 == 0 }

func shadeOf(square string, m mark) canvas.Colour {
	if isDark(square) {
		return shades[m][1]
	}
	return shades[m][0]
}

// drawSeams draws the rows that are half of one square and half of the next.
// They let a square be two rows high with its piece in the very middle.
func (g *game) drawSeams(c canvas.Canvas, size boardSize, marks map[string]mark) {
	shade := func(column, row int) canvas.Colour {
		if row < 0 || row > 7 {
			return 0
		}
		square := g.squareAt(column, row)
		return shadeOf(square, marks[square])
	}
	for row := range 9 {
		for column := range 8 {
			fillHalves(c.Sub(column*size.w, row*size.h, size.w, 1), shade(column, row-1), shade(column, row))
		}
	}
}

// fillHalves gives the upper and the lower half of each cell a colour. One of them may be 0.
func fillHalves(c canvas.Canvas, upper, lower canvas.Colour) {
	switch upper {
	case lower:
		c.Fill(' ', canvas.Style{Bg: upper})
	case 0:
		c.Fill('▄', canvas.Style{Fg: lower})
	default:
		c.Fill('▀', canvas.Style{Fg: upper, Bg: lower})
	}
}

func (g *game) drawShaded(c canvas.Canvas, square string, m mark) {
	ground, middle := shadeOf(square, m), (c.H-1)/2
	c.Fill(' ', canvas.Style{Bg: ground})
	letter := letterOn(g.frame(), square)
	switch piece, side := pieceOf(letter); {
	case piece >= 0 && c.ASCII:
		c.Middle(middle, string(letter), canvas.Style{Fg: pieceShades[side], Bg: ground, Bold: true})
	case piece >= 0 && 2*c.H > spriteSide:
		drawSprite(c, piece, pieceShades[side], ground)
	case piece >= 0:
		c.Middle(middle, glyphs[piece], canvas.Style{Fg: pieceShades[side], Bg: ground})
	case m == reachable:
		c.Middle(middle, "●", canvas.Style{Fg: 22, Bg: ground})
	}
	if square == g.cursor {
		style := canvas.Style{Fg: cursorShade, Bg: ground}
		c.Sub(0, 0, 1, c.H).Fill('▌', style)
		c.Sub(c.W-1, 0, 1, c.H).Fill('▐', style)
	}
}

func drawRules(c canvas.Canvas, size boardSize) {
	for y := range c.H {
		piece := "|" + strings.Repeat(" ", size.w-1)
		if y%size.h == 0 {
			piece = "+" + strings.Repeat("-", size.w-1)
		}
		c.Text(0, y, strings.Repeat(piece, 9), canvas.Faint)
	}
}

// drawLettered shows a piece by its letter in FEN: White's are capitals.
func (g *game) drawLettered(c canvas.Canvas, square string, m mark) {
	letter, style := letterOn(g.frame(), square), canvas.Faint
	switch piece, side := pieceOf(letter); {
	case piece >= 0:
		style = letterStyles[side]
	case m == reachable:
		letter, style = '*', canvas.Style{Fg: canvas.Green, Bold: true}
	case !isDark(square):
		letter = ' '
	}
	sides := brackets[m]
	if square == g.cursor {
		sides, style.Reverse, style.Faint = "><", true, false
	}
	c.Middle((c.H-1)/2, string([]byte{sides[0], letter, sides[1]}), style)
}

var letterStyles = [2]canvas.Style{{Bold: true}, {Fg: canvas.Magenta}}
