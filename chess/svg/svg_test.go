package svg

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/chess"
)

// elements returns the attributes of each element by its name. It fails on
// anything that a strict content security policy would block, or that needs a font.
func elements(t *testing.T, svg string) map[string][]map[string]string {
	t.Helper()
	found := map[string][]map[string]string{}
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return found
		} else if err != nil || strings.Contains(svg, "%!") {
			t.Fatalf("%v in\n%s", err, svg)
		}
		if start, ok := token.(xml.StartElement); ok {
			attributes := map[string]string{}
			for _, a := range start.Attr {
				attributes[a.Name.Local] = a.Value
			}
			if slices.Contains([]string{"style", "script", "text", "image"}, start.Name.Local) || attributes["style"] != "" {
				t.Errorf("<%s> is not plain drawing", start.Name.Local)
			}
			found[start.Name.Local] = append(found[start.Name.Local], attributes)
		}
	}
}

func TestSpriteHoldsTwelvePieces(t *testing.T) {
	var ids []string
	for _, symbol := range elements(t, Sprite())["symbol"] {
		ids = append(ids, symbol["id"])
	}
	if got, want := strings.Join(ids, " "), "wP wN wB wR wQ wK bP bN bB bR bQ bK"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPictureFromEitherSide(t *testing.T) {
	pos, err := chess.ParseFEN("k7/8/8/8/8/8/8/R6K b - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	for bottom, want := range map[chess.Colour]string{
		chess.White: "#wR 0 700, #wK 700 700, #bK 0 0, check 0 0, translate(50 750) rotate(-90.0), ring 150 650",
		chess.Black: "#wR 700 0, #wK 0 0, #bK 700 700, check 700 700, translate(750 50) rotate(90.0), ring 650 150",
	} {
		picture := Picture{Position: pos, Bottom: bottom, Arrows: []Arrow{{chess.A1, chess.A8, Red}, {chess.B2, chess.B2, Green}}}
		found := elements(t, picture.SVG())
		var got []string
		for _, use := range found["use"] {
			got = append(got, use["href"]+" "+use["x"]+" "+use["y"])
		}
		check, arrow, ring := found["rect"][1], found["path"][len(found["path"])-1], found["circle"][0]
		got = append(got, "check "+check["x"]+" "+check["y"], arrow["transform"], "ring "+ring["cx"]+" "+ring["cy"])
		if strings.Join(got, ", ") != want || len(found["symbol"]) != 3 {
			t.Errorf("%v at the bottom: got %v with %d symbols", bottom, got, len(found["symbol"]))
		}
	}
}
