package mahjong

import (
	"slices"
	"strings"
	"testing"
)

func throughMatrix(t *testing.T, p Position) Position {
	t.Helper()
	var text strings.Builder
	if err := p.WriteMatrix(&text); err != nil {
		t.Fatal(err)
	}
	again, err := ReadMatrix(strings.NewReader(text.String()))
	if err != nil || !slices.Equal(again.Layout.Slots(), p.Layout.Slots()) ||
		!slices.EqualFunc(again.Tiles, p.Tiles, func(a, b Tile) bool { return a.Kind() == b.Kind() }) {
		t.Fatalf("%v came back as %v, %v", p, again, err)
	}
	return again
}

func TestMatrixKeepsSlotsAndKinds(t *testing.T) {
	for _, l := range Layouts() {
		deal := Shuffle(l, 1)
		throughMatrix(t, deal.View())
		if !slices.Equal(sortedFaces(throughMatrix(t, deal)), sortedFaces(deal)) {
			t.Errorf("%s did not come back as a standard set", l.Name())
		}
	}
}

func TestMatrixAsPeopleSaveIt(t *testing.T) {
	for _, text := range []string{
		"0 10 10\n0 10 10\n\n0 37 37\n0 37 37",
		"\ufeff\r\n0,10,10\r\n0,10,10\r\n,,\r\n0,37,37\r\n0,37,37\r\n,,\r\n",
		";10;10\n;10;10\n\n\n;37;37;\n;37;37;",
		"My board\n\nLayer 1\n0\t10\t10\n# a note\n0\t10\t10\n\nLayer 2\n0\t37\t37\n0\t37\t37",
		"[0, 10.0, 1e+01],\n[\"0\", \"10\", \"10\"]\n\n[0, 37, 37]\n[0, 37, 37]",
	} {
		p, err := ReadMatrix(strings.NewReader(text))
		if err != nil || p.String() != "1p ??" || p.Layout.Slots()[1] != (Slot{0, 0, 1}) {
			t.Errorf("%q: %v, %v", text, p, err)
		}
	}
}

func TestBadMatricesNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "no row of integers",
		"0 0\n0 0":                        "no tiles",
		"1 1 1 1\n1 1 1 0":                "line 1: the tile 1 in column 3 does not fill",
		"1 1\n1 38":                       `line 2: "38" in column 2`,
		"1 1\n1 x":                        `line 2: "x" in column 2`,
		"1 1\n1 1\n0 0\n\n1 1\n1 1":       "line 5: this layer has 2 rows, but the first has 3",
		"1 1 2 2\n1 1 2 2":                "1m cannot pair up",
		strings.Repeat("0 ", MaxExtent+1): "line 1: the matrix is past the limit",
		strings.Repeat("0\n\n", 65):       "line 129: the matrix is past the limit",
	} {
		if _, err := ReadMatrix(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v, want %q", text, err, want)
		}
	}
}

func FuzzReadMatrix(f *testing.F) {
	f.Add("0 35 35\n0 35 35\n\n37,37,0\n37,37,0\n")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := ReadMatrix(strings.NewReader(text)); err == nil {
			throughMatrix(t, p)
		}
	})
}

func TestWriteMatrixRefusesABrokenPosition(t *testing.T) {
	for _, p := range []Position{{}, {Layout: Turtle()}} {
		if err := p.WriteMatrix(new(strings.Builder)); err == nil {
			t.Errorf("%v is written", p)
		}
	}
}
