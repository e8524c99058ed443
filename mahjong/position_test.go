package mahjong

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
)

func mustLayout(t testing.TB, slots ...Slot) *Layout {
	t.Helper()
	l, err := NewLayout("test", slots)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// row returns n tiles side by side, in lines of 64.
func row(t testing.TB, n int) *Layout {
	t.Helper()
	slots := make([]Slot, n)
	for i := range slots {
		slots[i] = Slot{i % 64 * 2, i / 64 * 2, 0}
	}
	return mustLayout(t, slots...)
}

func mustParse(t testing.TB, s string, l *Layout) Position {
	t.Helper()
	p, err := ParsePosition(s, l)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// heap scatters tiles in a small box, with half overlaps and tiles that float.
func heap(t testing.TB, random *rng.Source) *Layout {
	t.Helper()
	var slots []Slot
	for len(slots) < 30 {
		s := Slot{random.IntN(11), random.IntN(5), random.IntN(4)}
		if !slices.ContainsFunc(slots, func(o Slot) bool { return o.Z == s.Z && o.overlaps(s) }) {
			slots = append(slots, s)
		}
	}
	return mustLayout(t, slots...)
}

// plainRules states freedom and sight by the cells that tiles fill.
func plainRules(p Position, i int) (free, seen bool) {
	filled := map[Slot]bool{}
	for j, s := range p.Layout.Slots() {
		for q := range 4 {
			if p.Tiles[j].Present() {
				filled[Slot{s.X + q%2, s.Y + q/2, s.Z}] = true
			}
		}
	}
	s := p.Layout.Slots()[i]
	side := func(x int) bool { return filled[Slot{x, s.Y, s.Z}] || filled[Slot{x, s.Y + 1, s.Z}] }
	free = !side(s.X-1) || !side(s.X+2)
	for q := range 4 {
		free = free && !filled[Slot{s.X + q%2, s.Y + q/2, s.Z + 1}]
		shows := true
		for z := s.Z + 1; z < 8; z++ {
			shows = shows && !filled[Slot{s.X + q%2, s.Y + q/2, z}]
		}
		seen = seen || shows
	}
	return free && p.Tiles[i].Present(), (free || seen) && p.Tiles[i].Present()
}

func TestFreeAndSeenFollowTheCells(t *testing.T) {
	random := rng.New(1)
	for range 100 {
		p := Shuffle(heap(t, &random), random.Uint64())
		for range random.IntN(20) {
			p.Tiles[random.IntN(len(p.Tiles))] |= Removed
		}
		for i := range p.Tiles {
			if free, seen := plainRules(p, i); p.Free(i) != free || p.Seen(i) != seen {
				t.Fatalf("slot %d of %v in %v: free %v, seen %v", i, p.Layout.Slots(), p, p.Free(i), p.Seen(i))
			}
		}
	}
}

func TestMovesAreExactlyWhatCheckAllows(t *testing.T) {
	p := Shuffle(Turtle(), 3)
	for moves := p.Moves(); len(moves) > 0; moves = p.Moves() {
		for a := range p.Tiles {
			for b := a; b < len(p.Tiles); b += 3 {
				if err := p.Check(Move{a, b}); (err == nil) != slices.Contains(moves, Move{a, b}) {
					t.Fatalf("%v: %d %d: %v", p, a, b, err)
				}
			}
		}
		if err := p.Play(moves[0]); err != nil {
			t.Fatal(err)
		}
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	l := mustLayout(t, Slot{0, 0, 0}, Slot{2, 0, 0}, Slot{4, 0, 0}, Slot{8, 0, 0}, Slot{12, 0, 0}, Slot{16, 0, 0}, Slot{20, 0, 0}, Slot{8, 0, 1})
	p := mustParse(t, "1m 1m 2m 2m -- -- 3m 3m", l)
	for m, want := range map[Move]string{
		{0, 0}: "different", {0, 8}: "no slot 8", {-1, 0}: "no slot -1", {0, 4}: "empty",
		{2, 3}: "covered", {0, 1}: "both sides", {0, 2}: "do not match",
	} {
		if err := p.Play(m); !errors.Is(err, ErrIllegal) || !strings.Contains(err.Error(), want) || p.Remaining() != 6 {
			t.Errorf("%v: %v, want %q", m, err, want)
		}
	}
}

func TestEveryTileSurvivesText(t *testing.T) {
	for face := range Tile(NumFaces + 1) {
		for _, tile := range []Tile{face, face | Removed} {
			if got, err := ParseTile(strings.ToUpper(tile.String())); got != tile || err != nil {
				t.Errorf("%v came back as %v, %v", tile, got, err)
			}
		}
	}
}

func TestParsePosition(t *testing.T) {
	p := Shuffle(Turtle(), 1).View()
	if got := mustParse(t, p.String(), row(t, 4)); got.Layout != Turtle() || !slices.Equal(got.Tiles, p.Tiles) {
		t.Errorf("%v came back as %v", p, got)
	}
	for text, want := range map[string]string{
		"1M\t2P,  2p 1m \r":    "1m 2p 2p 1m",
		"TEST: -- 1f 4f -1m":   "-- 1f 4f -1m",
		"1m 8z 8z 1m":          `slot 1: "8z" is not a face`,
		"1m 2p 2p":             "3 faces, but layout test has 4",
		"1m 2p 2p 1m 1m":       "5 faces",
		"1m 2p 2p 3s":          "1m cannot pair up",
		"1f 2p 2p 5f":          "flowers cannot pair up",
		"1m 2p 3p ??":          "3 kinds lack a partner",
		"1m 1m -- ??":          "odd number",
		"tortoise: 1m 1m 1m 1": `"tortoise" is not a layout`,
	} {
		p, err := ParsePosition(text, row(t, 4))
		if err == nil && p.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, %v; want %q", text, p, err, want)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	f.Add("1m 2p 2p 1m -- -3p")
	f.Add("test: 1f ?? ?? 5z -1f -2f")
	l := row(f, 6)
	f.Fuzz(func(t *testing.T, s string) {
		p, err := ParsePosition(s, l)
		if err != nil {
			return
		}
		if again := mustParse(t, p.String(), l); !slices.Equal(again.Tiles, p.Tiles) {
			t.Fatalf("%v came back as %v", p, again)
		}
		if drawn, err := p.DrawUnseen(1); err != nil || drawn.HasUnseen() || drawn.Validate() != nil {
			t.Fatalf("%v was drawn as %v, %v", p, drawn, err)
		}
	})
}

func BenchmarkParsePosition(b *testing.B) {
	line := Shuffle(Turtle(), 1).String()
	for b.Loop() {
		mustParse(b, line, nil)
	}
}
