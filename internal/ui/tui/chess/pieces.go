package chess

import (
	"strings"

	rules "github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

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

// The indexes of a view's pairs.
const white, black = 0, 1

// pieceLetters orders the tables of pieces.
const pieceLetters = "pnbrqk"

// pieceOf reads a letter of FEN. The piece is -1 for an empty square.
func pieceOf(letter byte) (piece, side int) {
	if piece = strings.IndexByte(pieceLetters, letter); piece >= 0 {
		return piece, black
	}
	return strings.IndexByte(strings.ToUpper(pieceLetters), letter), white
}

func sideOf(colour string) int {
	if colour == "black" {
		return black
	}
	return white
}

func (g *game) sideName(side int) string { return g.table.Word(chess.SideName(rules.Colour(side))) }
