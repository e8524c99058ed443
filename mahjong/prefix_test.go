package mahjong

import (
	"slices"
	"testing"
)

func TestALineCarriesItsLayout(t *testing.T) {
	for _, name := range []string{"", "cat", "# a: [b] 100%", "Kura-kura é"} {
		layout, err := NewLayout(name, Layouts()[3].Slots())
		if err != nil {
			t.Fatal(err)
		}
		p := Shuffle(layout, 182)
		got, err := ParsePosition(p.Line(), nil)
		if err != nil || got.Layout.Name() != name || !slices.Equal(got.Layout.Slots(), layout.Slots()) || !slices.Equal(got.Tiles, p.Tiles) || IsMatrixRow(p.Line()) {
			t.Errorf("%s came back as %s, %v", p.Line(), got.Line(), err)
		}
	}
	for _, line := range []string{"a[0.0.0x2: 1m 1m", "a[0.0x2]: 1m 1m", "a[2.0.0/0.0.0]: 1m 1m", "a[0.0.0x9999999]: 1m 1m", "a[0.0.0/1.0.0]: 1m 1m"} {
		if _, err := ParsePosition(line, nil); err == nil {
			t.Errorf("%s was read", line)
		}
	}
}

func TestTheCallersLayoutMayShareANameWithASmallBuiltIn(t *testing.T) {
	own, _ := NewLayout("Fish", []Slot{{0, 0, 0}, {2, 0, 0}})
	if p, err := ParsePosition("fish: 1m 1m", own); err != nil || p.Layout != own {
		t.Errorf("%v, %v", p, err)
	}
}
