package canvas

import (
	"image/color"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Colour is an index into xterm's 256 colours. Zero is the terminal's own
// colour for text or for background; black is 16.
type Colour uint8

// The colours that the terminal's theme chooses, and which therefore read well
// on its own background, whether light or dark.
const (
	Red Colour = iota + 1
	Green
	Yellow
	Blue
	Magenta
	Cyan
)

// Style is how a cell looks. The zero value is ordinary text.
type Style struct {
	Fg, Bg                          Colour
	Bold, Faint, Reverse, Underline bool
}

// The styles of ordinary text.
var (
	Plain   = Style{}
	Bold    = Style{Bold: true}
	Faint   = Style{Faint: true}
	Reverse = Style{Reverse: true}
)

func (s Style) cellStyle() uv.Style {
	style := uv.Style{Fg: s.Fg.colour(), Bg: s.Bg.colour()}
	if s.Bold {
		style.Attrs |= uv.AttrBold
	}
	if s.Faint {
		style.Attrs |= uv.AttrFaint
	}
	if s.Reverse {
		style.Attrs |= uv.AttrReverse
	}
	if s.Underline {
		style.Underline = uv.UnderlineSingle
	}
	return style
}

func (c Colour) colour() color.Color {
	switch {
	case c == 0:
		return nil
	case c < 16:
		return ansi.BasicColor(c)
	}
	return ansi.IndexedColor(c)
}
