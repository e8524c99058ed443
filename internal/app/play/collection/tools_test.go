package collection

import (
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/store"
)

const file = `[White "South"] [Black "North"] [Date "2024.03.01"]
1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[White "North"] [Black "West"] [Date "2023.01.01"]
1. e4 e6 1-0

[White "East"] [Black "South"]
1. d4 *
`

func libraryWith(t *testing.T, s *store.Store) *play.Library {
	t.Helper()
	if err := s.Write(Folder, "mine", []byte(file)); err != nil {
		t.Fatal(err)
	}
	l := play.NewLibrary(s, Kind)
	play.Provide(l, NewCache())
	return l
}

func use[In, Out any](t *testing.T, l *play.Library, tool play.Tool[In, Out], in In) Out {
	t.Helper()
	out, err := tool.Use(t.Context(), l, in)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func reviewAll(t *testing.T, l *play.Library, s Selection) Progress {
	t.Helper()
	progress := use(t, l, Review, ReviewRequest{s, "start"})
	for progress.Running {
		progress = use(t, l, Review, ReviewRequest{s, "follow"})
	}
	return progress
}

func TestAReviewResumesInAnotherProgram(t *testing.T) {
	s, all := store.Memory(), Selection{Name: "mine"}
	l := libraryWith(t, s)
	if o := use(t, l, Open, "mine"); o.Player != "" || o.Games != 3 {
		t.Errorf("two players have two games each, but %+v", o)
	}
	use(t, l, Choose, Choice{"mine", "north"})
	lost := all
	lost.Filter.Result = "lost"
	if got := reviewAll(t, l, lost); got != (Progress{1, 1, false}) {
		t.Errorf("the lost games: %+v", got)
	}

	l = libraryWith(t, s)
	if got := use(t, l, Review, ReviewRequest{all, "start"}); got != (Progress{1, 2, true}) {
		t.Errorf("resuming: %+v", got)
	}
	if got := use(t, l, Review, ReviewRequest{all, "stop"}); got.Running {
		t.Errorf("after a pause: %+v", got)
	}
	if got, r := reviewAll(t, l, all), use(t, l, Report, all); got.Done != 2 || r.All.Reviewed != 2 || r.Phases[0].Blunders != 1 {
		t.Errorf("at the end: %+v, %+v", got, r)
	}

	puzzle := use(t, l, NextPuzzle, "mine").Puzzle
	if step := puzzle.Steps[0]; step.Legal[step.Right].Move.SAN != "Qxf7#" || step.Frame.Move.To != "f6" {
		t.Errorf("the puzzle is %+v", puzzle)
	}
	said := use(t, l, Grade, Attempt{"mine", puzzle.FEN, true})
	if after := use(t, l, NextPuzzle, "mine"); said.String() != "It comes back in 1 day." || after.Puzzle != nil || after.Later != 1 {
		t.Errorf("%v, and then %+v", said, after)
	}
}

func TestAReplacedFileIsReadAgain(t *testing.T) {
	l := libraryWith(t, store.Memory())
	request := ListRequest{Selection: Selection{Name: "mine"}, Column: "date", Page: 7}
	if got := use(t, l, List, request); got.Page != 0 || got.Rows[0].Number != 2 {
		t.Errorf("got %+v", got)
	}
	if err := l.Store().Write(Folder, "mine", []byte(strings.Repeat(file, 20))); err != nil {
		t.Fatal(err)
	}
	if got := use(t, l, List, request); got.Total != 60 || got.Page != 1 || len(got.Rows) != 10 {
		t.Errorf("got %+v", got)
	}
	use(t, l, Remove, "mine")
	if _, err := Open.Use(t.Context(), l, "mine"); err == nil {
		t.Error("a collection that was removed opens")
	}
}
