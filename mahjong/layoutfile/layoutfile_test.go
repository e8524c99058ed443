package layoutfile

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/mahjong"
)

// step is what every sample holds: two in a row, one half a tile down, one on top.
var step = []mahjong.Slot{{X: 0}, {X: 2}, {X: 4, Y: 1}, {X: 1, Z: 1}}

func kyodaiStep() string {
	digits := []byte(strings.Repeat("0", kyodaiWidth*kyodaiHeight*kyodaiLayers))
	for _, s := range step {
		digits[(s.Z*kyodaiHeight+s.Y+3)*kyodaiWidth+s.X+5] = '1'
	}
	return string(digits)
}

var samples = map[string]struct{ text, name string }{
	"KMahjongg 1.1": {"kmahjongg-layout-v1.1\n# name: Step\nw6\nh3\nd2\n1212..\n434312\n....43\n# Level 1\n.12...\n.43...\n......\n", "Step"},
	"KMahjongg 1.0": {"mahjongg-layout-v1.0\n1212..\n434312\n....43\n" + strings.Repeat("......\n", 13) + ".12...\n.43...\n" + strings.Repeat("......\n", 14), "file"},
	"GNOME": {`<?xml version="1.0" encoding="ISO-8859-1"?><!-- a note -->
		<mahjongg><map name="A &amp; B"><layer z="1"><column x="1.5" top="1" bottom="1"/></layer>
		<row y="1" left="1" right="2"/><tile x="3" y="1.5" z="0"/></map></mahjongg>`, "A & B"},
	"Kyodai":          {"Kyodai 6.0\nCaf\xe9 :: Tests\n" + kyodaiStep(), "Café"},
	"Kyodai, no name": {"Kyodai 3.0\n\n" + kyodaiStep(), "file"},
	"xmahjongg":       {"# row col lev\n\t1 1 0\n1 3 0 # a note\n\n2 5 0\n1 2 1\n", "file"},
	"spreadsheet":     {"row;column;layer\n0;0;0\n0;2;0\n1;4;0\n0;1;1\n;;\n", "file"},
	"mah list":        {`[{"name": "Step\u001b\n2", "map": [[0, [[0, [[0, 2]]], [1, 4]]], [1, [[0, [1]]]]]}]`, "Step 2"},
	"mah object":      {`{"mah": "1.0", "boards": [{"map": [[0, [[0, [0, 2]], [1, 4]]], [1, [[0, 1]]]]}]}`, "file"},
	"matrix":          {"1 1 1 1 0 0\n1 1 1 1 1 1\n0 0 0 0 1 1\n\n0 1 1 0 0 0\n0 1 1 0 0 0\n0 0 0 0 0 0\n", "file"},
}

func only(text string) (*mahjong.Layout, error) {
	file, err := Read(strings.NewReader(text), "file")
	if err != nil {
		return nil, err
	}
	return file.Choose("")
}

func TestEveryFormat(t *testing.T) {
	for format, sample := range samples {
		for _, text := range []string{sample.text, "Kyodai and others\n# 2024\n\n" + sample.text, "\xef\xbb\xbf\r\n" + strings.ReplaceAll(sample.text, "\n", " \r\n")} {
			l, err := only(text)
			if err != nil {
				t.Errorf("%s: %v", format, err)
			} else if !slices.Equal(l.Slots(), step) || l.Name() != sample.name {
				t.Errorf("%s: %q is %v", format, l.Name(), l.Slots())
			}
		}
	}
}

func inMap(elements string) string { return "<mahjongg>\n<map>" + elements + "</map></mahjongg>" }

func TestFaultsSayWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		"\n# nothing\n":                             "holds no layout",
		"[Event \"Chess\"]\n1. e4":                  "not a layout file",
		"Boards\n[{\"map\": }]":                     "line 2: broken JSON",
		"#####\nP...E\n":                            "not a layout file",
		"<svg></svg>":                               "not a layout file",
		`{"width": 3}`:                              "not a layout file",
		"0 0 0\n0 2\n":                              `line 2: "0 2" is not three integers`,
		"0 0 0\n0 1 0\n":                            "overlap",
		"0 0 0\n":                                   "odd number",
		"kmahjongg-layout-v2.0\n":                   `line 1: KMahjongg version "2.0"`,
		"kmahjongg-layout-v1.1\nh0\n":               `line 2: "h0" is not a size`,
		"kmahjongg-layout-v1.1\nh2\n1212\n43x3\n":   "line 4: 'x' in column 3",
		"kmahjongg-layout-v1.1\nh2\n12\n43\n12\n":   "the last layer has 1 rows, not 2",
		"Kyodai 3.0\nShort\n0101":                   "3400 digits, but this has 4",
		inMap(`<tile x="1.2" y="0"/>`):              `line 2: x="1.2" is not`,
		inMap(`<row y="0" left="2" right="1"/>`):    "ends before it starts",
		inMap(`<tile`):                              "line 2: broken XML",
		`[{"name": "A", "map": [[0, [[0, "x"]]]]}]`: "board A: a cell in row 0 of layer 0",
	} {
		if _, err := only(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for _, text := range []string{
		"kmahjongg-layout-v1.1\nw100000\n",
		inMap(`<block left="0" right="99999" top="0" bottom="99999"/>`),
		strings.Repeat("<a>", maxNesting+1),
		"<mahjongg>" + strings.Repeat("<map/>", MaxLayouts+1),
		`[{"map": [[0, [[0, [[0, 1000000000]]]]]]}]`,
		"[" + strings.Repeat("{},", MaxLayouts) + "{}]",
		strings.Repeat("0 0 0\n", mahjong.MaxSlots+1),
		strings.Repeat("#", MaxBytes+1),
	} {
		if _, err := only(text); !errors.Is(err, mahjong.ErrLimit) {
			t.Errorf("%.40q: %v", text, err)
		}
	}
}

func TestChoosingAmongSeveral(t *testing.T) {
	file, err := Read(strings.NewReader(`<mahjongg><map name="Odd"><tile x="0" y="0"/></map>
		<map name="Two Tiles"><row y="0" left="0" right="1"/></map></mahjongg>`), "")
	if err != nil {
		t.Fatal(err)
	}
	for choice, want := range map[string]string{
		"two tiles": "Two Tiles", "2": "Two Tiles", "odd": "line 1: Odd: the layout has an odd",
		"": "2 layouts: Odd, Two Tiles", "3": `no layout "3", only: Odd, Two Tiles`,
	} {
		l, err := file.Choose(choice)
		if err == nil && l.Name() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", choice, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if l, err := only(text); err == nil && mahjong.Shuffle(l, 1).Validate() != nil {
			t.Fatalf("%v cannot be dealt", l.Slots())
		}
	})
}
