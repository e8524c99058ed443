package mahjong

import (
	"fmt"
	"io"
	"strings"

	"github.com/petak/petak/internal/app/art/tiles"
	"github.com/petak/petak/mahjong"
)

var art = map[string]func(io.Writer) error{
	"sprite": func(w io.Writer) error {
		_, err := io.WriteString(w, tiles.Sprite())
		return err
	},
	"cover": cover,
}

// cover looks closely at the top of a Turtle.
func cover(w io.Writer) error {
	var board strings.Builder
	if err := (tiles.Board{Position: mahjong.Shuffle(mahjong.Turtle(), 8)}).WriteSVG(&board); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="500" viewBox="8 130 640 400">%s</svg>`, &board)
	return err
}

func (g *game) Draw(w io.Writer) error {
	p := g.board.Position()
	if g.board.Won() {
		p = g.board.Start() // an empty table would not tell one game from another
	}
	return tiles.Board{Position: p.View(), Title: g.title().String()}.WriteSVG(w)
}
