package tiles

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/mahjong"
)

// inspect parses a document, and returns its symbols and the ones that it uses.
func inspect(t *testing.T, svg string) (symbols, uses []string) {
	t.Helper()
	shapes := []string{"svg", "title", "symbol", "use", "g", "path", "rect", "circle"}
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return symbols, uses
		} else if err != nil {
			t.Fatal(err)
		}
		element, ok := token.(xml.StartElement)
		if ok && !slices.Contains(shapes, element.Name.Local) {
			t.Errorf("there is a <%s>", element.Name.Local)
		}
		for _, a := range element.Attr {
			switch {
			case a.Name.Local == "style", a.Value == "", strings.Contains(a.Value, "NaN"), strings.Contains(a.Value, "%!"):
				t.Errorf("<%s> has %s=%q", element.Name.Local, a.Name.Local, a.Value)
			case a.Name.Local == "id":
				symbols = append(symbols, a.Value)
			case a.Name.Local == "href":
				uses = append(uses, a.Value[1:])
			}
		}
	}
}

func TestSpriteHasADifferentDrawingForEachFace(t *testing.T) {
	symbols, _ := inspect(t, Sprite())
	drawings := map[string]bool{}
	for face := range mahjong.Tile(mahjong.NumFaces + 1) {
		var plain pen
		plain.plainFace(face)
		if face != mahjong.Unseen && drawings[plain.String()] || !slices.Contains(symbols, PlainID(face)) {
			t.Errorf("%v has no plain symbol of its own", face)
		}
		drawings[plain.String()] = face != mahjong.Unseen
		var p pen
		p.face(face)
		if drawings[p.String()] || !slices.Contains(symbols, ID(face|mahjong.Removed)) {
			t.Errorf("%v has no symbol of its own", face)
		}
		drawings[p.String()] = true
	}
}

func TestBoardDrawsEachTileAndKeepsItsTitleText(t *testing.T) {
	p := mahjong.Shuffle(mahjong.Turtle(), 1).View()
	if err := p.Play(p.Moves()[0]); err != nil {
		t.Fatal(err)
	}
	for copies, layers := range map[int]bool{1: false, 2: true} {
		var svg strings.Builder
		board := Board{Position: p, Title: "</title><script>\x00", Marked: []int{5}, Numbers: true, Layers: layers}
		if err := board.WriteSVG(&svg); err != nil {
			t.Fatal(err)
		}
		symbols, uses := inspect(t, svg.String())
		if len(uses) != copies*3*p.Remaining() || slices.ContainsFunc(uses, func(id string) bool { return !slices.Contains(symbols, id) }) {
			t.Errorf("%d uses of %v", len(uses), symbols)
		}
	}
}

func TestNoTileIsPaintedOverAFaceOfItsOwnLayer(t *testing.T) {
	for _, l := range mahjong.Layouts() {
		a := Arrange(l)
		for _, layer := range a.Layers {
			for n, later := range layer {
				if later.X < Shadow || later.Y < Shadow || later.X+Width+Depth > a.Width || later.Y+Height+Depth > a.Height {
					t.Errorf("%s: %v is out of the picture", l.Name(), later)
				}
				for _, earlier := range layer[:n] {
					dx, dy := earlier.X-later.X, earlier.Y-later.Y
					if -Width < dx && dx < Width+Depth && -Height < dy && dy < Height+Depth {
						t.Errorf("%s: %v hides part of %v", l.Name(), later, earlier)
					}
				}
			}
		}
	}
}
