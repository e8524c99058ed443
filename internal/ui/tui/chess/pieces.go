package chess

import "github.com/petak/petak/internal/ui/tui/canvas"

// glyphs are the solid pieces, which take either side's colour. They are in the order of pieceLetters.
var glyphs = [...]string{"♟", "♞", "♝", "♜", "♛", "♚"}

const spriteSide = 7

// sprites has the pieces side by side, for squares that have room: a character
// is a column wide and half a row high.
var sprites = [spriteSide]string{
	"        ..#.#.. ...#... .#.#.#. #..#..# ...#...",
	"        .#####. ..##.#. .#####. #.###.# ..###..",
	"...#... ###.### ..#.##. ..###.. .#####. ...#...",
	"..###.. ##..### ..####. ..###.. .#####. ##.#.##",
	"...#... ...###. ...##.. ..###.. ..###.. #######",
	"..###.. ..####. ..####. .#####. ..###.. .#####.",
	".#####. .###### .###### .#####. .#####. .#####.",
}

func drawSprite(c canvas.Canvas, piece int, ink, ground canvas.Colour) {
	left, top := (c.W-spriteSide+1)/2, (2*c.H-spriteSide)/2
	dot := func(x, y int) canvas.Colour {
		if y -= top; y >= 0 && y < spriteSide && sprites[y][piece*(spriteSide+1)+x] == '#' {
			return ink
		}
		return ground
	}
	for y := range c.H {
		for x := range spriteSide {
			fillHalves(c.Sub(left+x, y, 1, 1), dot(x, 2*y), dot(x, 2*y+1))
		}
	}
}
