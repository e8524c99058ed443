package chess

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"strings"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
)

var scholarsMate = Options{File: []byte("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#")}

func sans(frames []Frame) string {
	var names []string
	for _, frame := range frames {
		names = append(names, frame.Move.SAN)
	}
	return strings.Join(names, " ")
}

func TestMovesAndBranches(t *testing.T) {
	session := begin(t, Options{}, "e4", "e5")
	equal(t, "one piece's moves", sans(playtest.AskText[[]Frame](t, session, "Moves G1")), "Ne2 Nf3 Nh3")
	branch := playtest.AskText[Branch](t, session, "look 1 f5 Qh5")
	equal(t, "a branch", sans(branch.Frames)+" / "+sans(branch.Legal), "f5 Qh5+ / g6")
	for question, why := range map[string]string{
		"moves e3": "no piece on e3", "moves e5": "is Black's", "look 3": "no ply 3", "look x": "not the number",
		"hint 0 e5": "illegal move", "try 1": "a ply and a move", "": "no answer",
	} {
		if err := session.Ask(t.Context(), question, nil); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%q: got %v, want %q", question, err, why)
		}
	}
}

func TestHintAndAnalysisAreForWhite(t *testing.T) {
	session := begin(t, Options{}, "f3", "e5", "g4")
	hint := playtest.AskText[Line](t, session, "hint")
	equal(t, "the hint", hint.Moves[0].String()+" "+hint.Eval.Text, "2... Qh4# #-1")
	equal(t, "after mate", playtest.AskText[Analysis](t, session, "analyse 3 Qh4").Eval, Eval{"0-1", -1})

	ctx, enough := context.WithCancel(t.Context())
	defer enough()
	var analysis Analysis
	if err := session.Ask(ctx, "analyse", func(answer any) { analysis = answer.(Analysis); enough() }); err != nil {
		t.Fatal(err)
	}
	equal(t, "the lines", len(analysis.Lines), analysisLines)
	equal(t, "the analysis", analysis.Eval, Eval{"#-1", -1})
}

func TestReviewAndTry(t *testing.T) {
	session := begin(t, scholarsMate)
	r := playtest.AskText[Review](t, session, "review")
	equal(t, "the deciding ply", r.Decisive, 6)
	equal(t, "its verdict", r.Verdicts[6].Judgement+" "+r.Verdicts[6].Eval.Text, "blunder #1")
	equal(t, "the last verdict", r.Verdicts[7].Eval, Eval{"1-0", 1})
	equal(t, "annotated", strings.Contains(r.PGN, "decided the game"), true)
	equal(t, "the better move", playtest.AskText[Attempt](t, session, "try 5 "+r.Verdicts[6].Better.Moves[0].SAN).Good, true)
	worse := playtest.AskText[Attempt](t, session, "try 5 a7 a6")
	equal(t, "another blunder", worse.Good, false)
	equal(t, "its answer", worse.Tried.Moves[1].SAN, "Qxf7#")
}

func TestArtIsWellFormed(t *testing.T) {
	for name, draw := range Kind.Art {
		var picture bytes.Buffer
		if err := draw(&picture); err != nil {
			t.Fatal(name, err)
		}
		if err := xml.Unmarshal(picture.Bytes(), new(struct{})); err != nil {
			t.Error(name, err)
		}
	}
}

// firstMoveEngine likes whichever move is listed first.
type firstMoveEngine struct{}

func (firstMoveEngine) Search(_ context.Context, p chess.Position, moves []chess.Move, _ engine.Limits) (engine.Result, error) {
	for _, m := range moves {
		p.Make(m)
	}
	return engine.Result{Depth: 1, Lines: []engine.Line{{Score: 42, Moves: p.Moves()[:1]}}}, nil
}

func TestAProvidedEngineAnalysesAndReviews(t *testing.T) {
	library := playtest.Library(t, Kind)
	play.Provide(library, Analyst{Name: "First", Method: "first", Use: func(_ context.Context, work func(review.Engine) error) error {
		return work(firstMoveEngine{})
	}})
	session := playtest.Start(t, library, "chess", opened("1. e4 e5"))
	analysis := playtest.Ask(t, session, Analyse, "")
	equal(t, "the analysis", analysis.Engine+analysis.Eval.Text, "First+0.42")
	r := playtest.Ask(t, session, Judge, play.None{})
	equal(t, "the review", r.Engine+r.Verdicts[1].Eval.Text, "First-0.42")

	playtest.Do(t, session, "resign")
	equal(t, "the result after the review", strings.HasSuffix(playtest.Ask(t, session, Judge, play.None{}).PGN, "0-1\n\n"), true)
	if err := begin(t, opened(`[Variant "Three-check"] 1. e4`)).Ask(t.Context(), "analyse", nil); !errors.Is(err, pgn.ErrVariant) {
		t.Errorf("Three-check gave %v", err)
	}
}
