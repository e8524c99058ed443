package svg_test

import (
	"fmt"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/svg"
)

func ExamplePicture_SVG() {
	picture := svg.Picture{
		Position: chess.Start(),
		Bottom:   chess.Black,
		Arrows:   []svg.Arrow{{From: chess.E2, To: chess.E4, Ink: svg.Green}},
		Size:     320,
	}
	document := picture.SVG() // for a file, or to stand inside a web page
	fmt.Println(strings.Count(document, "<use "), "pieces")
	// Output: 32 pieces
}
