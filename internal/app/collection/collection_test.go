package collection

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/store"
)

const file = `[Event "Club"] [White "South"] [Black "North"] [Date "2024.03.01"]
1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {mine} 4. Qxf7# 1-0

[Event "Club"] [White "North"] [Black "South"]
1. e4 e5 2. Ke3 *

[Event "Open"] [White "north"] [Black "East"] [Date "2023.??.??"]
1. e4 c5 } (1... Ke7) 1-0

[Event "Open"] [White "North"] [Black "West"] [Variant "Three-check"]
1. e4 0-1
`

func read(t *testing.T, text string) *Collection {
	t.Helper()
	c, err := Read(t.Context(), strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestABadGameIsNamedAndHidesNoOther(t *testing.T) {
	const copies = 1000 // several blocks
	c := read(t, strings.Repeat(file, copies))
	lines := strings.Count(file, "\n")
	for i := range copies {
		bad, mended := c.Remarks[2*i], c.Remarks[2*i+1]
		if bad.Line != i*lines+5 || !errors.Is(bad.Err, chess.ErrIllegal) || bad.Mended || mended.Line != i*lines+8 || !mended.Mended {
			t.Fatalf("copy %d has the remarks %v and %v", i, bad, mended)
		}
		if i%100 == 0 && !strings.HasPrefix(file, c.Text(3*i)) || c.Games[3*i+1].Line != i*lines+7 {
			t.Fatalf("copy %d begins with %q", i, c.Text(3*i))
		}
	}
	if owner, _ := Owner(Players(c.Games), len(c.Games)); owner != "North" || len(c.Games) != 3*copies {
		t.Errorf("%d games of %q", len(c.Games), owner)
	}
	if owner, ok := Owner(Players(c.Games[:1]), 1); ok {
		t.Errorf("one game belongs to %q", owner)
	}
}

func TestFindingAndSorting(t *testing.T) {
	c := read(t, file)
	for filter, want := range map[Filter]string{
		{}: "[0 1 2]", {Words: "SICIL 2023"}: "[1]", {Colour: "black"}: "[0]", {Result: "lost"}: "[0 2]",
		{Result: "1-0", Colour: "white"}: "[1]", {Family: "Bishop's Opening"}: "[0]", {Words: "nobody"}: "[]",
	} {
		if got := fmt.Sprint(c.Find(filter, "North", nil)); got != want {
			t.Errorf("%+v finds %s, want %s", filter, got, want)
		}
	}
	for column, want := range map[string]string{"date": "[0 1 2]", "black": "[2 0 1]", "white": "[0 2 1]", "": "[2 1 0]"} {
		games := []int{0, 1, 2}
		c.Sort(games, column, true)
		if fmt.Sprint(games) != want {
			t.Errorf("by %q: got %v, want %s", column, games, want)
		}
	}
	if got := c.Explore(Filter{}, "", chess.Start()); got.Games != 2 || got.Black != 0 {
		t.Errorf("the game of Three-check is counted: %+v", got)
	}
}

func TestAKeptReviewIsTheSameAndNeedsNoEngine(t *testing.T) {
	c, s := read(t, file), store.Memory()
	game, _ := c.Parse(0)
	r := Reviewer{Store: s, Limits: engine.Limits{Depth: 5}}
	first, err := r.Review(t.Context(), game, true)
	if err != nil || len(first.Puzzles) != 1 {
		t.Fatal(first.Puzzles, err)
	}
	r.Engine = func(context.Context) (review.Engine, error) { return nil, errors.New("no engine") }
	again, err := r.Review(t.Context(), game, true)
	for i, m := range first.Moves {
		if m.Judgement == review.Sound {
			first.Moves[i].Best = m.Best[:1]
		}
	}
	if err != nil || !reflect.DeepEqual(again, first) {
		t.Errorf("got %+v, %v, want %+v", again.Report, err, first.Report)
	}
	for method, want := range map[string]bool{"": true, "another engine": false} {
		if reviewed, _ := Reviewed(s, method); reviewed(&c.Games[0]) != want || reviewed(&c.Games[1]) {
			t.Errorf("by the method %q the wrong games are reviewed", method)
		}
	}
	if mine, theirs := Cards(&c.Games[0], first, "North"), Cards(&c.Games[0], first, "South"); len(mine) != 1 || len(theirs) != 0 {
		t.Errorf("North has the puzzles %v, and South %v", mine, theirs)
	}

	name := c.Games[0].key.document("")
	if err := s.Write(reviews.Name, name, []byte(`{"petak":1,"value":{"moves":[]}}`)); err != nil {
		t.Fatal(err)
	}
	var warned error
	r.Engine, r.Warn = nil, func(err error) { warned = err }
	if redone, err := r.Review(t.Context(), game, false); err != nil || warned == nil || redone.Decisive != first.Decisive {
		t.Errorf("a damaged review gives %v, with the warning %v", err, warned)
	}
}

func TestAPuzzleComesBackAtGrowingIntervalsUntilItIsKnown(t *testing.T) {
	s, now := store.Memory(), time.Unix(1e9, 0)
	if err := AddCards(s, "deck", &Game{}, []Card{{FEN: "a"}, {FEN: "a"}}); err != nil {
		t.Fatal(err)
	}
	var waits []time.Duration
	for _, solved := range []bool{true, true, false, true, true, true, true, true} {
		for _, solved := range []bool{solved, true} { // the second attempt comes too soon to count
			if _, err := Grade(s, "deck", "a", solved, now); err != nil {
				t.Fatal(err)
			}
		}
		deck, _ := ReadDeck(s, "deck")
		if next := deck.Next(now); next != nil {
			waits, now = append(waits, next.Due.Sub(now)), next.Due
		}
	}
	if want := []time.Duration{day, 3 * day, afterFailure, day, 3 * day, 7 * day, 21 * day}; !reflect.DeepEqual(waits, want) {
		t.Errorf("got %v, want %v", waits, want)
	}
}
