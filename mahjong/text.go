package mahjong

import (
	"fmt"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
)

// ParsePosition reads a position: an optional "LAYOUT:", then a tile for each
// slot, separated by spaces or commas. LAYOUT names a built-in layout or the
// one given, or spells one out as [Position.Line] does. A line without it is on
// the layout given, or on the Turtle if that is nil.
func ParsePosition(s string, layout *Layout) (_ Position, err error) {
	if prefix, faces, ok := cutLast(s, ':'); ok {
		if layout, err = layoutOfPrefix(strings.TrimSpace(prefix), layout); err != nil {
			return Position{}, err
		}
		s = faces
	} else if layout == nil {
		layout = Turtle()
	}
	tiles, err := parseTiles(s, layout)
	if err != nil {
		return Position{}, err
	}
	p := Position{layout, tiles}
	if err := p.Validate(); err != nil {
		return Position{}, err
	}
	return p, nil
}

func cutLast(s string, sep byte) (before, after string, found bool) {
	if strings.IndexByte(s, sep) < 0 { // the usual case, and far quicker than a search from the end
		return s, "", false
	}
	i := strings.LastIndexByte(s, sep)
	return s[:i], s[i+1:], true
}

var separators = [256]bool{' ': true, '\t': true, ',': true, ';': true, '\r': true, '\n': true, '"': true}

// parseTiles reads exactly one tile for each slot.
func parseTiles(s string, layout *Layout) ([]Tile, error) {
	tiles := make([]Tile, layout.Len())
	n := 0
	for i := 0; i < len(s); {
		if separators[s[i]] {
			i++
			continue
		}
		t, ok, end := Unseen, false, i+3
		if end <= len(s) && s[i+2] == ' ' { // the usual case: two letters and a space
			t, ok = parseFace(s[i], s[i+1])
		}
		if !ok {
			var err error
			end = wordEnd(s, i)
			if t, err = ParseTile(s[i:end]); err != nil {
				if n == 0 && !hasFace(s) {
					return nil, fmt.Errorf(`%s is not a Mahjong position, a line of faces such as "1m 5p 3z"; a title or comment needs a # before it`,
						textfile.Quote(strings.TrimSpace(s)))
				}
				return nil, fmt.Errorf("slot %d: %w", n, err)
			}
		}
		if n < len(tiles) {
			tiles[n] = t
		}
		n, i = n+1, end
	}
	if n != len(tiles) {
		return nil, wrongCount(n, layout)
	}
	return tiles, nil
}

func hasFace(s string) bool {
	for i := 0; i < len(s); {
		end := wordEnd(s, i)
		if word := s[i:end]; len(word) == 2 || len(word) == 3 {
			if _, err := ParseTile(word); err == nil {
				return true
			}
		}
		i = end + 1
	}
	return false
}

func wordEnd(s string, i int) int {
	for i < len(s) && !separators[s[i]] {
		i++
	}
	return i
}

// String returns the position as [ParsePosition] reads it. It names the
// layout only if that is built in; [Position.Line] carries any layout.
func (p Position) String() string {
	var b strings.Builder
	b.Grow(4*len(p.Tiles) + 16)
	if p.Layout != nil && p.Layout.builtin {
		b.WriteString(p.Layout.name)
		b.WriteString(": ")
	}
	writeTiles(&b, p.Tiles)
	return b.String()
}

// Line returns the position as a line that [ParsePosition] reads without being
// given a layout. One that is not built in is spelt out in the line's first word.
func (p Position) Line() string {
	if p.Layout == nil || p.Layout.builtin {
		return p.String()
	}
	return p.Layout.prefix + ": " + p.String()
}

func writeTiles(b *strings.Builder, tiles []Tile) {
	for i, t := range tiles {
		if i > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(t.String())
	}
}
