package mahjong

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/internal/lib/rng"
)

func mustGame(t testing.TB, record string) *Game {
	t.Helper()
	g, err := ParseGame(record)
	if err != nil {
		t.Fatalf("%v in\n%s", err, record)
	}
	return g
}

func reshuffled(p Position, random *rng.Source) Position {
	for range 50 {
		if i, j := random.IntN(len(p.Tiles)), random.IntN(len(p.Tiles)); p.holds(i) && p.holds(j) {
			p.Tiles[i], p.Tiles[j] = p.Tiles[j], p.Tiles[i]
		}
	}
	return p
}

// A stack of positions is the plain statement of undo and redo.
func TestGameFollowsItsHistoryAndSurvivesText(t *testing.T) {
	random := rng.New(1)
	for n := range 40 {
		g, err := NewGame(Shuffle([]*Layout{Turtle(), heap(t, &random), row(t, 4)}[n%3], random.Uint64()))
		if err != nil {
			t.Fatal(err)
		}
		history, at := []Position{g.Position()}, 0
		for range 60 {
			g.SetClock(g.Clock() + time.Duration(random.IntN(2000))*time.Millisecond)
			next, moves := history[at].Clone(), g.Moves()
			if twin := g.Clone(); len(moves) > 0 && twin.Play(moves[len(moves)-1]) != nil { // which must leave g alone
				t.Fatalf("a clone refuses a move of\n%v", g)
			}
			switch choice := random.IntN(8); {
			case choice < 2 && g.Undo():
				at--
			case choice == 2 && g.Redo():
				at++
			case choice == 3 && g.Reshuffle(reshuffled(next, &random)) == nil,
				choice > 3 && len(moves) > 0 && g.Play(moves[0]) == nil && next.Play(moves[0]) == nil:
				at++
				history = append(history[:at], next)
			}
			if !slices.Equal(g.Position().Tiles, history[at].Tiles) || g.CanRedo() != (at < len(history)-1) || len(g.History()) != at {
				t.Fatalf("after %d steps the game is\n%v", at, g)
			}
		}
		again := mustGame(t, g.String())
		if !reflect.DeepEqual(again, g) || again.Score() != g.Score() || (again.start.Layout == Turtle()) != (n%3 == 0) {
			t.Fatalf("%v\ncame back as\n%v", g, again)
		}
	}
}

const apart = "slots 0,0,0 0,2,0 0,4,0 0,6,0 0,8,0 0,10,0 0,12,0 0,14,0\n"

func TestScore(t *testing.T) {
	for record, want := range map[string]Score{
		"1m 1m 2m 2m 2p 2p 1z 1z\n0 1\n2 3\n4 5":                                    {Pairs: 30, Streaks: 15},
		"1m 1m 2m 2m 2p 2p 1z 1z\n0 1\n2 3\n4 5\nundo":                              {Pairs: 20, Streaks: 5},
		"1m 1m 2m 2m 2p 2p 1z 1z\n0 1\n6 7\n2 3\n4 5 @20s\nclock 1h":                {Pairs: 40, Streaks: 5, Speed: 40},
		"1m 1m 2m 2m 2p 2p 1z 1z\n0 1\n6 7\n2 3\n4 5 @1m":                           {Pairs: 40, Streaks: 5, Speed: 20},
		"1m 1m 2m 2m 2p 2p 1z 1z\n0 1\nreshuffle -- -- 2p 2p 2m 2m 1z 1z\nmove 4 5": {Pairs: 20, Reshuffles: -100},
	} {
		if got := mustGame(t, apart+record).Score(); got != want || got.Total() < 0 {
			t.Errorf("%q scores %+v, want %+v", record, got, want)
		}
	}
}

func TestStuck(t *testing.T) {
	if g := mustGame(t, "slots 0,0,0 0,0,1\n1m 1m"); !g.Stuck() || g.Won() {
		t.Error("a tile on its partner is not stuck")
	}
}

func TestBadRecordsNameTheLine(t *testing.T) {
	const deal = apart + "1m 1m 2m 2m 2p 2p 1z 1z\n"
	for record, want := range map[string]string{
		"mahjong-game 2\n" + deal:                  `line 1: the record is of version "2"`,
		"slots 2,0,0 0,0,0":                        "line 1: slot 0,0,0 is out of order",
		"slots 0,0 1":                              `line 1: "0,0" is not a slot`,
		"layout moon\ndeal 1m 1m":                  `line 2: "moon" is not a layout`,
		apart + "1m 1m 2m 2m 2p 2p ?? ??":          "line 2: a game cannot start with unseen",
		deal + "0 2":                               "line 3: illegal move: 1m and 2m do not match",
		deal + "0 1 2":                             `line 3: "0 1 2" is not a move`,
		deal + "0 1 @soon":                         `line 3: "soon" is not a time`,
		deal + "undo":                              "line 3: there is no step to undo",
		deal + "reshuffle 1m 1m 2m 2m 2p 2p 3z 3z": "line 3: illegal move: a reshuffle cannot add a 3z",
		deal + "reshuffle -- -- 2m 2m 2p 2p 1z 1z": "line 3: illegal move: a reshuffle cannot fill or empty slot 0",
		"# nothing":                                "it has no deal",
	} {
		if _, err := ParseGame(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", record, err, want)
		}
	}
	_, err := ParseGame(deal + strings.Repeat("reshuffle 1m 1m 2m 2m 2p 2p 1z 1z\n", MaxReshuffles+1))
	if !errors.Is(err, ErrLimit) {
		t.Errorf("endless reshuffles: %v", err)
	}
}

func FuzzParseGame(f *testing.F) {
	f.Add("mahjong-game 1\nlayout row\n" + apart + "deal 1m 1m 2m 2m 2p 2p 1z 1z\nmove 0 1 @1s\nreshuffle -- -- 2p 2p 2m 2m 1z 1z\nundo\nredo\nclock 5s\n")
	f.Fuzz(func(t *testing.T, s string) {
		if g, err := ParseGame(s); err == nil && mustGame(t, g.String()).String() != g.String() {
			t.Fatalf("%v does not come back", g)
		}
	})
}
