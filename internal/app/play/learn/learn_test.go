package learn

import (
	"context"
	"encoding/xml"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/minimax"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
)

func use[In, Out any](t *testing.T, tool play.Tool[In, Out], in In) Out {
	t.Helper()
	out, err := tool.Use(t.Context(), play.NewLibrary(store.Memory(), Kind), in)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func checkPictures(t *testing.T, pictures ...string) {
	t.Helper()
	for _, picture := range pictures {
		var document struct {
			Title string `xml:"title"`
		}
		if err := xml.Unmarshal([]byte(picture), &document); err != nil || document.Title == "" || strings.Contains(picture, "NaN") || strings.Contains(picture, "%!") {
			t.Errorf("%v in the picture %.300s", err, picture)
		}
	}
}

func TestBothMahjongLessonsStudyOneDeal(t *testing.T) {
	in := Input{Text: mahjong.Shuffle(mahjong.Turtle(), 3).View().String(), Pictures: true}
	brute, paired := use(t, Tree, in), use(t, Pairings, in)
	if !slices.Equal(brute.Deal.Tiles, paired.Deal.Tiles) || paired.Brute != brute.Brute {
		t.Error("the lessons drew different deals")
	}
	if len(brute.Trace.Steps) != mostSteps || !brute.Trace.More || brute.Brute.Verdict != "unknown" || paired.Plain.Verdict != paired.Fast.Verdict {
		t.Errorf("%d steps; brute %v, pairings %v, fast %v", len(brute.Trace.Steps), brute.Brute, paired.Plain, paired.Fast)
	}
	if !slices.ContainsFunc(brute.Deal.Tiles, func(d DealtTile) bool { return d.Given == 37 && d.Number < 37 }) {
		t.Error("no unseen tile was drawn")
	}
	checkPictures(t, brute.Trace.Picture, paired.Trace.Picture)
}

func TestMemoryPassesTheWallThatHoldsGreedy(t *testing.T) {
	lesson := use(t, Chasers, ChasersInput{Input: Input{Text: ".P.\n...\n.#.\n.E.", Pictures: true}})
	var steps []string
	for _, s := range lesson.Memory.Trace.Steps {
		if s.Reason == "taken" {
			steps = append(steps, s.Direction)
		}
	}
	if got := strings.Join(steps, " "); got != "right up up left up" || !lesson.Greedy.Ending.Endless || *lesson.Shortest != 5 {
		t.Errorf("memory goes %s, and greedy ends %+v", got, lesson.Greedy.Ending)
	}
	checkPictures(t, lesson.Greedy.Trace.Picture, lesson.Memory.Trace.Picture)
}

func TestMudPartsTheSearches(t *testing.T) {
	lesson := use(t, Routes, RoutesInput{Input: Input{Text: "\r\nE~P\r\n.o.\r\n", Pictures: true}})
	var costs []float64
	for _, racer := range lesson.Racers {
		costs = append(costs, racer.Cost)
		checkPictures(t, racer.Trace.Picture)
	}
	if !slices.Equal(costs, []float64{6, 8, 4, 6, 4, 4}) || !slices.Equal(lesson.Rows, []string{"E~P", "..."}) {
		t.Errorf("costs %v on %q", costs, lesson.Rows)
	}
}

func TestTwoEnemiesCloseARing(t *testing.T) {
	lesson := use(t, Surround, Input{Text: "EE...\n.###.\n.###.\n..P..", Pictures: true})
	lost := 0
	for _, round := range lesson.Table.Steps {
		lost += len(round.Lost)
	}
	if !lesson.Pack.Ending.Caught || !lesson.Verdict.Catchable || lost != 14 {
		t.Errorf("the pack ends %+v; the table loses %d cells, and says %+v", lesson.Pack.Ending, lost, lesson.Verdict)
	}
	checkPictures(t, lesson.Shortest.Trace.Picture, lesson.Pack.Trace.Picture, lesson.Table.Picture)
}

func TestBothBoardsFindTheMovesOfAGame(t *testing.T) {
	in := ChessInput{Input: Input{Text: "r3k2r/1P6/8/8/2p5/8/3P4/R3K2R w KQkq - 0 1", Pictures: true}, Moves: []string{"d2d4", "c4d3", "e1c1", "e8g8", "b7a8n"}}
	for dice := rng.New(1); len(in.Moves) < 25; {
		lesson := use(t, Board, in)
		kept := 0
		for _, s := range lesson.Mailbox.Steps {
			if s.Event == "kept" {
				kept++
			}
		}
		legal := lesson.Setting.Legal
		if kept != len(legal) || len(lesson.Start.Stack) != len(in.Moves) || lesson.Start.Stack[1].Captured != "P" {
			t.Fatalf("after %v: %d moves kept of %d, with the stack %v", in.Moves, kept, len(legal), lesson.Start.Stack)
		}
		checkPictures(t, lesson.Mailbox.Picture, lesson.Bitboards.Picture)
		in.Moves = append(in.Moves, legal[dice.IntN(len(legal))].UCI)
	}
}

func TestOrderIsWorthLeaves(t *testing.T) {
	lesson := use(t, Search, SearchInput{ChessInput: ChessInput{Input: Input{Text: chess.StartFEN, Pictures: true}}, Depth: 3, Order: minimax.BestFirst})
	if l := lesson.Leaves; l[0].Count != 8902 || l[1].Count < l[2].Count || l[3].Count != 464 || !lesson.Minimax.More || lesson.AlphaBeta.More {
		t.Errorf("leaves %v", l)
	}
	if d := lesson.Depths; d[0] != 3 || d[1] <= d[0] || d[2] <= d[1] {
		t.Errorf("depths %v", d)
	}
	checkPictures(t, lesson.Minimax.Picture, lesson.AlphaBeta.Picture)
}

func TestRefusals(t *testing.T) {
	library := play.NewLibrary(store.Memory(), Kind)
	for _, c := range [][3]string{
		{"tree", `{"text": "1 1\n1 2"}`, "that is no deal"},
		{"pairings", `{}`, "that is no deal"},
		{"chasers", `{"text": "P.."}`, "needs a P"},
		{"routes", `{"text": "PEE"}`, "just 1 E"},
		{"chasers", `{"text": "P~E"}`, "mud"},
		{"routes", `{"text": "P.E` + strings.Repeat(".", 60) + `"}`, "up to 60 by 40"},
		{"board", `{"text": "8/8 w"}`, "that is no position"},
		{"board", `{"text": "startpos", "moves": ["e2e5"]}`, "e2e5"},
		{"search", `{"text": "startpos", "depth": 99}`, "depth"},
	} {
		if _, err := library.UseTool(t.Context(), "learn", c[0], []byte(c[1])); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s of %s: %v", c[0], c[1], err)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := search(ended, library, SearchInput{ChessInput: ChessInput{Input: Input{Text: chess.StartFEN}}, Depth: 4}); !errors.Is(err, context.Canceled) {
		t.Errorf("an abandoned search gives %v", err)
	}
}
