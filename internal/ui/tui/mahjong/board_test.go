package mahjong

import (
	"image"
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/play/mahjong"
	"github.com/petak/petak/internal/ui/tui/canvas"
	rules "github.com/petak/petak/mahjong"
)

func TestNoLabelBeginsAnother(t *testing.T) {
	for i := range maxLabels {
		for j := range i {
			if strings.HasPrefix(nthLabel(i), nthLabel(j)) {
				t.Fatalf("%s begins %s", nthLabel(j), nthLabel(i))
			}
		}
	}
	if last := nthLabel(maxLabels - 1); last != "zzz" {
		t.Errorf("the last label is %q", last)
	}
}

func TestFacesLookAlikeJustWhenTheyMatch(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		for a := rules.Characters; a < rules.Seasons+4; a++ {
			for b := rules.Characters; b < a; b++ {
				first, _ := faceOf(a, ascii)
				if second, _ := faceOf(b, ascii); first == second != a.Matches(b) {
					t.Errorf("%v is %s and %v is %s", a, first, b, second)
				}
			}
		}
	}
}

// Whatever the rules count as seen must be readable, or the terminal's player knows less than the hint does.
func TestEverySeenFaceAndLabelShows(t *testing.T) {
	for _, name := range rules.LayoutNames() {
		layout, _ := rules.LayoutNamed(name)
		position, g := rules.Shuffle(layout, 1), &game{cursor: none, selected: none}
		if size := fitTiles(layout, 80, 20); size.X < promptTile.X || size.Y < promptTile.Y {
			t.Errorf("%s has tiles of %v in 80×24", name, size)
		}
		// Free tiles go one by one, so that every layer comes into sight.
		for step := 0; position.Remaining() > 0; step++ {
			before := append(labels{}, g.labels...)
			g.view = viewOf(position)
			g.labels.update(g.view)
			for slot, label := range before {
				if label != "" && position.Free(slot) && g.labels[slot] != label {
					t.Fatalf("%s: label %s became %s", name, label, g.labels[slot])
				}
			}
			size := tileSizes[step%len(tileSizes)]
			if step%5 == 0 {
				checkPicture(t, g, size, canvas.Look{ASCII: true})
				checkPicture(t, g, size, canvas.Look{ASCII: true, Shades: true})
			}
			slot := step * 37 % layout.Len()
			for !position.Free(slot) {
				slot = (slot + 1) % layout.Len()
			}
			position.Tiles[slot] |= rules.Removed
		}
	}
}

func viewOf(p rules.Position) mahjong.View {
	v := mahjong.View{Position: p.View(), Tiles: make([]mahjong.Tile, len(p.Tiles))}
	for slot, tile := range v.Position.Tiles {
		if tile.Present() {
			v.Tiles[slot] = mahjong.Tile{Face: tile.String(), Free: p.Free(slot)}
		}
	}
	return v
}

func checkPicture(t *testing.T, g *game, size image.Point, look canvas.Look) {
	t.Helper()
	p := g.view.Position
	whole := extent(p.Layout, size)
	c, b := canvas.New(whole.X, whole.Y, look), g.board(size, look)
	b.draw(c)
	rows := strings.Split(c.String(), "\n")
	for slot, tile := range p.Tiles {
		if !tile.Present() || !p.Seen(slot) {
			continue
		}
		var cells strings.Builder
		for area, y := b.area(slot), 0; y < size.Y; y++ {
			cells.WriteString((rows[area.Min.Y+y] + strings.Repeat(" ", whole.X))[area.Min.X:area.Max.X] + "\n")
		}
		own := cells.String()
		if face, _ := faceOf(tile, true); !strings.Contains(own, face) || !strings.Contains(own, g.labels[slot]) {
			t.Fatalf("%s, tiles of %v, %+v: slot %d lacks %s or %q:\n%s\n%s", p.Layout.Name(), size, look, slot, face, g.labels[slot], own, c)
		}
	}
}
