package mahjong

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/petak/petak/internal/app/art/tiles"
	"github.com/petak/petak/internal/app/play"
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
	return tiles.Board{Position: p.View(), Title: g.start.title()}.WriteSVG(w)
}

// Preview is a layout to choose.
type Preview struct {
	Name        string            `json:"name"`
	Title       string            `json:"title"`
	Tiles       int               `json:"tiles"`
	Contest     string            `json:"contest"`
	Arrangement tiles.Arrangement `json:"arrangement"`
	// Names are all the layouts of its file.
	Names []string `json:"names,omitempty"`
}

func preview(layout *mahjong.Layout) Preview {
	return Preview{
		Name: layout.Name(), Title: layoutTitle(layout.Name()), Tiles: layout.Len(),
		Contest: contest(layout), Arrangement: tiles.Arrange(layout),
	}
}

func builtInPreviews(context.Context, *play.Library, play.None) (any, error) {
	var all []Preview
	for _, layout := range mahjong.Layouts() {
		all = append(all, preview(layout))
	}
	return all, nil
}

func filePreview(_ context.Context, _ *play.Library, o Options) (any, error) {
	file, err := o.readFile()
	if err != nil {
		return nil, err
	}
	layout, err := file.Choose(cmp.Or(o.Layout, "1"))
	// An unsound first layout must not hide the others.
	for i := 1; err != nil && o.Layout == "" && i < len(file.Names()); i++ {
		layout, err = file.Layout(i)
	}
	if err != nil {
		return nil, err
	}
	answer := preview(layout)
	answer.Names = file.Names()
	return answer, nil
}
