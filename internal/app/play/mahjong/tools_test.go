package mahjong

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
)

func use[In, Out any](t *testing.T, l *play.Library, tool play.Tool[In, Out], in In) Out {
	t.Helper()
	out, err := tool.Use(t.Context(), l, in)
	if err != nil {
		t.Fatal(tool.Name, err)
	}
	return out
}

func TestOpenedLayoutsAreKeptWithTheirBestTimes(t *testing.T) {
	library := playtest.Library(t, Kind)
	files := []File{
		{"two.map", []byte(`<mahjongg><map name="Odd"><tile/></map><map name="Pair"><row right="1"/></map></mahjongg>`)},
		{"notes.txt", []byte("hello")},
		{"again.txt", []byte("# name: Pair\n0 0 0\n0 2 0\n")},
	}
	if got := use(t, library, Import, files); got.Added != 1 || got.Known != 1 || len(got.Faults) != 2 || got.First.Name != "Pair" {
		t.Fatalf("%+v", got)
	}
	pair := use(t, library, Kept, KeptQuery{Search: "PAI"}).Layouts[0]
	session := playtest.Start(t, library, name, pair.Options)
	playtest.Do(t, session, "0 1")
	next := playtest.Start(t, library, name, viewOf(session).Another)
	times, _ := library.Store().BestTimes()
	if len(times[name+"/"+pair.Contest]) != 1 || !strings.HasPrefix(next.State().Title.String(), "Pair, deal") {
		t.Errorf("%v, and then %s", times, next.State().Title)
	}

	for n := range keptPerPage {
		playtest.Start(t, library, name, Options{File: row(4), FileName: fmt.Sprint("row ", n)}).Close()
	}
	playtest.Start(t, library, name, Options{Layout: "ROW 3"})
	longer := use(t, library, Keep, Revision{Drawing{"Pair", [][3]int{{0, 0, 0}, {4, 0, 0}}}, pair.ID})
	if page := use(t, library, Kept, KeptQuery{}); page.Total != keptPerPage+1 || page.Next != keptPerPage || page.Layouts[0].ID != longer.ID {
		t.Errorf("%d layouts, the next page from %d", page.Total, page.Next)
	}
}

func TestTheWorkshopsFindingsFollowTheDrawingsOrder(t *testing.T) {
	library := playtest.Library(t, Kind)
	drawing := Drawing{Slots: [][3]int{{20, 0, 1}, {0, 0, 1}, {4, 0, 0}, {8, 0, 0}, {0, 0, 0}}}
	if got := use(t, library, Examine, drawing); got.Playable || !slices.Equal(got.Floating, []int{0}) {
		t.Errorf("an odd drawing: %+v", got)
	}
	drawing.Slots = append(drawing.Slots, [3]int{12, 0, 0})
	if got := use(t, library, Examine, drawing); !got.Playable || !slices.Equal(slices.Sorted(slices.Values(got.Worst)), []int{1, 4}) {
		t.Errorf("only the stack can lock: %+v", got)
	}
}

func TestALinkGivesTheSameDeal(t *testing.T) {
	for _, options := range []Options{{Layout: "kite", Difficulty: "easy"}, {File: row(8), Unchecked: true}, {Daily: "2027-01-31"}, {Puzzle: true}, trap} {
		first := begin(t, options)
		second := begin(t, playtest.Ask(t, first, AskLink, play.None{}))
		if a, b := viewOf(first).Position.Line(), viewOf(second).Position.Line(); a != b || first.State().Title.String() != second.State().Title.String() {
			t.Errorf("%s\nbecame %s", a, b)
		}
	}
}

func TestTheDaysGameIsFoundAgain(t *testing.T) {
	library := playtest.Library(t, Kind)
	session := playtest.Start(t, library, name, Options{Daily: "2027-01-31"})
	if today, tomorrow := use(t, library, Today, "2027-01-31"), use(t, library, Today, "2027-02-01"); today.Game == nil || today.Game.ID != session.ID() || tomorrow.Game != nil {
		t.Errorf("%+v, %+v", today.Game, tomorrow.Game)
	}
}

func TestAPuzzleJudgesTheChoice(t *testing.T) {
	puzzle, _ := deal.NewPuzzle(t.Context(), 3)
	session := begin(t, Options{Puzzle: true, Deal: new(uint64(3))})
	for _, m := range viewOf(session).Moves {
		playtest.Do(t, session, command(m))
		if got := viewOf(session).Puzzle; (got.State == "right") != (m == puzzle.Answer) {
			t.Errorf("%v: %+v", m, got)
		}
		playtest.Do(t, session, "undo")
	}
}

func TestStatisticsCountADealsFirstEnd(t *testing.T) {
	library := playtest.Library(t, Kind)
	finish := func(options Options, moves ...string) Statistics {
		session := playtest.Start(t, library, name, options)
		playtest.Do(t, session, moves...)
		session.Close()
		return use(t, library, Record, play.None{})
	}
	pair := func(number uint64) Options { return Options{File: row(2), Deal: &number} }
	// Four tiles of one kind, of which slot 3 lies on slot 0.
	stack := Options{File: []byte("0 0 0\n0 4 0\n0 8 0\n0 0 1\n")}
	finish(pair(1), "0 1")
	finish(pair(1), "0 1")
	finish(pair(2), "0 1")
	finish(pair(3), "peek", "0 1")
	finish(pair(4))
	finish(stack, "1 2", "undo", "1 3", "0 2")
	if got, want := finish(pair(6), "0 1"), (Statistics{Games: 4, Wins: 3, Streak: 1, BestStreak: 2, Blunders: 1}); got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
}

func TestEveryTermIsInTheCatalogue(t *testing.T) {
	lists := map[string][]string{"layout": mahjong.LayoutNames(), "tile": {"flowers", "seasons"}, "difficulty": {"easy", "medium", "hard", unchecked}}
	for face := range mahjong.Tile(mahjong.NumFaces + 1) {
		lists["tile"] = append(lists["tile"], face.Name())
	}
	for list, terms := range lists {
		for _, term := range terms {
			if !words.Known(list, term) {
				t.Errorf("%s|%s is missing", list, term)
			}
		}
	}
}
