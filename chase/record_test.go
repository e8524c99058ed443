package chase

import (
	"errors"
	"strings"
	"testing"
)

// sample is frozen: saved games must go on being read.
const sample = `petak chase 1
name: yard
player: 0,0
enemies: 3,0 3,1
kinds: greedy pack
wrap: yes
solid: yes
lives: 2
fright: 5
map:
_o._#
#..._
moves:
SL r LS r
`

func TestRecordAsPeopleSaveIt(t *testing.T) {
	for _, text := range []string{
		sample,
		"My best game\n============\n\n" + sample,
		"\ufeff\r\n" + strings.ReplaceAll(sample, "\n", " \r\n\r\n"),
		strings.Replace(sample, "moves:\nSL r LS r\n", "Moves: sl RIGHT\n  ls\tr", 1),
	} {
		g, err := ParseGame(text)
		if err != nil || g.String() != sample || g.State().Score() != 260 {
			t.Errorf("%q read as %v, %v", text, g, err)
		}
	}
}

func TestRecordFaultsNameTheLine(t *testing.T) {
	for _, c := range []struct {
		old, new string
		line     int
		cause    string
	}{
		{sample, "", 1, "empty"},
		{"petak chase 1", "E..P", 1, "not a chase record"},
		{"chase 1", "chase 2", 1, "version"},
		{"name: yard", "colour: red", 2, "no field"},
		{"name: yard", "lives: 1", 8, "twice"},
		{"0,0", "0;0", 3, "not a cell"},
		{"wrap: yes", "wrap: perhaps", 6, "neither"},
		{"lives: 2", "lives: -2", 8, "from 0 to"},
		{"lives: 2", "lives: two", 8, "whole number"},
		{"#..._", "#.?._", 12, `"?"`},
		{"#..._", "#..", 12, "3 cells"},
		{"0,0", "4,0", 13, "not floor"},
		{"player: 0,0\n", "", 12, "needs a player"},
		{"LS r", "LS x", 14, "turn 2"},
		{"moves:\nSL r LS r\n", "", 12, "ends before"},
	} {
		_, err := ParseGame(strings.Replace(sample, c.old, c.new, 1))
		if fault, ok := errors.AsType[*ParseError](err); !ok || fault.Line != c.line || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("with %q: %v, want %q on line %d", c.new, err, c.cause, c.line)
		}
	}
}

func FuzzParseGame(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		g, err := ParseGame(text)
		if err != nil {
			return
		}
		again, err := ParseGame(g.String())
		if err != nil || again.String() != g.String() || again.State().Score() != g.State().Score() {
			t.Fatalf("%q is written as %q, which reads back with %v", text, g, err)
		}
	})
}
