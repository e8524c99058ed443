package canvas

import (
	"image"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func TestText(t *testing.T) {
	for _, c := range []struct {
		name, text, want string
		x                int
		look             Look
	}{
		{"cut at both edges", "abcdefgh", " cdef\n", -2, Look{}},
		{"half of a wide character is dropped", "a日本", " a日\n", 0, Look{}},
		{"controls and direction marks", "a\x1b\u202eb", " a  b\n", 0, Look{}},
		{"stand-ins", "─●é", " -o?\n", 0, Look{ASCII: true}},
	} {
		sheet := New(6, 1, c.look)
		sheet.Sub(1, 0, 4, 1).Text(c.x, 0, c.text, Plain)
		if got := sheet.String(); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestCentreScrollsToTheFocus(t *testing.T) {
	for focus, want := range []string{"abc", "abc", "bcd", "cde", "def", "def"} {
		sheet := New(3, 1, Look{})
		sheet.Centre(6, 1, image.Pt(focus, 0)).Text(0, 0, "abcdef", Plain)
		if got := sheet.String(); got != want+"\n" {
			t.Errorf("focus %d: got %q, want %q", focus, got, want)
		}
	}
}

func TestTheLastWindowAnswersAClick(t *testing.T) {
	sheet, got := New(4, 1, Look{}), ""
	sheet.Sub(0, 0, 3, 1).OnClick(func() { got += "a" })
	sheet.Sub(1, 0, 1, 1).Sub(0, 0, 9, 1).OnClick(func() { got += "b" }) // cut to its parent
	for x := range 4 {
		sheet.Click(x, 0)
	}
	if got != "aba" {
		t.Errorf("got %q", got)
	}
}

func TestWrapKeepsMovesWhole(t *testing.T) {
	if got := Wrap("4.e4 O-O-O 1-0", 8); !slices.Equal(got, []string{"4.e4", "O-O-O", "1-0"}) {
		t.Errorf("got %q", got)
	}
}

func FuzzNothingActsOnATerminal(f *testing.F) {
	f.Add("a\x1b]0;title\a\u009b2J\xc2\r\n日本\u0301", 3)
	f.Fuzz(func(t *testing.T, text string, x int) {
		sheet := New(8, 1, Look{})
		sheet.Text(x%16, 0, text, Plain)
		if got := sheet.Render(); strings.ContainsFunc(got, unicode.IsControl) {
			t.Errorf("%q became %q", text, got)
		}
	})
}
