package mahjong

import (
	"cmp"
	"context"

	"github.com/petak/petak/internal/app/art/tiles"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/mahjong"
)

// Preview is a layout to choose.
type Preview struct {
	Drawing
	Title       words.Phrase      `json:"title"`
	Tiles       int               `json:"tiles"`
	Contest     string            `json:"contest"`
	Arrangement tiles.Arrangement `json:"arrangement"`
	// Options deal a game on it.
	Options Options `json:"options"`
	// ID is set for a layout that the player keeps.
	ID string `json:"id,omitempty"`
	// Names are all the layouts of its file.
	Names []string `json:"names,omitempty"`
}

func preview(layout *mahjong.Layout) Preview {
	layout = asSaved(layout)
	return Preview{
		Drawing: drawingOf(layout), Title: layoutTitle(layout.Name(), builtIn(layout)), Tiles: layout.Len(),
		Contest: contest(layout), Arrangement: tiles.Arrange(layout), Options: OptionsFor(layout),
	}
}

// asSaved returns the built-in layout in place of a copy of it, as opening a saved game does.
func asSaved(layout *mahjong.Layout) *mahjong.Layout {
	if namesake, ok := mahjong.LayoutNamed(layout.Name()); ok && slotsText(namesake) == slotsText(layout) {
		return namesake
	}
	return layout
}

func builtInPreviews(context.Context, *play.Library, play.None) ([]Preview, error) {
	var all []Preview
	for _, layout := range mahjong.Layouts() {
		all = append(all, preview(layout))
	}
	return all, nil
}

func filePreview(_ context.Context, _ *play.Library, o Options) (Preview, error) {
	file, err := File{o.FileName, o.File}.read()
	if err != nil {
		return Preview{}, err
	}
	layout, err := file.Choose(cmp.Or(o.Layout, "1"))
	// An unsound first layout must not hide the others.
	for i := 1; err != nil && o.Layout == "" && i < len(file.Names()); i++ {
		layout, err = file.Layout(i)
	}
	if err != nil {
		return Preview{}, err
	}
	answer := preview(layout)
	answer.Names = file.Names()
	return answer, nil
}
