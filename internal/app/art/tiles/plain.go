package tiles

import "github.com/petak/petak/mahjong"

// The plain set has one large mark on each face, for small screens and poor
// sight. A suit shows by a shape as well as by a colour.

// PlainID names the symbol of a tile's face in the plain set: "plain-3p".
func PlainID(t mahjong.Tile) string { return "plain-" + ID(t)[len("tile-"):] }

// The inks of the flowers and the seasons.
const (
	plum = "#8a1c7c"
	rust = "#8f4a00"
)

func (p *pen) plainFace(t mahjong.Tile) {
	rank := t.Rank()
	digit := rune('0' + rank)
	switch t.Suit() {
	case mahjong.Characters:
		p.large(red, digit, 8, 3.8)
		p.fill(red, "M30 54 46 75H14Z")
	case mahjong.Dots:
		p.large(blue, digit, 8, 3.8)
		p.disc(blue, 30, 64.5, 11)
	case mahjong.Bamboo:
		p.large(green, digit, 8, 3.8)
		p.box(green, 7, 59, 46, 13, 3)
	case mahjong.Winds:
		p.large(black, rune("ESWN"[rank-1]), 16, 4.7)
	case mahjong.Dragons:
		p.plainDragon(rank)
	case mahjong.Flowers: // any two match, so they differ only in a small number
		p.around(30, 44, 5, func() { p.disc(plum, 0, -15, 10) })
		p.disc(ivory, 30, 44, 7)
		p.index(plum, string(digit))
	case mahjong.Seasons:
		p.around(30, 44, 8, func() { p.line(rust, 5, "M0-18V-24") })
		p.disc(rust, 30, 44, 12)
		p.index(rust, string(digit))
	default:
		p.face(t)
	}
}

// large draws a letter in the middle of a face's width, from a top edge down.
func (p *pen) large(colour string, letter rune, top, scale float64) {
	middle := 3.0
	if letter == 'W' {
		middle = 3.7
	}
	p.printf(`<g transform="translate(%s %s) scale(%s)">`, num(Width/2-middle*scale), num(top), num(scale))
	p.line(colour, 1.9, letters[letter])
	p.WriteString("</g>")
}

func (p *pen) plainDragon(rank int) {
	switch rank {
	case 1:
		p.line(navy, 8, "M13 14H47V66H13Z")
	case 2:
		p.fill(green, "M30 7 55 40 30 73 5 40Z")
	default:
		p.line(red, 12, "M30 13V67M11 40H49")
	}
}
