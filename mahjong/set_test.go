package mahjong

import (
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
)

func sortedFaces(p Position) []Tile {
	faces := make([]Tile, len(p.Tiles))
	for i, t := range p.Tiles {
		faces[i] = t.Face()
	}
	slices.Sort(faces)
	return faces
}

// groupSizes returns how many tiles each kind has, in rising order.
func groupSizes(p Position) []int {
	sizes := make([]int, NumKinds)
	for _, t := range p.Tiles {
		sizes[t.Kind()]++
	}
	slices.Sort(sizes)
	return sizes
}

func playAtRandom(t *testing.T, p Position, moves int, random *rng.Source) {
	t.Helper()
	for range moves {
		if legal := p.Moves(); len(legal) > 0 {
			if err := p.Play(legal[random.IntN(len(legal))]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestDealsNeverChange(t *testing.T) {
	for want, p := range map[string]Position{
		"turtle: 1p 2p 7f 8s 5m 7s 5p 3z 4p 9m 6z 1z": Shuffle(Turtle(), 42),
		"4s 4z 2p 4s 4s 2p 4s 4z 4z 4z":               Shuffle(row(t, 10), 42),
	} {
		if !strings.HasPrefix(p.String(), want) {
			t.Errorf("deal 42 is now %.45v", p)
		}
	}
}

func TestShuffleSpreadsGroupsOverTheKinds(t *testing.T) {
	for n, want := range map[int][2]int{2: {0, 2}, 74: {0, 4}, 144: {4, 4}, 146: {4, 6}, 228: {4, 8}, 288: {8, 8}} {
		p := Shuffle(row(t, n), 1)
		if sizes := groupSizes(p); p.Validate() != nil || [2]int{sizes[0], sizes[NumKinds-1]} != want {
			t.Errorf("%d tiles: groups of %v", n, sizes)
		}
	}
	if faces := slices.Compact(sortedFaces(Shuffle(Turtle(), 1))); len(faces) != NumFaces {
		t.Errorf("the standard set has the faces %v", faces)
	}
}

func TestDrawUnseenCompletesTheSet(t *testing.T) {
	random := rng.New(1)
	for range 200 {
		for _, l := range []*Layout{Turtle(), heap(t, &random)} {
			deal := Shuffle(l, random.Uint64())
			playAtRandom(t, deal, random.IntN(40), &random)
			view := deal.View()
			drawn, err := view.DrawUnseen(random.Uint64())
			if err != nil || drawn.HasUnseen() || drawn.Validate() != nil || !slices.Equal(drawn.View().Tiles, view.Tiles) {
				t.Fatalf("%v was drawn as %v, %v", view, drawn, err)
			}
			if !slices.Equal(groupSizes(drawn), groupSizes(deal)) || l == Turtle() && !slices.Equal(sortedFaces(drawn), sortedFaces(deal)) {
				t.Fatalf("%v is not the set of %v", drawn, deal)
			}
		}
	}
}

func TestDrawUnseenWithForgottenFaces(t *testing.T) {
	random := rng.New(2)
	for range 200 {
		deal := Shuffle(Turtle(), random.Uint64())
		playAtRandom(t, deal, 30, &random)
		view := deal.View()
		for i, tile := range view.Tiles {
			if !tile.Present() && random.IntN(2) == 0 {
				view.Tiles[i] = Removed
			}
		}
		drawn, err := view.DrawUnseen(random.Uint64())
		if err != nil || drawn.HasUnseen() || drawn.Validate() != nil {
			t.Fatalf("%v was drawn as %v, %v", view, drawn, err)
		}
		var c census
		if c.count(drawn.Tiles) != nil || slices.Max(c.faces[1:]) > groupSize {
			t.Fatalf("%v has a fifth of a kind", drawn)
		}
	}
}

func TestUnseenFacesMustFitOneSet(t *testing.T) {
	for text, want := range map[string]string{
		"1m 1m 1m -1m -1m ??":  "1m occurs 5 times",
		"1m -1m -1m -1m 2m ??": "1m cannot pair up",
	} {
		if _, err := ParsePosition(text, row(t, 6)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}
