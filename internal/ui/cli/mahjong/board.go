package mahjong

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/mahjong"
)

// boardKey explains what writeBoard draws.
const boardKey = "[3p] is free, with its slot below it; the dots below any other tile count its layers."

// writeBoard draws the position from above in ASCII, five columns and two
// lines to a tile. Marked slots are drawn as *3p*, with their numbers.
func writeBoard(w io.Writer, p mahjong.Position, marked ...int) {
	page := newCanvas(p.Layout)
	for i, slot := range p.Layout.Slots() {
		if !p.Tiles[i].Present() {
			continue
		}
		face := p.Tiles[i].String()
		switch shown := shownQuarters(p, i); {
		case len(shown) == 4:
			upper, lower := " "+face+" ", heightMark(slot.Z)
			if slices.Contains(marked, i) {
				upper, lower = "*"+face+"*", strconv.Itoa(i)
			} else if p.Free(i) {
				upper, lower = "["+face+"]", strconv.Itoa(i)
			}
			page.put(slot.X, slot.Y, upper)
			page.put(slot.X, slot.Y+1, strings.Repeat(" ", min(1, 4-len(lower)))+lower)
		case len(shown) > 0:
			page.put(slot.X+shown[0]%2, slot.Y+shown[0]/2, face)
		}
	}
	page.writeTo(w)
}

// shownQuarters returns the quarters of a tile that show from above.
func shownQuarters(p mahjong.Position, slot int) []int {
	var shown []int
	for q, lids := range p.Layout.Lids(slot) {
		if !slices.ContainsFunc(lids, func(i int) bool { return p.Tiles[i].Present() }) {
			shown = append(shown, q)
		}
	}
	return shown
}

// heightMark has a dot for each layer up to z, two to a colon.
func heightMark(z int) string {
	if z >= 6 {
		return "^" + strconv.Itoa(z+1)
	}
	return strings.Repeat(":", (z+1)/2) + strings.Repeat(".", (z+1)%2)
}

// A canvas is lines of text addressed in half tiles.
type canvas [][]byte

func column(x int) int { return x * 5 / 2 }

func newCanvas(l *mahjong.Layout) canvas {
	width, height, _ := l.Size()
	c := make(canvas, height)
	for y := range c {
		c[y] = bytes.Repeat([]byte{' '}, column(width))
	}
	return c
}

func (c canvas) put(x, y int, text string) { copy(c[y][column(x):], text) }

// writeTo leaves out the blank lines at the top and bottom.
func (c canvas) writeTo(w io.Writer) {
	for y := range c {
		c[y] = bytes.TrimRight(c[y], " ")
	}
	if text := bytes.Trim(bytes.Join(c, []byte{'\n'}), "\n"); len(text) > 0 {
		fmt.Fprintf(w, "%s\n", text)
	}
}

// describeMove words a move of a position, such as "3p 12+87".
func describeMove(p mahjong.Position, m mahjong.Move) string {
	return fmt.Sprintf("%v %d+%d", p.Tiles[m[0]].Kind(), m[0], m[1])
}
